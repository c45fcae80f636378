package tilerace.room.rules;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tilerace.game.Deal;
import tilerace.game.Game;
import tilerace.game.Lists;
import tilerace.game.OwnWord;
import tilerace.game.Puzzle;
import tilerace.game.Refusal;
import tilerace.game.Settings;
import tilerace.game.WordSource;
import tilerace.room.OwnWords;
import tilerace.room.Reason;
import tilerace.room.RoomState;
import tilerace.room.format.RoomFormat;
import tilerace.round.Round;

/** Finds the next round's secret: the game's own, one from the room's list, or the set word that has waited longest. */
final class SecretDraw {
    /** {@code ownWords} is what the room has left afterwards. */
    record Drawn(Deal deal, OwnWords ownWords) {}

    private final Draft draft;
    private final RoomState state;
    private final Settings settings;
    private final Game game;
    private final WordSource source;

    SecretDraw(Draft draft) {
        this.draft = draft;
        this.state = draft.state();
        this.settings = state.settings();
        this.game = draft.context().catalog().game(settings);
        this.source = game.ownWordRules().map(rules -> rules.source(settings)).orElse(WordSource.RANDOM);
    }

    /** @throws Refusal if the room has no word that anybody could play */
    Drawn draw() {
        if (source.own()) {
            return ownWord().orElseThrow(this::noWord);
        }
        Instant now = Instant.ofEpochMilli(draft.now());
        return new Drawn(
                game.deal(
                        settings,
                        now,
                        state.privateState().history(),
                        draft.context().random()),
                state.ownWords());
    }

    boolean isOutOfWords() {
        return source.own() && ownWord().isEmpty();
    }

    private Optional<Drawn> ownWord() {
        return source == WordSource.SET
                ? longestWaiting()
                : fromList(state.ownWords().playedIndexes()).or(() -> fromList(new BitSet()));
    }

    private Optional<Drawn> longestWaiting() {
        OwnWords own = state.ownWords();
        return own.waiting().stream()
                .map(word -> {
                    Deal deal = deal(word.entry());
                    Puzzle puzzle = requireNonNull(deal.puzzle()).setBy(word.setter());

                    return new Drawn(
                            new Deal(deal.secret(), null, deal.history(), puzzle),
                            own.withWaiting(Lists.without(own.waiting(), word), state.host()));
                })
                .filter(this::hasPlayers)
                .findFirst();
    }

    private Optional<Drawn> fromList(BitSet played) {
        List<Integer> left = new ArrayList<>(IntStream.range(0, state.wordList().size())
                .filter(index -> !played.get(index))
                .boxed()
                .toList());
        if (left.isEmpty()) {
            return Optional.empty();
        }
        Collections.rotate(left, draft.context().random().nextInt(left.size()));
        // A list that starts over does not begin with the word just played, unless it has no other.
        if (wasJustPlayed(state.wordList().get(left.get(0)))) {
            Collections.rotate(left, -1);
        }
        return left.stream()
                .map(index -> {
                    BitSet after = (BitSet) played.clone();
                    after.set(index);
                    return new Drawn(
                            deal(state.wordList().get(index)), state.ownWords().withPlayed(after));
                })
                .filter(this::hasPlayers)
                .findFirst();
    }

    private boolean wasJustPlayed(OwnWord word) {
        Round last = state.round();
        return last != null && deal(word).secret().equals(last.secret());
    }

    private Deal deal(OwnWord word) {
        return game.ownWordRules()
                .orElseThrow()
                .deal(word, settings, state.privateState().history());
    }

    /** Players come to an asynchronous round later, so it needs none at its start. */
    private boolean hasPlayers(Drawn drawn) {
        return RoomFormat.of(settings).asynchronous()
                || state.seated().stream()
                        .anyMatch(seat -> Entrants.plays(
                                seat, game, settings, drawn.deal().puzzle()));
    }

    private Refusal noWord() {
        if (source == WordSource.LIST && state.wordList().isEmpty()) {
            return Reason.NO_WORD_LIST.refusal();
        }
        if (source == WordSource.SET && state.ownWords().waiting().isEmpty()) {
            return Reason.NO_WORD_WAITING.refusal();
        }
        return Reason.NO_WORD_PLAYERS.refusal();
    }
}
