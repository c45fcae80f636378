/** The service's clock, which knows of every outage and of every step of the wall clock. */
@NullMarked
package tilerace.time;

import org.jspecify.annotations.NullMarked;
