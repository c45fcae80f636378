package tilerace.migration;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Lists;
import tilerace.game.Puzzle;
import tilerace.game.Settings;
import tilerace.game.bridge.Bridge;
import tilerace.game.survival.Crossing;
import tilerace.game.wordle.Word;
import tilerace.game.wordle.WordleGame;
import tilerace.game.wordle.deal.History;
import tilerace.game.wordle.deal.OwnWord;
import tilerace.game.wordle.deal.OwnWords;
import tilerace.game.wordle.deal.WordList;
import tilerace.game.wordle.letters.Alphabet;
import tilerace.room.ClubRecord;
import tilerace.room.ClubRecordBuilder;
import tilerace.room.RoomSettings;
import tilerace.round.Player;
import tilerace.round.PlayerBuilder;
import tilerace.round.Round;
import tilerace.round.RoundBuilder;
import tilerace.round.RoundSettings;
import tilerace.round.Schedule;

/** The values of format 1 that convert one to one. */
final class Conversions {
    /** The settings that some rooms lack, with the values that those rooms were played by. */
    private static final Map<String, Object> LATER_SETTINGS = Map.of(
            "lives",
            3,
            "audienceSees",
            "rivals",
            "voteSeconds",
            15,
            "language",
            "en",
            "wordLength",
            5,
            "hints",
            false,
            "familyFriendly",
            false,
            "challenge",
            false,
            "teams",
            0);

    private Conversions() {}

    static Settings settings(Format1.OldSettings old, String unlocksTo) {
        Map<String, Object> values = new LinkedHashMap<>(old.values());
        new TreeMap<>(LATER_SETTINGS).forEach(values::putIfAbsent);
        values.put("wordCount", 1);
        values.put("lifeSeconds", 120);
        values.put(RoomSettings.UNLOCKS_TO.name(), unlocksTo);
        return new Settings(values);
    }

    /** {@code players} are the guests with a board in it. */
    static Round round(Format1.OldRound old, List<String> players, String unlocksTo) {
        Settings settings = settings(old.settings(), unlocksTo);
        // The first release stored no opener: it went by the round's number.
        boolean byNumber = old.opener() == null
                && !players.isEmpty()
                && settings.get(RoundSettings.PACE).equals("turns");
        return RoundBuilder.builder()
                .number(old.number())
                .over(old.over())
                .settings(settings)
                .puzzle(puzzle(old, settings))
                .setter(old.puzzle() == null ? null : old.puzzle().setter())
                .schedule(schedule(old, settings))
                .clocks(old.clocks())
                .pauses(old.pauses())
                .opener(byNumber ? players.get((old.number() - 1) % players.size()) : old.opener())
                .build();
    }

    private static Puzzle puzzle(Format1.OldRound old, Settings settings) {
        Format1.OldCrossing crossing = old.crossing();
        if (crossing != null) {
            return new Crossing(
                    old.secret(),
                    crossing.step(),
                    crossing.pot(),
                    crossing.path().length());
        }
        if (settings.get(RoomSettings.GAME).equals("bridge")) {
            return new Bridge(old.secret());
        }
        Format1.OldPuzzle word = old.puzzle();
        return word == null
                ? Word.of(Alphabet.EN, old.secret(), null).withDaily(old.daily())
                : new Word(
                        word.language(),
                        false,
                        old.secret(),
                        null,
                        word.spelling(),
                        word.meaning(),
                        word.hint(),
                        old.daily(),
                        null);
    }

    private static @Nullable Schedule schedule(Format1.OldRound old, Settings settings) {
        if (old.clubDay() != null) {
            return new Schedule.Day(old.clubDay());
        }
        return settings.get(RoomSettings.CHALLENGE) ? new Schedule.Challenge() : old.series();
    }

    static Player player(Format1.OldPlayer old) {
        Format1.OldBoard board = old.board();
        String pick = old.pick();
        return PlayerBuilder.builder()
                .standing(List.of())
                .id(old.id())
                .board(new Board(board.status(), board.tries(), board.moves(), details(old)))
                .version(old.version())
                .onTurn(old.onTurn())
                .pick(
                        pick == null
                                ? null
                                : new AcceptedMove(pick, Alphabet.KO.spell(pick).orElse(null)))
                .misses(old.misses())
                .thinkingMillis(old.thinkingMillis())
                .arrival(old.arrival())
                .rank(old.rank())
                .build();
    }

    private static Board.@Nullable Details details(Format1.OldPlayer old) {
        if (old.wordsLeft() != null) {
            return new WordleGame.WordsLeft(old.wordsLeft());
        }
        return old.board().stepsShort() > 0 ? new Bridge.Falls(old.board().stepsShort()) : old.stake();
    }

    /** The first release kept no recent days, and so only the last day that was solved. */
    static @Nullable ClubRecord record(Format1.@Nullable OldRecord old) {
        if (old == null) {
            return null;
        }
        List<ClubRecord.Result> recent = Format1.orNone(old.recent());
        return ClubRecordBuilder.builder()
                .played(old.played())
                .firsts(old.firsts())
                .distribution(old.distribution())
                .streak(old.streak())
                .bestStreak(old.bestStreak())
                .lastSolvedDay(old.lastSolvedDay())
                .lastPlayedDay(recent.stream().mapToLong(ClubRecord.Result::day).reduce(old.lastSolvedDay(), Math::max))
                .recent(recent)
                .build();
    }

    static History history(Format1.OldHistory old) {
        return new History(old.secrets(), Lists.map(old.dates(), key -> {
            String[] dateAndList = (key.contains(" ") ? key : key + " en-5").split(" ", -1);
            String[] list = dateAndList[1].split("-", -1);
            return new History.Day(dateAndList[0], list[0], Integer.parseInt(list[1]));
        }));
    }

    static OwnWords ownWords(Format1.@Nullable OldOwnWords old) {
        if (old == null) {
            return OwnWords.NONE;
        }
        List<OwnWords.Waiting> waiting =
                Lists.map(old.waiting(), each -> new OwnWords.Waiting(each.setter(), "en", word(each.entry())));
        return new OwnWords(old.listSize(), old.played(), old.listAuthor(), old.listHolder(), waiting, old.hostReady());
    }

    static WordList wordList(@Nullable List<Format1.OldWord> old) {
        return new WordList(Lists.map(Format1.orNone(old), Conversions::word));
    }

    private static OwnWord word(Format1.OldWord old) {
        return new OwnWord(old.word(), old.meaning());
    }
}
