/** Where a room's words come from: the calendar, the dictionary, the room's own list, or a player. */
@NullMarked
package tilerace.game.wordle.deal;

import org.jspecify.annotations.NullMarked;
