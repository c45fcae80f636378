package tilerace.stomp.topic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.ANA;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tilerace.room.Seat;
import tilerace.room.Table;
import tilerace.stomp.Connection;
import tilerace.stomp.DirectWriter;
import tilerace.stomp.ManualSocket;
import tilerace.stomp.Outbox;
import tilerace.stomp.Subscription;
import tilerace.testkit.CapturedLog;
import tilerace.testkit.ManualScheduler;

class TopicTest {
    private static final int LARGEST_SMALL_ROOM = 32;
    private static final int BACKLOG_LIMIT = 1000;
    private static final List<Seat> SEATS =
            Table.bridge("UDD").seat(ANA).room().state().seats();

    private final ManualScheduler fanOut = new ManualScheduler(Instant.EPOCH);
    private final Topic topic = new Topic(fanOut);

    private record Subscriber(Subscription subscription, ManualSocket socket) {
        /** The bodies in each write, with a space between them. */
        List<String> writes() {
            return socket.writes().stream()
                    .map(frames -> String.join("", frames)
                            .replaceAll("(?s)MESSAGE\n.*?\n\n(.*?)\0", "$1 ")
                            .strip())
                    .toList();
        }
    }

    @Test
    void aSmallRoomIsServedAtOnceOnThePublishersThread() {
        List<Subscriber> crowd = spectators(LARGEST_SMALL_ROOM);

        publish("1", "2");

        assertThat(crowd).allSatisfy(each -> assertThat(each.writes()).containsExactly("1", "2"));
        assertThat(fanOut.waiting()).isZero();
    }

    @Test
    void aBigRoomIsServedLaterWithAllThatIsPendingInOneWrite() {
        List<Subscriber> crowd = spectators(LARGEST_SMALL_ROOM + 1);
        publish("1", "2");
        assertThat(crowd).allSatisfy(each -> assertThat(each.writes()).isEmpty());

        fanOut.runDue();

        assertThat(crowd).allSatisfy(each -> assertThat(each.writes()).containsExactly("1 2"));
    }

    @Test
    void aBigRoomRestsBetweenPassesAndThenGoesQuiet() {
        Subscriber first = spectators(100).get(0);
        publish("1");
        fanOut.runDue();

        publish("2", "3");
        fanOut.runDue();
        assertThat(first.writes()).containsExactly("1");

        fanOut.advance(Duration.ofMillis(10));
        assertThat(first.writes()).containsExactly("1", "2 3");
        assertThat(fanOut.waiting()).isZero();
    }

    @Test
    void aNewSubscriberGetsNothingThatItsSnapshotAlreadyHolds() {
        Subscriber early = spectators(100).get(0);
        publish("1");
        Subscriber late = subscribe(null);
        publish("2");

        fanOut.runDue();

        assertThat(early.writes()).containsExactly("1 2");
        assertThat(late.writes()).containsExactly("2");
    }

    @Test
    void whatIsPublishedDuringAPassReachesEveryoneOnceAndInOrder() {
        Subscriber reached = subscribe(null);
        Subscriber notYetReached = subscribe(null);
        reached.socket().duringNextWrite(() -> publish("2"));

        publish("1");
        fanOut.advance(Duration.ofMillis(10));

        assertThat(reached.writes()).containsExactly("1", "2");
        assertThat(notYetReached.writes()).containsExactly("1 2");
    }

    @Test
    void aPlayerWaitsForNoCrowdEvenDuringAPass() {
        Subscriber first = spectators(100).get(0);
        Subscriber ana = subscribe(ANA);
        first.socket().duringNextWrite(() -> publish("2"));

        topic.publish(guest -> List.of("1".getBytes(UTF_8)), SEATS);
        fanOut.runDue();

        assertThat(ana.writes()).containsExactly("1", "2");
        assertThat(first.writes()).containsExactly("1");
    }

    @Test
    void aPlayerGetsTheirOwnViewAndACrowdSharesOneForGuestsAndOneForScreens() {
        Subscriber ana = subscribe(ANA);
        List<Subscriber> unseated = List.of(subscribe("a guest without a seat"), subscribe("another"));
        List<Subscriber> screens = spectators(100);
        List<String> encodedFor = new ArrayList<>();

        topic.publish(
                guest -> {
                    encodedFor.add(guest);
                    return List.of(
                            (ANA.equals(guest) ? "private" : guest == null ? "public" : "guests").getBytes(UTF_8));
                },
                SEATS);
        fanOut.runDue();

        assertThat(ana.writes()).containsExactly("private");
        assertThat(unseated).allSatisfy(each -> assertThat(each.writes()).containsExactly("guests"));
        assertThat(screens).allSatisfy(each -> assertThat(each.writes()).containsExactly("public"));
        assertThat(encodedFor).containsExactly(ANA, Publication.ANY_GUEST, null);
    }

    @Test
    void aReaderThatHasStoppedIsDroppedAndHoldsNobodyUp() {
        Subscriber stalled = subscribe(null);
        Subscriber reading = subscribe(null);
        stalled.socket().stopReading();

        publish("1", "x".repeat(BACKLOG_LIMIT), "3");

        assertThat(stalled.socket().aborted()).isTrue();
        assertThat(reading.writes()).hasSize(3);
    }

    @Test
    void aCancelledSubscriptionGetsNothingOfWhatWasPending() {
        List<Subscriber> crowd = spectators(100);
        publish("1");

        crowd.get(0).subscription().cancel();
        fanOut.runDue();

        assertThat(crowd.get(0).writes()).isEmpty();
        assertThat(crowd.get(1).writes()).containsExactly("1");
    }

    @Test
    void removingSaysWhetherAnyoneIsLeft() {
        List<Subscriber> two = spectators(2);

        assertThat(topic.remove(two.get(0).subscription())).isTrue();
        publish("1");
        assertThat(topic.remove(two.get(1).subscription())).isFalse();

        assertThat(two.get(0).writes()).isEmpty();
    }

    @Test
    void aPublicationThatFailsForOneSubscriberDropsOnlyThatOne() {
        Subscriber ana = subscribe(ANA);
        Subscriber other = subscribe(null);
        Publication faulty = guest -> {
            if (ANA.equals(guest)) {
                throw new IllegalStateException("a fault in a view");
            }
            return List.of("1".getBytes(UTF_8));
        };

        try (CapturedLog log = new CapturedLog(Topic.class)) {
            topic.publish(faulty, SEATS);
            assertThat(log.lines()).singleElement().asString().contains("a fault in a view");
        }
        publish("2");

        assertThat(ana.socket().aborted()).isTrue();
        assertThat(other.writes()).containsExactly("1", "2");
    }

    private void publish(String... bodies) {
        for (String body : bodies) {
            topic.publish(guest -> List.of(body.getBytes(UTF_8)), SEATS);
        }
    }

    private List<Subscriber> spectators(int count) {
        return Stream.generate(() -> subscribe(null)).limit(count).toList();
    }

    private Subscriber subscribe(String guest) {
        ManualSocket socket = new ManualSocket();
        Connection connection = new Connection(
                "id", "127.0.0.1", new Outbox(socket, DirectWriter.NONE, BACKLOG_LIMIT), null, Table.JSON);
        connection.acceptConnect(new Connection.ConnectHeaders(guest, Locale.ENGLISH, 0));
        Subscription subscription = new Subscription(connection, "room", "/topic/rooms/ABCDEF", "ABCDEF", false);
        topic.add(subscription);
        return new Subscriber(subscription, socket);
    }
}
