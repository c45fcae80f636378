package tilerace.game;

import org.jspecify.annotations.Nullable;

/** How a game plays words that the room supplies. The room keeps them, and chooses the next. */
public interface OwnWordRules {
    WordSource source(Settings settings);

    /**
     * Checks what a player typed as a word for the others.
     *
     * @throws Refusal with the reason why it can't be played
     */
    OwnWord accept(String word, @Nullable String hint);

    /** Whether a family-friendly room refuses the word or its hint. */
    boolean isRude(OwnWord word);

    Deal deal(OwnWord word, Settings settings, History history);
}
