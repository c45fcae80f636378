package tilerace.game.chat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Bot;
import tilerace.game.Game;
import tilerace.game.Played;
import tilerace.game.Puzzle;
import tilerace.game.ReviewNote;
import tilerace.game.Setting;
import tilerace.game.Settings;
import tilerace.game.Skill;
import tilerace.game.Status;
import tilerace.game.wordle.Dictionaries;
import tilerace.game.wordle.WordSource;
import tilerace.game.wordle.WordleGame;
import tilerace.game.wordle.deal.WordDealer;
import tilerace.room.RoomSettings;
import tilerace.room.mode.Mode;
import tilerace.round.RoundSettings;
import tilerace.text.ErrorCode;

/** The word game for a whole chat. Its one board is in the puzzle, so no seat has any. */
public record ChatGame(WordleGame words) implements Game {

    private static final int SECONDS_TO_A_HINT = 30;
    private static final Board NO_BOARD = new Board(Status.PLAYING, 0, List.of(), null);

    public static Mode mode(Dictionaries dictionaries) {
        return new Mode(
                new ChatGame(new WordleGame(dictionaries)),
                new ChatPace(),
                new ChatDealer(new WordDealer(dictionaries)));
    }

    @Override
    public String name() {
        return words.name();
    }

    @Override
    public List<Setting<?>> settings() {
        return words.settings();
    }

    @Override
    public Map<String, Object> defaults() {
        return words.defaults();
    }

    @Override
    public Settings enforce(Settings settings, Set<String> chosen) {
        Settings next = settings;
        if (!chosen.contains(WordleGame.WORD.name())) {
            next = next.with(WordleGame.WORD, WordSource.RANDOM);
        }
        if (!chosen.contains(RoundSettings.TURN_SECONDS.name())) {
            next = next.with(RoundSettings.TURN_SECONDS, SECONDS_TO_A_HINT);
        }
        refuseIf(next.get(WordleGame.WORD) == WordSource.DAILY, "word: daily");
        refuseIf(next.get(WordleGame.HARD_MODE), WordleGame.HARD_MODE.name());
        refuseIf(next.get(RoomSettings.CLUB), RoomSettings.CLUB.name());
        refuseIf(next.get(RoomSettings.CHALLENGE), RoomSettings.CHALLENGE.name());
        refuseIf(next.find(RoomSettings.PLAYLIST).isPresent(), RoomSettings.PLAYLIST.name());
        refuseIf(next.get(RoomSettings.ROUNDS) > 0, RoomSettings.ROUNDS.name());
        refuseIf(next.get(RoomSettings.TEAMS) > 0, RoomSettings.TEAMS.name());
        return words.enforce(next, chosen);
    }

    private static void refuseIf(boolean conflicts, String setting) {
        if (conflicts) {
            throw ErrorCode.BAD_SETTINGS.because("chat").refusal(setting);
        }
    }

    @Override
    public boolean hasBoards() {
        return false;
    }

    @Override
    public Board emptyBoard(Puzzle puzzle, Settings settings) {
        return NO_BOARD;
    }

    @Override
    public AcceptedMove accept(String input, Board board, Puzzle puzzle, Settings settings) {
        return words.accept(input, board, ((ChatWord) puzzle).word(), settings);
    }

    @Override
    public Bot bot(Skill skill, Puzzle.@Nullable Shown puzzle, Settings settings, RandomGenerator random) {
        throw new IllegalStateException("No seat has a board in a chat's round");
    }

    @Override
    public Map<String, List<ReviewNote>> review(List<Played> played, Puzzle puzzle, Settings settings) {
        return Map.of();
    }
}
