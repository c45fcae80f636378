package tilerace.api.server;

import java.io.ByteArrayOutputStream;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Scheduler;
import tilerace.limit.Limits;
import tilerace.text.Refusal;

/**
 * Reads a request's body before a servlet sees it, holding no thread while it waits: sockets share those threads.
 * Jetty's EagerContentHandler would keep a network buffer for each piece, and has no deadline for the whole.
 */
public final class BodyReader extends Handler.Wrapper {
    /** The request attribute that holds the body's bytes, if there is a body. */
    public static final String BODY = "tilerace.body";

    private final Limits limits;
    private final BodyLimit bodyLimit;

    BodyReader(Limits limits, BodyLimit bodyLimit, Handler next) {
        super(next);
        this.limits = limits;
        this.bodyLimit = bodyLimit;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        if (request.getLength() > BodyLimit.of(request, limits)) {
            Response.writeError(request, response, callback, HttpStatus.PAYLOAD_TOO_LARGE_413);
        } else if (request.getLength() > 0 || request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING)) {
            read(request, response, callback);
        } else {
            return super.handle(request, response, callback);
        }
        return true;
    }

    private void read(Request request, Response response, Callback callback) {
        try {
            bodyLimit.admit(request, limits);
        } catch (Refusal refusal) {
            int status = ProblemResponses.statusOf(refusal).value();
            Response.writeError(request, response, callback, status);
            return;
        }
        new Reading(request, response, callback).run();
    }

    private final class Reading implements Runnable {
        private final ByteArrayOutputStream body = new ByteArrayOutputStream();
        private final Request request;
        private final Response response;
        private final Callback callback;
        private final Scheduler.Task deadline;

        Reading(Request request, Response response, Callback callback) {
            this.request = request;
            this.response = response;
            this.callback = callback;
            var peer = request.getConnectionMetaData().getConnection().getEndPoint();
            this.deadline = request.getComponents().getScheduler().schedule(peer::close, limits.connectTime());
        }

        @Override
        public void run() {
            for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
                if (Content.Chunk.isFailure(chunk)) {
                    boolean late = chunk.getFailure() instanceof TimeoutException;
                    refuse(late ? HttpStatus.REQUEST_TIMEOUT_408 : HttpStatus.BAD_REQUEST_400);
                    return;
                }
                body.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
                chunk.release();
                if (body.size() > BodyLimit.of(request, limits)) {
                    refuse(HttpStatus.PAYLOAD_TOO_LARGE_413);
                    return;
                }
                if (chunk.isLast()) {
                    deadline.cancel();
                    request.setAttribute(BODY, body.toByteArray());
                    request.getComponents().getExecutor().execute(this::passOn);
                    return;
                }
            }
            request.demand(this);
        }

        private void passOn() {
            try {
                if (!getHandler().handle(request, response, callback)) {
                    refuse(HttpStatus.NOT_FOUND_404);
                }
            } catch (Exception failure) {
                Response.writeError(request, response, callback, failure);
            }
        }

        private void refuse(int status) {
            deadline.cancel();
            Response.writeError(request, response, callback, status);
        }
    }
}
