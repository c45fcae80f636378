package tilerace.console;

import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import tilerace.game.AcceptedMove;
import tilerace.game.Board;
import tilerace.game.Settings;
import tilerace.game.Status;
import tilerace.game.bridge.Bridge;
import tilerace.game.bridge.BridgeGame;
import tilerace.game.bridge.Direction;
import tilerace.text.ErrorCode;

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
        Bridge bridge = Bridge.drawn(settings, random);
        Board board = game.emptyBoard(bridge, settings);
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
            throw ErrorCode.BAD_SETTINGS.because("length").refusal();
        }
        return Integer.parseInt(input);
    }

    private Board move(Bridge bridge, Board board, Settings settings) {
        boolean fallen = board.status() == Status.FALLEN;
        AcceptedMove move = dialogue.ask(fallen ? "bridge.askRetry" : "bridge.askMove", input -> {
            AcceptedMove accepted = game.accept(input, board, bridge, settings);
            if (!accepted.move().equals(input)) {
                throw ErrorCode.BAD_MOVE
                        .because(fallen ? "smallAnswer" : "smallPanel")
                        .refusal();
            }
            return accepted;
        });
        Board next = game.play(move, board, bridge, settings, 0);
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
