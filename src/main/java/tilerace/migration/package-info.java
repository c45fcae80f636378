/**
 * Brings data of storage format 1 to format 2, once, before the server opens it. No other package knows what format 1
 * was like.
 */
@NullMarked
package tilerace.migration;

import org.jspecify.annotations.NullMarked;
