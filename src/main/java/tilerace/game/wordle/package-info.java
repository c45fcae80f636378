/** The word game: its rules, its bot and its review. */
@NullMarked
package tilerace.game.wordle;

import org.jspecify.annotations.NullMarked;
