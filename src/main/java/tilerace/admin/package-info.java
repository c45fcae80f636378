/** What the operator of a server can see and do, and the keys that guard it. */
@NullMarked
package tilerace.admin;

import org.jspecify.annotations.NullMarked;
