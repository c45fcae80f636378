package tilerace.bench.servers;

/** Where a server may run. scripts/bench pins the generator to the second core. */
public enum Cores {
    FIRST("0"),
    SECOND("1"),
    BOTH("0,1");

    final String list;

    Cores(String list) {
        this.list = list;
    }
}
