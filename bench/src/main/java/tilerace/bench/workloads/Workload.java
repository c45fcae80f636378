package tilerace.bench.workloads;

import java.io.IOException;

/**
 * The workloads, by the names that the command takes. Each prints its own figures. Those that share a server come
 * first, and those of few rooms before those of many, since a room stays in memory after its players have gone.
 */
public enum Workload {
    LATENCY(true),
    STALLED(true),
    HUNDRED(true),
    CROWD(true),
    VOTES(true),
    GROWTH(true),
    ROOMS(true),
    LIMITS(false),
    COST(false),
    CHAT(false),
    IDLE(false),
    HISTORY(false),
    START(false),
    CLUSTER(false);

    private final boolean sharesServer;

    Workload(boolean sharesServer) {
        this.sharesServer = sharesServer;
    }

    public void run(Plan plan) throws IOException {
        if (!sharesServer) {
            plan.stopShared();
        }
        try {
            measure(plan);
        } catch (IOException | RuntimeException failure) {
            plan.stopShared();
            throw failure;
        } finally {
            plan.endWorkload();
        }
    }

    private void measure(Plan plan) throws IOException {
        switch (this) {
            case LATENCY -> SmallRooms.latency(plan);
            case STALLED -> Stalled.run(plan);
            case HUNDRED -> FullRoom.run(plan);
            case CROWD -> Crowd.run(plan);
            case VOTES -> Voting.run(plan);
            case GROWTH -> SmallRooms.growth(plan);
            case ROOMS -> SmallRooms.capacity(plan);
            case LIMITS -> SmallRooms.withRateLimits(plan);
            case COST -> Cost.run(plan);
            case CHAT -> Chat.run(plan);
            case IDLE -> Idle.run(plan);
            case HISTORY -> History.run(plan);
            case START -> Start.run(plan);
            case CLUSTER -> Cluster.run(plan);
        }
    }
}
