package tilerace.store;

import com.zaxxer.hikari.HikariDataSource;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** A PostgreSQL database, which several nodes may share. */
public final class Postgres {
    private static final String PREFIX = "jdbc:postgresql:";
    private static final int CONNECTIONS = 10;
    private static final int WAIT_MILLIS = 1000;

    private Postgres() {}

    public static Database open(String url, @Nullable String username, @Nullable String password) {
        return open(url, username, password, source -> {});
    }

    /** {@code prepare} gets the database before anything has read it. */
    public static Database open(
            String url, @Nullable String username, @Nullable String password, Consumer<DataSource> prepare) {
        if (!url.startsWith(PREFIX)) {
            throw new CannotOpen("The database's URL must look like jdbc:postgresql://host:5432/name.", null);
        }
        // A node may wait long for another's migration, so this connection has none of the time limits below.
        DriverManagerDataSource patient = new DriverManagerDataSource(url);
        patient.setUsername(username);
        patient.setPassword(password);
        prepare.accept(patient);
        Schema.migrate(patient, "PostgreSQL");

        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(url);
        pool.setUsername(username);
        pool.setPassword(password);
        pool.setMaximumPoolSize(CONNECTIONS);
        pool.setConnectionTimeout(WAIT_MILLIS);
        pool.setValidationTimeout(WAIT_MILLIS / 2);
        pool.setInitializationFailTimeout(-1);
        // Neither a frozen node's locks nor a silent database may hold this node up for long.
        // These are statements, because PgBouncer refuses them as start-up options.
        pool.setConnectionInitSql("SET lock_timeout = '3s'; SET idle_in_transaction_session_timeout = '2s'");
        pool.addDataSourceProperty("connectTimeout", "3");
        pool.addDataSourceProperty("socketTimeout", "10");
        return new Database(pool, pool, () -> {}, null);
    }
}
