package tilerace.limit;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tilerace.room.rules.Command;
import tilerace.testkit.TestLimits;
import tilerace.testkit.Wait;
import tilerace.text.ErrorCode;
import tilerace.text.Refusals;
import tilerace.time.MachineClock;

/** What one address may have under way, with actions that the test completes by hand. */
class AddressLimitsTest {
    private static final String SCHOOL = "school";

    private final Queue<CompletableFuture<String>> underWay = new ArrayDeque<>();

    @Test
    void rightCodesCostNothingHoweverManyComeAtOnce() {
        RoomCodeLimiter codes = limits().roomCodes();

        var entries = IntStream.range(0, 398)
                .mapToObj(room -> codes.enter(SCHOOL, "R%05d".formatted(room), code -> begin()))
                .toList();
        finishAll(action -> action.complete("in"));

        assertThat(entries).map(AddressLimitsTest::outcome).containsOnly("in");
    }

    @Test
    void wrongCodesThatComeAtOnceAreStoppedAtTheLimit() {
        RoomCodeLimiter codes = limits("wrong-codes-per-address=3").roomCodes();

        var entries = IntStream.range(0, 5)
                .mapToObj(room -> codes.enter(SCHOOL, "WRONG" + room, code -> begin()))
                .toList();
        finishAll(action -> action.completeExceptionally(ErrorCode.NO_SUCH_ROOM.refusal()));

        assertThat(entries)
                .map(AddressLimitsTest::outcome)
                .containsExactly("NO_SUCH_ROOM", "NO_SUCH_ROOM", "NO_SUCH_ROOM", "RATE_LIMITED", "RATE_LIMITED");
    }

    @Test
    void commandsThatWaitBehindAGuessAreNotOvertaken() {
        RoomCodeLimiter codes = limits().roomCodes();
        List<String> started = new ArrayList<>();
        codes.enter(SCHOOL, "ROOM22", code -> begin());
        codes.enter(SCHOOL, "WRONG1", code -> begin());
        codes.enter(SCHOOL, "ROOM22", code -> completedFuture(started.add("second")));

        underWay.remove().complete("in");
        codes.enter(SCHOOL, "ROOM22", code -> completedFuture(started.add("third")));
        finishAll(action -> action.completeExceptionally(ErrorCode.NO_SUCH_ROOM.refusal()));

        assertThat(started).containsExactly("second", "third");
    }

    @Test
    void roomsThatAreOnlyReadCountAgainstTheShareForAMoment() {
        RoomCodeLimiter codes = limits("rooms-in-memory=10").roomCodes();
        Function<String, String> read = room -> outcome(codes.enter(SCHOOL, room, code -> completedFuture("in")));

        assertThat(Stream.of("ROOM22", "ROOM33", "ROOM44").map(read)).containsExactly("in", "in", "RATE_LIMITED");

        assertThat(outcome(codes.enter("home", "ROOM44", code -> completedFuture("in"))))
                .isEqualTo("in");
        Wait.briefly().until(() -> read.apply("ROOM44").equals("in"));
    }

    @Test
    void heavyRoomsUseUpAnAddressesShareEvenWhenTheyAreAskedForAtOnce() {
        Set<String> loaded = new HashSet<>();
        RateLimits limits = RateLimits.of(
                TestLimits.with(), MachineClock.system(), code -> loaded.contains(code) ? Heap.ROOMS.bytes() / 8 : 0);
        Function<String, CompletableFuture<String>> load = code -> begin().whenComplete((in, no) -> loaded.add(code));
        List<String> codes = List.of("ROOM22", "ROOM33", "ROOM44");
        codes.forEach(code -> limits.roomCodes().remember(SCHOOL, code));
        codes.forEach(code -> limits.roomShare().hold(SCHOOL, code));

        var entries = codes.stream()
                .map(code -> limits.roomCodes().enter(SCHOOL, code, load))
                .toList();
        finishAll(action -> action.complete("in"));

        assertThat(entries).map(AddressLimitsTest::outcome).containsExactly("in", "in", "RATE_LIMITED");
        limits.roomShare().hold(SCHOOL, "ROOM22");
        limits.roomShare().hold("home", "ROOM44");
    }

