/** The server's limits that the pages' choices must keep within. */

/** In a series or a game night. */
export const MOST_ROUNDS = 20;

/** That a challenge or homework stays open. */
export const MOST_DAYS = 60;

/** In characters. */
export const LONGEST_NAME = 20;
