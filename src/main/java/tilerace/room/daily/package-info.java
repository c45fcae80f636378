@NullMarked
package tilerace.room.daily;

import org.jspecify.annotations.NullMarked;
