/** Chat plays: a stream's whole chat shares one board, and word follows word. */
@NullMarked
package tilerace.game.chat;

import org.jspecify.annotations.NullMarked;
