/** What a guest can do about their own identity: sign out everywhere, move to another device, recover, and delete it. */
@NullMarked
package tilerace.account;

import org.jspecify.annotations.NullMarked;
