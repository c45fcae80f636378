package tilerace.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tilerace.bench.servers.Cores;
import tilerace.bench.servers.Jars;
import tilerace.bench.servers.Jvm;
import tilerace.bench.servers.Servers;
import tilerace.bench.workloads.Plan;
import tilerace.bench.workloads.Workload;

/** Figures go to standard output, and each step's detail to standard error. */
@Command(
        name = "scripts/bench",
        description = "Measures Tilerace beside bare relays, on loopback.",
        sortOptions = false)
public final class Bench implements Callable<Integer> {
    @Parameters(paramLabel = "WORKLOAD", description = "Any of ${COMPLETION-CANDIDATES}, in either case. Default: all.")
    private List<Workload> workloads = new ArrayList<>();

    @Option(names = "--jar", paramLabel = "JAR", description = "Measure this jar, and build none.")
    private Path jar = Path.of("target/tilerace.jar");

    @Option(names = "--baseline", paramLabel = "JAR", description = "Another jar, for cost, hundred and start.")
    private @Nullable Path baseline;

    @Option(names = "--no-peers", description = "Leave out the relays.")
    private boolean alone;

    @Option(names = "-J", paramLabel = "OPTION", description = "For the measured jar's JVM alone, such as -J-Xmx1g.")
    private List<String> javaOptions = new ArrayList<>();

    @Option(names = "--jdk", paramLabel = "FOLDER", description = "The servers' JDK. Default: the benchmark's own.")
    private Path jdk = Path.of(System.getProperty("java.home"));

    @Option(names = "--tuned-jdk", paramLabel = "FOLDER", description = "Another JDK for servers with the tuned flags.")
    private @Nullable Path tunedJdk;

    @Option(names = "--tuned", description = "Give cost the tuned flags, as the other workloads have.")
    private boolean tunedCost;

    @Option(names = "--rate", paramLabel = "N", description = "Moves a second in cost. Default: ${DEFAULT-VALUE}.")
    private int costRate = 2000;

    @Option(names = "--minutes", paramLabel = "N", description = "How long chat lasts. Default: ${DEFAULT-VALUE}.")
    private int chatMinutes = 60;

    @Option(names = "--tiny", description = "Only check that the benchmark works. The figures mean nothing.")
    private boolean tiny;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    @SuppressWarnings("unused") // picocli reads it.
    private boolean help;

    public static void main(String[] args) {
        // A run that fails or is interrupted leaves no server behind.
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly)));
        System.exit(new CommandLine(new Bench())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException {
        for (Path file : baseline == null ? List.of(jar) : List.of(jar, baseline)) {
            if (!Files.isRegularFile(file)) {
                System.err.println("There is no jar at " + file.toAbsolutePath());
                return CommandLine.ExitCode.USAGE;
            }
        }
        boolean allRan = true;
        try (Plan plan = plan()) {
            for (Workload workload : workloads.isEmpty() ? List.of(Workload.values()) : workloads) {
                allRan &= run(workload, plan);
            }
        }
        return allRan ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }

    private Plan plan() throws IOException {
        Path home = tunedJdk == null ? jdk : tunedJdk;
        Jvm tuned = tiny ? Jvm.quickToStart(home) : Jvm.tuned(home);
        Path scratch = Path.of(System.getProperty("java.io.tmpdir"));
        Servers servers = new Servers(scratch, new Jars(jar, javaOptions, baseline), tuned, !tiny, Cores.FIRST);
        Plan.CostOptions cost = new Plan.CostOptions(tunedCost || tiny ? tuned : Jvm.plain(jdk), costRate);
        return new Plan(servers, cost, Duration.ofMinutes(chatMinutes), tiny, !alone);
    }

    /** A workload that fails does not cost a long run the others' figures. */
    private static boolean run(Workload workload, Plan plan) {
        String name = workload.name().toLowerCase(Locale.ROOT);
        long startedAt = System.nanoTime();
        try {
            workload.run(plan);
            System.err.printf("  %s took %.0f s%n", name, (System.nanoTime() - startedAt) / 1e9);
            return true;
        } catch (IOException | RuntimeException failure) {
            System.out.println(name + ": FAILED: " + failure);
            failure.printStackTrace(System.err);
            return false;
        }
    }
}
