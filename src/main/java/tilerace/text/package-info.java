/** What people read and write: the server's sentences, its refusals and codes, and the checks on names and rude words. */
@NullMarked
package tilerace.text;

import org.jspecify.annotations.NullMarked;
