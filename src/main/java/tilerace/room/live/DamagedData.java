package tilerace.room.live;

import org.jspecify.annotations.Nullable;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;
import tilerace.text.Refusals;

/** Some stored rows can't be read or changed, while the database as a whole works. */
public final class DamagedData extends StorageFailure implements Refusals.Explained {
    private static final long serialVersionUID = 1L;

    public DamagedData(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    @Override
    public Refusal refusal() {
        return ErrorCode.UNAVAILABLE.because("damaged").refusal();
    }
}
