package tilerace.server;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.SpringBootExceptionReporter;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import tilerace.room.live.StorageFailure;
import tilerace.store.CannotOpen;
import tilerace.text.Refusal;

/** The failures to start that are the host's to mend. Each gets one sentence, in place of Spring's report. */
@Order(Ordered.HIGHEST_PRECEDENCE)
final class StartFailures implements SpringBootExceptionReporter {
    @Override
    public boolean reportException(Throwable failure) {
        return sentence(failure).isPresent();
    }

    static Optional<String> sentence(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .map(StartFailures::explain)
                .filter(Objects::nonNull)
                .findFirst();
    }

    private static @Nullable String explain(Throwable cause) {
        if (cause instanceof Refusal) {
            return cause.getMessage();
        }
        if (cause instanceof CannotOpen || cause instanceof StorageFailure || cause instanceof OptionNames.Unknown) {
            return "[ERROR] " + cause.getMessage();
        }
        if (cause instanceof PortInUseException taken) {
            return "[ERROR] Port " + taken.getPort()
                    + " is in use, so stop what is using it or choose another --server.port.";
        }
        if (cause instanceof java.net.BindException) {
            return "[ERROR] Can't listen on that address and port: " + cause.getMessage() + ".";
        }
        if (cause instanceof BindException option) {
            return "[ERROR] The option --" + option.getName() + " is wrong: "
                    + NestedExceptionUtils.getMostSpecificCause(option).getMessage();
        }
        return null;
    }
}
