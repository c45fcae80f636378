package tilerace.room;

import tilerace.review.Replays;
import tilerace.review.Reviews;
import tools.jackson.databind.JsonNode;

/** Reads a table's finished rounds as one guest. */
public final class PastRounds {
    private PastRounds() {}

    public static JsonNode replay(Table table, int round, String reader) {
        return Table.JSON.mapper().valueToTree(new Replays(table.storage()).page(table.room(), round, null, reader));
    }

    public static Reviews.Review review(Table table, int round, String reader) {
        return new Reviews(table.storage(), table.catalog(), address -> Runnable::run)
                .of(table.room(), round, reader, "anywhere")
                .join();
    }
}
