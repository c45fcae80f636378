package tilerace.console;

import java.util.random.RandomGenerator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "bridge", description = "Cross a glass bridge in the terminal.")
public final class BridgeCommand implements Runnable {
    private final Terminal terminal;
    private final RandomGenerator random;

    @Mixin
    private final LanguageOption language = new LanguageOption();

    public BridgeCommand(Terminal terminal, RandomGenerator random) {
        this.terminal = terminal;
        this.random = random;
    }

    @Override
    public void run() {
        var dialogue = new Dialogue(terminal, language.on(terminal));
        dialogue.run(new BridgeConsole(dialogue, random)::play);
    }
}
