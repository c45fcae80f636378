package tilerace.admin;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import tilerace.store.Database;
import tilerace.text.ErrorCode;

/** Whether rooms can be made. It is kept in the database, so it holds on every node and through a restart. */
@Component
public record NewRooms(Database database, OperatorOptions options) {

    private static final Logger LOG = LoggerFactory.getLogger(NewRooms.class);

    /** Without an admin key nobody could open the server again, so it is then open. */
    public boolean open() {
        return options.adminKey() == null
                || database.read(sql -> sql.sql("SELECT value FROM facts WHERE name = 'closed'")
                                .query(String.class)
                                .list())
                        .isEmpty();
    }

    public void setOpen(boolean open) {
        String statement = open
                ? "DELETE FROM facts WHERE name = 'closed'"
                : "INSERT INTO facts (name, value) VALUES ('closed', 'true') ON CONFLICT DO NOTHING";
        database.update(statement);
    }

    public void requireOpen() {
        if (!open()) {
            throw ErrorCode.UNAVAILABLE.because("closed").refusal();
        }
    }

    @EventListener(ApplicationStartedEvent.class)
    void remind() {
        if (!open()) {
            LOG.warn("The server is still closed to new rooms. Open it again at /admin.");
        }
    }
}
