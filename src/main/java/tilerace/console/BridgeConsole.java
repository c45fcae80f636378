package tilerace.console;

import java.time.Instant;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import tilerace.game.Board;
import tilerace.game.ErrorCode;
import tilerace.game.History;
import tilerace.game.Settings;
import tilerace.game.Status;
import tilerace.game.bridge.BridgeGame;
import tilerace.game.bridge.Direction;

/** One game of the bridge, as lines of text. */
final class BridgeConsole {
    private final BridgeGame game = new BridgeGame();
    private final Dialogue dialogue;
    private final RandomGenerator random;

    BridgeConsole(Dialogue dialogue, RandomGenerator random) {
        this.dialogue = dialogue;
        this.random = random;
    }

    void play() {
        dialogue.say("bridge.welcome");
        dialogue.blankLine();
        var settings =
                new Settings(Map.of(BridgeGame.LENGTH.name(), dialogue.ask("bridge.askLength", BridgeConsole::length)));
        dialogue.blankLine();
        String bridge = game.deal(settings, Instant.EPOCH, History.NONE, random).secret();
        Board board = game.emptyBoard();
        while (board.status().open()) {
            board = move(bridge, board, settings);
        }
        dialogue.say("bridge.result");
        printMap(board);
        dialogue.say(board.status() == Status.SOLVED ? "bridge.success" : "bridge.failure");
        dialogue.say("bridge.tries", board.tries());
    }

    private static int length(String input) {
        if (!input.matches("[0-9]{1,9}") || !BridgeGame.LENGTH.accepts(Integer.valueOf(input))) {
            throw Dialogue.MESSAGES.refusal(ErrorCode.BAD_SETTINGS, "length");
        }
        return Integer.parseInt(input);
    }

    private Board move(String bridge, Board board, Settings settings) {
        boolean fallen = board.status() == Status.FALLEN;
        String move = dialogue.ask(fallen ? "bridge.askRetry" : "bridge.askMove", input -> {
            String accepted = game.accept(input, board, settings);
            if (!accepted.equals(input)) {
                throw Dialogue.MESSAGES.refusal(ErrorCode.BAD_MOVE, fallen ? "smallAnswer" : "smallPanel");
            }
            return accepted;
        });
        Board next = game.play(bridge, board, move, 0);
        if (!fallen) {
            printMap(next);
        }
        return next;
    }

    private void printMap(Board board) {
        for (Direction row : Direction.values()) {
            dialogue.print(board.moves().stream()
                    .map(step -> row.letter().equals(step.move()) ? step.result() : " ")
                    .collect(Collectors.joining(" | ", "[ ", " ]")));
        }
        dialogue.blankLine();
    }
}
