package tilerace.chat;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import tilerace.game.wordle.Word;
import tilerace.room.Member;
import tilerace.room.Room;
import tilerace.room.Seat;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Draft;
import tilerace.room.vote.Ballots;
import tilerace.room.vote.Voter;
import tilerace.text.Refusal;

/** Casts a chat's messages as votes for the audience's seat. */
record ChatVotes(Ballots ballots, Room room, Draft draft) {

    /** Says how many counted. */
    int cast(List<ChatMessage> messages) {
        int counted = 0;
        for (ChatMessage message : messages) {
            Optional<String> move = message.move(room.state());
            if (move.isPresent() && message.author(room.state()).isPresent() && cast(message.user(), move.get())) {
                counted++;
            }
        }
        return counted;
    }

    /** Each user counts as an address of their own, since the chat's service has told them apart. */
    private boolean cast(String user, String move) {
        var voter = new Voter("chat:" + user, "chat:" + user);
        var vote = new Audience.Vote(move, null, null);
        try {
            if (isOnBoard(vote.accept(draft, voter.id()).move())) {
                return false;
            }
            ballots.cast(room, voter, vote);
            return true;
        } catch (Refusal noMove) {
            return false;
        }
    }

    /** A stream runs behind, and two overlays may forward one message, so votes for a word still come once it is played. */
    private boolean isOnBoard(String move) {
        return requireNonNull(room.state().round()).puzzle() instanceof Word
                && room.state().seat(Member.AUDIENCE).map(Seat::player).stream()
                        .flatMap(player -> player.board().moves().stream())
                        .anyMatch(played -> move.equals(played.move()));
    }
}
