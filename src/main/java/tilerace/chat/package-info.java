/** Turns a stream's chat into votes and guesses. Whatever is not played stays in memory, for seconds. */
@NullMarked
package tilerace.chat;

import org.jspecify.annotations.NullMarked;
