package tilerace.testkit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** What somebody who searches a data folder's files would see. */
public final class StoredBytes {

    private StoredBytes() {}

    /** Another process reads them, since closing a file here would drop SQLite's locks on it. */
    public static String in(Path folder) {
        try {
            Process reader = new ProcessBuilder("sh", "-c", "cat tilerace.db*")
                    .directory(folder.toFile())
                    .start();
            return new String(reader.getInputStream().readAllBytes(), ISO_8859_1);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
