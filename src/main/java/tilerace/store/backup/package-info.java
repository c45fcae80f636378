/** Copies of the whole database: backups, and the move between SQLite and PostgreSQL. */
@NullMarked
package tilerace.store.backup;

import org.jspecify.annotations.NullMarked;
