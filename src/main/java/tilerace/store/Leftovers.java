package tilerace.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.sql.DataSource;

/**
 * Removes what SQLite's files still hold of deleted rows. Its {@code secure_delete} zeroes a row where it stands, but
 * copies stay in the log, and in the unused middle of any page that the row was once moved out of. {@code VACUUM} would
 * remove those too, but every room would wait while it rewrites the whole file.
 */
record Leftovers(DataSource writePool, RandomAccessFile file) {

    // The layout of a page that holds rows, from https://www.sqlite.org/fileformat.html#b_tree_pages
    private static final byte TABLE_LEAF = 13;
    private static final int HEADER_BYTES = 8;
    private static final int ROW_COUNT_AT = 3;
    private static final int ROWS_START_AT = 5;
    private static final int PAGE_SIZE_AT = 16;
    // Other pages start with a page's number, which from here on could be mistaken for TABLE_LEAF.
    private static final long MOST_PAGES = (long) TABLE_LEAF << 24;
    private static final int WAIT_FOR_READERS_MILLIS = 100;

    /** Returns false if a long read, such as a backup, is in the way. */
    boolean remove() throws SQLException, IOException {
        if (!wipe(List.of())) {
            return false;
        }
        // The search does not hold the writer, so the rooms go on.
        List<Long> found = new ArrayList<>();
        byte[] page = newPage();
        long end = Math.min(file.length() / page.length, MOST_PAGES) * page.length;
        for (long start = page.length; start < end; start += page.length) {
            if (unusedBytesIn(start, page).isDirty(page)) {
                found.add(start);
            }
        }
        return found.isEmpty() || wipe(found);
    }

    /** With the only writer held and the log empty, the file is the whole database, and nothing else changes it. */
    private boolean wipe(List<Long> pages) throws SQLException, IOException {
        try (Connection writer = writePool.getConnection();
                Statement sql = writer.createStatement()) {
            if (!emptyLog(sql)) {
                return false;
            }
            byte[] page = newPage();
            for (long start : pages) {
                Span unused = unusedBytesIn(start, page);
                file.seek(start + unused.from());
                file.write(new byte[unused.length()]);
            }
            // The writer's cached pages would bring the bytes back.
            sql.execute("PRAGMA shrink_memory");
        }
        file.getFD().sync();
        return true;
    }

    private static boolean emptyLog(Statement sql) throws SQLException {
        sql.execute("PRAGMA busy_timeout = " + WAIT_FOR_READERS_MILLIS);
        try (ResultSet outcome = sql.executeQuery("PRAGMA wal_checkpoint(TRUNCATE)")) {
            return outcome.next() && outcome.getInt("busy") == 0;
        } finally {
            sql.execute("PRAGMA busy_timeout = " + Sqlite.WAIT_MILLIS);
        }
    }

    private record Span(int from, int length) {

        boolean isDirty(byte[] page) {
            return !Arrays.equals(page, from, from + length, new byte[length], 0, length);
        }
    }

    /** Reads a page, and gives the space between its list of rows and the rows, which SQLite never reads. */
    private Span unusedBytesIn(long start, byte[] page) throws IOException {
        file.seek(start);
        file.readFully(page);
        ByteBuffer fields = ByteBuffer.wrap(page);
        int from = HEADER_BYTES + 2 * fields.getChar(ROW_COUNT_AT);
        int to = fields.getChar(ROWS_START_AT);
        return page[0] == TABLE_LEAF && from <= to && to <= page.length ? new Span(from, to - from) : new Span(0, 0);
    }

    private byte[] newPage() throws IOException {
        file.seek(PAGE_SIZE_AT);
        int size = file.readUnsignedShort();
        return new byte[size == 1 ? 65_536 : size];
    }
}
