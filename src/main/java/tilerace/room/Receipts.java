package tilerace.room;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Predicate;

/**
 * Each guest's latest accepted commands, with the guest who has been quiet longest first. A guest's are one text, with
 * a line for each command: its id, a tab and its {@code seq}. As separate objects they would be most of what the
 * garbage collector copies while every room waits.
 */
public record Receipts(Map<String, String> byGuest) {
    public static final Receipts NONE = new Receipts(Map.of());

    private static final int KEPT_PER_GUEST = 16;
    private static final int GUESTS_KEPT = 500;

    /** The {@code seq} that the command was answered with. */
    public OptionalLong find(String guest, String id) {
        String lines = byGuest.getOrDefault(guest, "");
        String label = label(id);
        int start = lines.indexOf(label);
        if (start < 0) {
            return OptionalLong.empty();
        }
        int end = lines.indexOf('\n', start + 1);
        return OptionalLong.of(Long.parseLong(lines, start + label.length(), end < 0 ? lines.length() : end, 10));
    }

    /** A stream of passers-by can't grow a room without bound, and can't push out anyone who is still in it. */
    public Receipts with(Receipt receipt, Predicate<String> stillHere) {
        Map<String, String> next = new LinkedHashMap<>(byGuest);
        String earlier = Objects.requireNonNullElse(next.remove(receipt.guest()), "");
        next.put(receipt.guest(), lastLines(KEPT_PER_GUEST - 1, earlier) + label(receipt.id()) + receipt.seq());
        if (next.size() > GUESTS_KEPT) {
            next.keySet().stream().filter(stillHere.negate()).findFirst().ifPresent(next::remove);
        }
        return new Receipts(next);
    }

    /** A line begins with its line break, so that no id is found at the end of another. */
    private static String label(String id) {
        return "\n" + id.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t") + "\t";
    }

    private static String lastLines(int most, String lines) {
        int start = lines.length();
        for (int count = 0; count < most && start > 0; count++) {
            start = lines.lastIndexOf('\n', start - 1);
        }
        return lines.substring(start);
    }
}
