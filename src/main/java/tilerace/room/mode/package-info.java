/** What a mode provides to be played in a room. */
@NullMarked
package tilerace.room.mode;

import org.jspecify.annotations.NullMarked;
