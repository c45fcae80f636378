package tilerace;

import java.security.SecureRandom;
import java.time.Clock;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import tilerace.console.BridgeCommand;
import tilerace.console.Terminal;
import tilerace.console.WordleCommand;
import tilerace.game.battle.BattleGame;
import tilerace.game.bridge.BridgeGame;
import tilerace.game.chat.ChatGame;
import tilerace.game.survival.SurvivalGame;
import tilerace.game.wordle.Dictionary;
import tilerace.game.wordle.deal.WordDealer;
import tilerace.room.mode.Mode;
import tilerace.server.DataCommands;
import tilerace.server.Server;
import tilerace.words.BundledLists;

/** Runs a subcommand, which loads nothing of Spring, or else starts the server. */
@Command(
        name = "tilerace",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        description = "Friends race on one word or one glass bridge while others watch live.")
public final class Application {
    private static final Set<String> HELP_OPTIONS = Set.of("-h", "--help", "-V", "--version");
    private static final String SERVER_HELP = """

            With no command, the server starts and prints its address. It takes Spring
            Boot's options:
              java -jar tilerace.jar --server.port=8080 --tilerace.data-dir=./data""";

    private Application() {}

    /** Every mode that a room can play. */
    public static List<Mode> modes(Dictionary dictionary) {
        List<Mode> modes = new ArrayList<>();
        var words = new BundledLists(dictionary);
        modes.addAll(WordDealer.modes(words));
        modes.add(BattleGame.mode(words));
        modes.add(ChatGame.mode(words));
        modes.addAll(BridgeGame.modes());
        modes.add(SurvivalGame.mode());
        return modes;
    }

    public static void main(String[] args) {
        Supplier<CommandLine> commands = () -> commands(Terminal.system());
        int status =
                isForServer(args, commands) ? Server.run(args) : commands.get().execute(args);
        // A server that has started lives on in its own threads.
        if (status != ExitCode.OK) {
            System.exit(status);
        }
    }

    static CommandLine commands(Terminal terminal) {
        var commands = new CommandLine(new Application());
        String version = Application.class.getPackage().getImplementationVersion();
        commands.getCommandSpec().version("Tilerace " + Objects.requireNonNullElse(version, "(not packaged)"));
        commands.addSubcommand(new BridgeCommand(terminal, new SecureRandom()))
                .addSubcommand(new WordleCommand(terminal, Clock.system(ZoneId.systemDefault())))
                .addSubcommand(new DataCommands.BackUp())
                .addSubcommand(new DataCommands.CopyToPostgres());
        commands.getCommandSpec().usageMessage().footer(SERVER_HELP);
        return commands.setOut(terminal.output())
                .setErr(terminal.errors())
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, args) -> explain(mistake));
    }

    /**
     * A first argument that is no option is taken for a command, so that a misspelt one does not start a server. The
     * commands are slow to build, so they are asked only about an argument that could be one.
     */
    static boolean isForServer(String[] args, Supplier<CommandLine> commands) {
        return (args.length == 0 || args[0].startsWith("-"))
                && Stream.of(args)
                        .noneMatch(arg -> arg.startsWith("-")
                                ? HELP_OPTIONS.contains(arg)
                                : commands.get().getSubcommands().containsKey(arg));
    }

    private static int explain(ParameterException mistake) {
        var errors = mistake.getCommandLine().getErr();
        errors.println("[ERROR] " + mistake.getMessage());
        if (!UnmatchedArgumentException.printSuggestions(mistake, errors)) {
            errors.println("See --help for the commands and their options.");
        }
        return ExitCode.USAGE;
    }
}
