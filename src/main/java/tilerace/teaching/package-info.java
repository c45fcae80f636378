/** What a teacher keeps outside the rooms: word lists and classes, and the rooms that are made from them. */
@NullMarked
package tilerace.teaching;

import org.jspecify.annotations.NullMarked;
