package tilerace.game.chat;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import tilerace.game.wordle.Word;
import tilerace.room.Cause;
import tilerace.room.RoomState;
import tilerace.room.mode.Dealer;
import tilerace.round.Round;

/** Deals the word game's words onto a chat's board, and keeps the chat's tables. */
record ChatDealer(Dealer words) implements Dealer {

    @Override
    public Deal deal(RoomState state, long now, RandomGenerator random, Predicate<Deal> playable) {
        Round last = state.round();
        // It avoids the last round's word, so it has to recognise that.
        RoomState plain = last != null && last.puzzle() instanceof ChatWord board
                ? state.withRound(last.withPuzzle(board.word()))
                : state;
        Deal deal = words.deal(plain, now, random, playable);
        return new Deal(ChatWord.of((Word) deal.puzzle()), deal.setter(), deal.parts());
    }

    @Override
    public List<Class<?>> commands() {
        return List.of(ChatCommands.Ban.class, ChatCommands.Unban.class, ChatCommands.ResetTable.class);
    }

    @Override
    public RoomState reconciled(RoomState before, RoomState next, Cause cause) {
        if (cause.endsClass()) {
            return ChatScores.changed(next, scores -> ChatScores.NONE);
        }
        if (!cause.startsRound() && !cause.endsRound()) {
            return next;
        }
        Round round = requireNonNull(next.round());
        if (!(round.puzzle() instanceof ChatWord board)) {
            return next;
        }
        long startsAt = round.clocks().startsAt();
        return ChatScores.changed(next, scores -> round.over() ? scores.after(board, startsAt) : scores.at(startsAt));
    }
}
