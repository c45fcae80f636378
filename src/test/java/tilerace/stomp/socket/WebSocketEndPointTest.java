package tilerace.stomp.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.FrameHandler;
import org.eclipse.jetty.websocket.core.OpCode;
import org.eclipse.jetty.websocket.core.server.WebSocketUpgradeHandler;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tilerace.stomp.DirectWriter;
import tilerace.stomp.Outbox;
import tilerace.testkit.RawSocket;
import tilerace.testkit.Wait;

/** Direct writes among Jetty's own frames, on a real socket whose buffers are too small for one message. */
class WebSocketEndPointTest {

    private static final int SOCKET_BUFFER = 4096;
    private static final byte[] LARGE = text(40_000);

    private final Server jetty = new Server();
    private final Socket peer = new Socket();
    private final CompletableFuture<CoreSession> opened = new CompletableFuture<>();
    private final AtomicInteger pingsHeard = new AtomicInteger();
    private DataInputStream input;
    private CoreSession session;
    private DirectWriter direct;

    private record Received(byte opcode, byte[] payload) {}

    @BeforeEach
    void connect() throws Exception {
        ServerConnector usual = new ServerConnector(jetty);
        usual.setHost("127.0.0.1");
        WebSocketConnector connector = new WebSocketConnector(usual);
        connector.setAcceptedSendBufferSize(SOCKET_BUFFER);
        jetty.addConnector(connector);
        WebSocketUpgradeHandler sockets = new WebSocketUpgradeHandler();
        sockets.addMapping("/ws", (request, response, callback) -> new AnsweringPings());
        jetty.setHandler(sockets);
        jetty.start();

        peer.setReceiveBufferSize(SOCKET_BUFFER);
        peer.setSoTimeout((int) Wait.PATIENCE.toMillis());
        peer.setTcpNoDelay(true);
        peer.connect(new InetSocketAddress("127.0.0.1", connector.getLocalPort()));
        peer.getOutputStream().write((RawSocket.HANDSHAKE + "\r\n").getBytes(UTF_8));
        input = new DataInputStream(peer.getInputStream());
        for (String head = ""; !head.endsWith("\r\n\r\n"); ) {
            head += (char) input.readUnsignedByte();
        }
        session = Wait.result(opened);
        direct = WebSocketEndPoint.writerFor(session);
    }

    @AfterEach
    void stop() throws Exception {
        peer.close();
        jetty.stop();
    }

    @Test
    void messagesOfEveryKindOfLengthArriveWhole() throws IOException {
        List<byte[]> messages = List.of(text(1), text(125), text(126), text(127), text(256));

        assertThat(write(messages)).isCompleted();

        for (byte[] message : messages) {
            expect(OpCode.TEXT, message);
        }
    }

    @Test
    void aHalfWrittenMessageIsFinishedWhenThePeerReads() throws IOException {
        CompletableFuture<Void> written = write(List.of(LARGE, text(3)));
        assertThat(written).isNotDone();
        assertThat(direct.tryWrite(List.of(text(1)), Callback.NOOP)).isFalse();

        expect(OpCode.TEXT, LARGE);
        expect(OpCode.TEXT, text(3));

        Wait.result(written);
    }

    @Test
    void aPongWaitsForTheRestOfAMessage() throws IOException {
        assertThat(write(List.of(LARGE))).isNotDone();
        sendControl(OpCode.PING);
        Wait.briefly().until(() -> pingsHeard.get() == 1);

        expect(OpCode.TEXT, LARGE);
        expect(OpCode.PONG, new byte[0]);
    }

    @Test
    void aCloseWaitsForTheRestOfAMessageAndNothingFollowsIt() throws IOException {
        assertThat(write(List.of(LARGE))).isNotDone();
        session.close(CloseStatus.NORMAL, null, Callback.NOOP);

        expect(OpCode.TEXT, LARGE);
        expect(OpCode.CLOSE, new byte[] {0x03, (byte) 0xe8});
        assertThat(direct.tryWrite(List.of(text(1)), Callback.NOOP)).isFalse();
    }

    @Test
    void nothingIsWrittenIntoAFrameThatJettyHasHalfWritten() throws IOException {
        session.sendFrame(new Frame(OpCode.TEXT, ByteBuffer.wrap(LARGE)), Callback.NOOP, false);

        assertThat(direct.tryWrite(List.of(text(1)), Callback.NOOP)).isFalse();

        expect(OpCode.TEXT, LARGE);
    }

    @Test
    void aPeerThatLeavesFailsTheUnfinishedWrite() throws IOException {
        CompletableFuture<Void> written = write(List.of(LARGE));

        peer.close();

        Wait.briefly().until(written::isCompletedExceptionally);
    }

    @Test
    void anOutboxKeepsItsOrderOverBothWaysWhileThePeerPings() throws IOException {
        Outbox outbox = new Outbox(session, direct, Long.MAX_VALUE);
        // The largest are too large for a direct write.
        List<byte[]> messages = new Random(1)
                .ints(300, 0, 17)
                .mapToObj(bits -> text(Math.min(60_000, 1 << bits)))
                .toList();
        CompletableFuture<Void> sent = CompletableFuture.runAsync(() -> messages.forEach(outbox::send));

        for (byte[] message : messages) {
            sendControl(OpCode.PING);
            assertThat(nextExcept(OpCode.PING, OpCode.PONG).payload()).isEqualTo(message);
        }

        Wait.result(sent);
    }

    private CompletableFuture<Void> write(List<byte[]> messages) {
        Callback.Completable written = new Callback.Completable();
        assertThat(direct.tryWrite(messages, written)).isTrue();
        return written;
    }

    private void expect(byte opcode, byte[] payload) throws IOException {
        Received next = nextExcept(OpCode.PING);
        assertThat(next.opcode()).isEqualTo(opcode);
        assertThat(next.payload()).isEqualTo(payload);
    }

    private Received nextExcept(Byte... skipped) throws IOException {
        int first = input.readUnsignedByte();
        assertThat(first & 0xf0).as("the start of a whole frame").isEqualTo(0x80);
        int length = input.readUnsignedByte();
        Received frame = new Received(
                (byte) (first & 0x0f), input.readNBytes(length == 126 ? input.readUnsignedShort() : length));
        return List.of(skipped).contains(frame.opcode()) ? nextExcept(skipped) : frame;
    }

    /** An empty frame, with a mask of zeros. */
    private void sendControl(byte opcode) throws IOException {
        peer.getOutputStream().write(new byte[] {(byte) (0x80 | opcode), (byte) 0x80, 0, 0, 0, 0});
    }

    private static byte[] text(int length) {
        byte[] letters = new byte[length];
        for (int index = 0; index < length; index++) {
            letters[index] = (byte) ('a' + (index + length) % 23);
        }
        return letters;
    }

    private final class AnsweringPings implements FrameHandler {

        @Override
        public void onOpen(CoreSession started, Callback callback) {
            callback.succeeded();
            started.demand();
            opened.complete(started);
        }

        @Override
        public void onFrame(Frame frame, Callback callback) {
            if (frame.getOpCode() == OpCode.PING) {
                session.sendFrame(new Frame(OpCode.PONG), Callback.NOOP, false);
                pingsHeard.incrementAndGet();
            }
            callback.succeeded();
            if (session.isInputOpen()) {
                session.demand();
            }
        }

        @Override
        public void onError(Throwable cause, Callback callback) {
            callback.succeeded();
        }

        @Override
        public void onClosed(CloseStatus status, Callback callback) {
            callback.succeeded();
        }
    }
}
