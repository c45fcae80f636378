package tilerace.room;

import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tilerace.game.Lists;
import tilerace.game.OwnWord;

/**
 * How far a room is through its list, and the words that players have set. The list itself is a separate part of the
 * room, since it is large and this changes with every round.
 *
 * @param played a bit for each word of the list, in Base64
 * @param listAuthor who put the list
 * @param listHolder the author, or whoever was handed the host's role from them
 * @param waiting oldest first
 * @param hostReady whether one of those is the host's, who may have no seat to show it
 */
public record OwnWords(
        int listSize,
        String played,
        @Nullable String listAuthor,
        @Nullable String listHolder,
        List<Waiting> waiting,
        boolean hostReady) {
    public static final OwnWords NONE = new OwnWords(0, "", null, null, List.of(), false);

    public record Waiting(String setter, OwnWord entry) {}

    public BitSet playedIndexes() {
        return BitSet.valueOf(Base64.getDecoder().decode(played));
    }

    public boolean mayReadList(String guest) {
        return guest.equals(listAuthor) || guest.equals(listHolder);
    }

    public boolean hasWordFrom(String guest) {
        return waiting.stream().anyMatch(word -> word.setter().equals(guest));
    }

    public OwnWords withList(int size, String author) {
        return new OwnWords(size, played, author, author, waiting, hostReady);
    }

    public OwnWords withPlayed(BitSet indexes) {
        String bits = Base64.getEncoder().encodeToString(indexes.toByteArray());
        return new OwnWords(listSize, bits, listAuthor, listHolder, waiting, hostReady);
    }

    /** A host who inherited the role has no list to pass on. */
    public OwnWords handedOver(String from, String to) {
        return mayReadList(from) ? new OwnWords(listSize, played, listAuthor, to, waiting, hostReady) : this;
    }

    public OwnWords withWaiting(List<Waiting> words, String host) {
        boolean ready = words.stream().anyMatch(word -> word.setter().equals(host));
        return new OwnWords(listSize, played, listAuthor, listHolder, words, ready);
    }

    /** A second word takes the place of the setter's first, so that correcting it costs no turn. */
    public List<Waiting> waitingWith(Waiting next) {
        return hasWordFrom(next.setter())
                ? waiting.stream()
                        .map(word -> word.setter().equals(next.setter()) ? next : word)
                        .toList()
                : Lists.plus(waiting, next);
    }
}
