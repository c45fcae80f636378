/** Survival: the whole group crosses one bridge, and those who dare to go first share a pot. */
@NullMarked
package tilerace.game.survival;

import org.jspecify.annotations.NullMarked;
