package tilerace.bench.workloads;

import static tilerace.bench.workloads.Plan.median;
import static tilerace.bench.workloads.Plan.report;
import static tilerace.bench.workloads.Plan.summary;
import static tilerace.bench.workloads.Plan.thrice;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import tilerace.bench.load.Generator;
import tilerace.bench.load.Offer;
import tilerace.bench.load.Room;
import tilerace.bench.load.Step;
import tilerace.bench.load.Voters;
import tilerace.bench.servers.Tilerace;

/** A crowd that votes within five seconds, while the players of its room go on moving. */
final class Voting {
    private static final int PLAYERS = 30;
    private static final int VOTERS = 5000;

    private Voting() {}

    static void run(Plan plan) throws IOException {
        Duration length = plan.stepLength().dividedBy(2);
        // The ballot stays open long enough for its last tally to be told.
        int voteSeconds = (int) length.toSeconds() + 2;
        Generator generator = plan.sharedAndWarm();
        ((Tilerace) generator.server()).setVoteSeconds(voteSeconds);
        Room room = generator.rooms(1, PLAYERS).get(0);
        Voters voters = generator.addVoters(room, plan.sized(VOTERS));
        Offer moves = new Offer(List.of(room), PLAYERS);
        Step warming = generator.ballot(length, moves, voters);
        List<Step> steps = plan.tiny() ? List.of(warming) : thrice(() -> generator.ballot(length, moves, voters));
        report(
                "votes: all %,d count, and a move reaches the rivals with p99 %.1f ms",
                plan.sized(VOTERS), median(steps, Step::playersP99));
        report("votes: it reaches the voters with %s", summary(steps));
    }
}
