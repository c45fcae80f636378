package tilerace.stomp;

import java.util.List;
import org.eclipse.jetty.util.Callback;

/** A cheaper way to a socket than Jetty's, which is not always open. */
@FunctionalInterface
public interface DirectWriter {

    DirectWriter NONE = (messages, written) -> false;

    /** Starts to write text messages, or returns false and does nothing. */
    boolean tryWrite(List<byte[]> messages, Callback written);
}
