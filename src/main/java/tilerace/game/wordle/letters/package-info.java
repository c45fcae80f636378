/** The letters and the keyboard of each language in Latin, Cyrillic or Greek letters, from public data. */
@NullMarked
package tilerace.game.wordle.letters;

import org.jspecify.annotations.NullMarked;