    @Test
    void bodiesUnderWayShareABudgetOfWhichAnAddressGetsHalf() {
        SharedBytes bodies = new SharedBytes(true, 100);
        Runnable answered = bodies.take(SCHOOL, 50);

        assertThatThrownBy(() -> bodies.take(SCHOOL, 1)).hasMessageContaining("too fast");
        bodies.take("home", 50);
        assertThatThrownBy(() -> bodies.take("cafe", 1)).hasMessageContaining("just now");

        answered.run();
        bodies.take(SCHOOL, 50);
    }

    @Test
    void anAddressHasOnlySoManyCommandsUnanswered() {
        ConcurrencyLimit unanswered = limits("unanswered-per-address=2").unanswered();
        unanswered.run(SCHOOL, this::begin);
        unanswered.run(SCHOOL, this::begin);

        assertThat(outcome(unanswered.run(SCHOOL, this::begin))).isEqualTo("RATE_LIMITED");
        assertThat(unanswered.run("home", this::begin)).isNotDone();

        underWay.remove().complete("done");
        assertThat(unanswered.run(SCHOOL, this::begin)).isNotDone();
    }

    @Test
    void aRoomsBotsAndClocksAreStoredAtTheCostOfItsLastAcceptedCommand() {
        StorageQuota quota = new StorageQuota(TestLimits.with("storage-per-address=1KB"), MachineClock.system());
        decide(quota, SCHOOL, "ROOM22", "ana");
        quota.stored("ROOM22", "ana", 10);
        Command refused = quota.charging("home", "ROOM22", (draft, guest) -> {
            throw ErrorCode.NOT_HOST.refusal();
        });
        assertThatThrownBy(() -> refused.decide(null, "ben")).hasMessageContaining("host");

        quota.stored("ROOM22", null, 2000);

        assertThatThrownBy(() -> quota.admitBot("ROOM22")).hasMessageContaining("Too much has been saved");
        assertThatThrownBy(() -> decide(quota, SCHOOL, "ROOM33", "ana"))
                .hasMessageContaining("Too much has been saved");
        decide(quota, "home", "ROOM22", "ben");
        quota.stored("ROOM22", "ben", 10);
        quota.admitBot("ROOM22");
    }

    @Test
    void commandsThatAreStoredTogetherAreEachChargedToTheirOwnAddress() {
        StorageQuota quota = new StorageQuota(TestLimits.with("storage-per-address=1KB"), MachineClock.system());
        decide(quota, SCHOOL, "ROOM22", "ana");
        decide(quota, "home", "ROOM22", "ben");

        quota.stored("ROOM22", "ana", 2000);
        quota.stored("ROOM22", "ben", 10);

        assertThatThrownBy(() -> decide(quota, SCHOOL, "ROOM22", "ana"))
                .hasMessageContaining("Too much has been saved");
        decide(quota, "home", "ROOM22", "ben");
    }

    private static void decide(StorageQuota quota, String address, String code, String sender) {
        quota.charging(address, code, (draft, guest) -> {}).decide(null, sender);
    }

    private static RateLimits limits(String... options) {
        return RateLimits.of(TestLimits.with(options), MachineClock.system(), code -> 1);
    }

    private CompletableFuture<String> begin() {
        CompletableFuture<String> action = new CompletableFuture<>();
        underWay.add(action);
        return action;
    }

    private void finishAll(Consumer<CompletableFuture<String>> outcome) {
        while (!underWay.isEmpty()) {
            outcome.accept(underWay.remove());
        }
    }

    private static String outcome(CompletableFuture<String> entry) {
        return entry.exceptionally(failure -> Refusals.behind(failure).code().name())
                .getNow("waiting");
    }
}
