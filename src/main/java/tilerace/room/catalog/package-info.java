/** Which modes there are, and how a host's choices become the settings of a room or a round. */
@NullMarked
package tilerace.room.catalog;

import org.jspecify.annotations.NullMarked;
