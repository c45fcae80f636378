package tilerace.cluster;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tilerace.room.Commit;
import tilerace.room.live.DamagedData;
import tilerace.room.live.Headcount;
import tilerace.room.vote.Votes;
import tilerace.store.Rows;

/**
 * One node's message to the others that serve a room, written as the journal's rows are.
 *
 * @param hello the sender has just begun to listen, and wants everyone's headcount and votes
 * @param guessers those in the room's chat who have just had their guess
 */
@RecordBuilder
record ClusterMessage(
        String node,
        @Nullable Commit commit,
        @Nullable Headcount headcount,
        @Nullable String emoji,
        boolean hello,
        @Nullable Votes votes,
        List<String> guessers)
        implements ClusterMessageBuilder.With {
    private static final String FORMAT = Rows.FORMAT + " ";

    /** One that says nothing yet. */
    static ClusterMessage from(String node) {
        return new ClusterMessage(node, null, null, null, false, null, List.of());
    }

    String encoded() {
        return FORMAT + Rows.write(this);
    }

    /** Nothing depends on a message, so one in another format, or in none, is as good as lost. */
    static Optional<ClusterMessage> decoded(String text) {
        try {
            return text.startsWith(FORMAT)
                    ? Optional.ofNullable(Rows.read(Rows.FORMAT, text.substring(FORMAT.length()), ClusterMessage.class))
                    : Optional.empty();
        } catch (DamagedData unreadable) {
            return Optional.empty();
        }
    }
}
