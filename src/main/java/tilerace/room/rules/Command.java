package tilerace.room.rules;

import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import tilerace.room.catalog.ModeCatalog;

/**
 * Something that a guest asks of a room. One that can be sent over the socket is a record: its name is the command's,
 * and its components are the fields of its message.
 */
@FunctionalInterface
public interface Command {
    /**
     * Writes its changes into the draft.
     *
     * @throws Refusal if the rules forbid it; the draft is then thrown away
     */
    void decide(Draft draft, String guest);

    /** Those that guests can send, by name: every command nested in the classes below, and the modes' own. */
    static Map<String, Class<? extends Command>> sendable(ModeCatalog catalog) {
        Stream<Class<?>> general = Stream.of(
                        Seating.class,
                        Claiming.class,
                        Moderation.class,
                        Hosting.class,
                        Teams.class,
                        Rounds.class,
                        Audience.class)
                .flatMap(group -> Stream.of(group.getClasses()))
                .filter(Command.class::isAssignableFrom);
        Map<String, Class<? extends Command>> byName = new TreeMap<>();
        Stream.concat(general, catalog.dealers().stream().flatMap(dealer -> dealer.commands().stream()))
                .forEach(type -> {
                    String name = type.getSimpleName();
                    byName.put(
                            Character.toLowerCase(name.charAt(0)) + name.substring(1), type.asSubclass(Command.class));
                });
        return byName;
    }
}
