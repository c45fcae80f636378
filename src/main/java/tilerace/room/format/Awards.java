package tilerace.room.format;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tilerace.game.Feat;
import tilerace.room.RoomState;
import tilerace.room.Seat;

/** Hands out a game night's awards, one each at most, to players who are not on its podium. */
final class Awards {
    private static final int PODIUM_PLACES = 3;
    private static final int MOST_AWARDS = 4;

    private record Candidate(Seat seat, Feat feat) {}

    private Awards() {}

    /** The rarest feats go first, each to whoever did it most often of those who have nothing yet. */
    static RoomState given(RoomState state) {
        Map<String, Integer> holders = new TreeMap<>();
        state.seated()
                .forEach(seat -> seat.member().feats().forEach(feat -> holders.merge(feat.kind(), 1, Integer::sum)));
        List<Candidate> candidates = state.seated().stream()
                .filter(seat -> !onPodium(seat, state))
                .flatMap(seat -> seat.member().feats().stream().map(feat -> new Candidate(seat, feat)))
                .sorted(Comparator.comparing((Candidate each) -> each.seat().bot())
                        .thenComparing(each -> holders.getOrDefault(each.feat().kind(), 0))
                        .thenComparing(each -> each.feat().kind())
                        .thenComparing(each -> -each.feat().count()))
                .toList();
        Map<String, Feat> awards = new HashMap<>();
        for (Candidate each : candidates) {
            String kind = each.feat().kind();
            if (awards.size() < MOST_AWARDS
                    && awards.values().stream().noneMatch(given -> given.kind().equals(kind))) {
                awards.putIfAbsent(each.seat().guest(), each.feat());
            }
        }
        return state.eachSeat(seat -> seat.winnings() == null
                ? seat
                : seat.withWinnings(new Seat.Winnings(seat.winnings().gained(), awards.get(seat.guest()))));
    }

    /** Equal scores share a place, and a score of nothing has none. */
    private static boolean onPodium(Seat seat, RoomState state) {
        int score = seat.member().score();
        long ahead = state.seats().stream()
                .filter(other -> !other.member().hidden() && other.member().score() > score)
                .count();
        return score > 0 && ahead < PODIUM_PLACES;
    }
}
