/** Battle: words without end, where a player's clock is their life. */
@NullMarked
package tilerace.game.battle;

import org.jspecify.annotations.NullMarked;
