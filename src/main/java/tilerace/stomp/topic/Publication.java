package tilerace.stomp.topic;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One event, or one round of news, for a room's subscribers. */
@FunctionalInterface
interface Publication {
    /** Stands for all the guests who have no view of their own, so that they share one encoding. No guest's id is like it. */
    String ANY_GUEST = "spectator";

    /** The message bodies for one guest, or for a connection without a token. */
    List<byte[]> bodiesFor(@Nullable String guest);
}
