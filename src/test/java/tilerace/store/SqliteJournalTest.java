package tilerace.store;

import java.nio.file.Path;

class SqliteJournalTest extends JournalContract {
    @Override
    Database open(Path folder) {
        return Sqlite.open(folder);
    }
}
