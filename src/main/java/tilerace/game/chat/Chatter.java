package tilerace.game.chat;

import tilerace.game.Settings;
import tilerace.text.Names;

/**
 * Somebody in a chat, or a watcher who guesses on the page.
 *
 * @param user what tells them from everybody else, whatever their name
 */
public record Chatter(String user, String name) {

    private static final int LETTERS_OF_ID = 4;

    /** A name that can't be shown on a stream costs its owner the name, and not the guess. */
    public static Chatter named(String user, String name, Settings settings) {
        return new Chatter(
                user,
                Names.fitForChat(name)
                        .filter(fitted -> !settings.forbids(fitted))
                        .orElse("Viewer " + Math.floorMod(user.hashCode(), 10_000)));
    }

    /** Watchers have no names, and anybody can be one, so they can't choose what the stream shows. */
    public static Chatter watching(String guest, Settings settings) {
        return named(guest, "Guest " + guest.substring(Math.max(0, guest.length() - LETTERS_OF_ID)), settings);
    }

    /** An owner sees names, and a chat bot knows users, so a ban may give either. */
    boolean isCalled(String userOrName) {
        return user.equals(userOrName) || name.equalsIgnoreCase(userOrName);
    }
}
