/** The audience's ballots, which are counted in memory. */
@NullMarked
package tilerace.room.vote;

import org.jspecify.annotations.NullMarked;
