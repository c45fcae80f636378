package tilerace.bench.servers;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The bytes that each living thread of a JVM has allocated. A thread dump tells them, so the JVM needs no flag. */
public record Allocation(Map<String, Long> byThread) {
    private static final Pattern THREAD = Pattern.compile("\" #(\\d+) .* allocated=(\\d+)([BKMG])");

    static Allocation in(String threadDump) {
        Map<String, Long> byThread = new HashMap<>();
        for (Matcher thread = THREAD.matcher(threadDump); thread.find(); ) {
            byThread.put(thread.group(1), Long.parseLong(thread.group(2)) << (10 * "BKMG".indexOf(thread.group(3))));
        }
        if (byThread.isEmpty()) {
            throw new IllegalStateException("This thread dump tells no allocation:\n" + threadDump);
        }
        return new Allocation(byThread);
    }

    public long bytesSince(Allocation before) {
        return byThread.entrySet().stream()
                .mapToLong(thread -> thread.getValue() - before.byThread.getOrDefault(thread.getKey(), 0L))
                .sum();
    }
}
