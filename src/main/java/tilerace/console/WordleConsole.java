package tilerace.console;

import java.util.stream.Collectors;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Move;
import tilerace.game.Settings;
import tilerace.game.Status;
import tilerace.game.wordle.Shape;
import tilerace.game.wordle.Tiles;
import tilerace.game.wordle.Word;
import tilerace.game.wordle.WordSettings;
import tilerace.game.wordle.WordleGame;
import tilerace.text.ErrorCode;

/**
 * One game of Wordle, as lines of text.
 *
 * @param coloured false for a code page that has no coloured squares
 */
record WordleConsole(Dialogue dialogue, WordleGame game, Settings settings, boolean coloured) {
    static final String GREEN = "🟩";

    void play(Word word) {
        dialogue.say("wordle.welcome");
        dialogue.say(coloured ? "wordle.colours" : "wordle.signs");
        Shape shape = WordSettings.shape(settings);
        if (!shape.isClassic()) {
            dialogue.say("wordle.shape", shape.alphabet().language(), shape.length());
        }
        dialogue.blankLine();
        Board board = game.emptyBoard(word, settings);
        while (board.status().open()) {
            board = game.play(askGuess(board, word), board, word, settings, 0);
            dialogue.blankLine();
            board.moves().forEach(move -> dialogue.print(row(move)));
            dialogue.blankLine();
        }
        dialogue.say(
                board.status() == Status.SOLVED ? "wordle.success" : "wordle.failure",
                board.tries(),
                word.solution().written());
    }

    private AcceptedMove askGuess(Board board, Word word) {
        return dialogue.ask("wordle.askGuess", input -> {
            if (WordSettings.shape(settings).fits(input) && input.chars().anyMatch(Character::isUpperCase)) {
                throw ErrorCode.BAD_MOVE.because("capitals").refusal();
            }
            return game.accept(input, board, word, settings);
        });
    }

    private String row(Move move) {
        String tiles = move.result().chars().mapToObj(this::tile).collect(Collectors.joining());
        // A player types syllables, and could not otherwise tell which tile is which jamo.
        return WordSettings.shape(settings).alphabet().isKorean() ? tiles + " " + move.move() : tiles;
    }

    private String tile(int result) {
        return switch (result) {
            case Tiles.CORRECT -> coloured ? GREEN : "O";
            case Tiles.PRESENT -> coloured ? "🟨" : "?";
            default -> coloured ? "⬜" : "-";
        };
    }
}
