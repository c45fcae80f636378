/** Turns text into tiles: each language's alphabet and keyboard, Hangul, and the gaps of a phrase. */
@NullMarked
package tilerace.game.wordle.letters;

import org.jspecify.annotations.NullMarked;
