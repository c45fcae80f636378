package tilerace.room;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.Table.SPECTATOR;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tilerace.game.Sequence;
import tilerace.game.Status;
import tilerace.game.wordle.Word;
import tilerace.review.Replays;
import tilerace.review.Results;
import tilerace.review.Reviews;
import tilerace.review.RoundResult;
import tilerace.round.Clocks;
import tilerace.round.EventType;
import tilerace.round.Player;
import tilerace.round.Round;
import tilerace.round.RoundSettings;
import tilerace.testkit.Follower;
import tools.jackson.databind.JsonNode;

/** What holds at every moment in every room, whichever features meet in it. */
final class MixedInvariants {
    private static final Pattern ON_BOARDS = Pattern.compile("\"(move|pick|solution)\":\"[^\"]*\"");
    private static final Set<EventType> KEEPING_NO_COUNT =
            Set.of(EventType.STARTED, EventType.GRANTED, EventType.CLOCKS_CORRECTED);
    private static final List<String> VIEWERS =
            Stream.concat(MixedPlay.GUESTS.stream(), Stream.of(SPECTATOR)).toList();

    private final Map<String, Follower> followers = new HashMap<>();
    private final Set<String> dealt = new HashSet<>();
    private final MixedPlay play;
    private final Table table;
    private int commitsRead;
    private Room folded;

    MixedInvariants(MixedPlay play) {
        this.play = play;
        this.table = play.table();
        this.folded = table.created();
    }

    /** Those that a spectator has been sent. */
    List<JsonNode> events(String type) {
        return followers.get(SPECTATOR).messages(type);
    }

    void check() {
        readNewCommits();
        VIEWERS.forEach(this::follow);
        theSeatsAreSound(table.room().state());
        if (table.room().state().playing()) {
            theRoundCanGoOn(table.room().state());
        }
    }

    private static void theSeatsAreSound(RoomState state) {
        assertThat(state.seated()).hasSizeLessThanOrEqualTo(state.settings().get(RoomSettings.MAX_PLAYERS));
        assertThat(state.seated()).map(Seat::name).doesNotHaveDuplicates();
        assertThat(state.members()).map(Member::guest).doesNotHaveDuplicates();
        assertThat(state.members()).map(Member::id).doesNotHaveDuplicates();
        List<Player> onTurn = state.players().stream().filter(Player::onTurn).toList();
        assertThat(onTurn).allMatch(player -> player.open() && state.playing());
        if (state.playing() && state.round().settings().get(RoundSettings.PACE).equals("turns")) {
            assertThat(onTurn).hasSize(1);
        }
    }

    private void readNewCommits() {
        List<Commit> journal = table.journal();
        journal.subList(commitsRead, journal.size()).stream()
                .flatMap(commit -> commit.changes().stream())
                .filter(change -> change.cause().startsRound())
                .map(Change::round)
                .map(Round::puzzle)
                .flatMap(puzzle -> puzzle instanceof Sequence several ? several.puzzles().stream() : Stream.of(puzzle))
                .filter(Word.class::isInstance)
                .forEach(word -> dealt.add(word.solution().written()));
        journal.subList(commitsRead, journal.size())
                .forEach(commit -> commit.changes().forEach(this::versionsFollowTheBoards));
        commitsRead = journal.size();
    }

    private void follow(String viewer) {
        Follower follower = followers.computeIfAbsent(viewer, key -> new Follower());
        List<JsonNode> all = table.receivedBy(viewer);
        List<JsonNode> fresh = all.subList(follower.messages().size(), all.size());
        if (fresh.isEmpty()) {
            return;
        }
        fresh.forEach(follower::accept);
        String text = fresh.toString();
        assertThat(play.ownWords()).noneMatch(word -> !dealt.contains(word) && text.contains('"' + word + '"'));
        JsonNode room = follower.room();
        assertThat(room).as("%s after %s", viewer, text).isEqualTo(Follower.partsOf(table.seenBy(viewer)));
        showsNoKickedName(room);
        if (table.room().state().playing()) {
            assertThat(room.get("round").propertyNames()).doesNotContain("solution", "spelling", "meaning");
            showsTheSecretOnlyOnBoards(room);
            room.get("seats")
                    .forEach(seat ->
                            showsNoMoreThanAllowed(viewer, seat.get("id").asString(), seat.path("board")));
        }
    }

    /** Within a round, a board's version grows by one exactly when play changes the board. */
    private void versionsFollowTheBoards(Change change) {
        if (!KEEPING_NO_COUNT.contains(change.cause().type())) {
            for (Seat seat : change.seats()) {
                Player before =
                        folded.state().seat(seat.guest()).map(Seat::player).orElse(null);
                if (before != null && seat.player() != null) {
                    boolean same = seat.player()
                            .withVersion(before.version())
                            .withDetails(before.details())
                            .withStanding(before.standing())
                            .equals(before);
                    assertThat(seat.player().version()).isEqualTo(before.version() + (same ? 0 : 1));
                }
            }
        }
        folded = folded.apply(change);
    }

    /** Whatever field might carry it. The three that may are checked board by board. */
    private void showsTheSecretOnlyOnBoards(JsonNode room) {
        assertThat(ON_BOARDS.matcher(room.toString()).replaceAll(""))
                .doesNotContain('"'
                        + table.room()
                                .state()
                                .round()
                                .puzzle()
                                .first()
                                .solution()
                                .solution()
                        + '"');
    }

    private void showsNoMoreThanAllowed(String viewer, String owner, JsonNode board) {
        RoomState state = table.room().state();
        Map<String, Object> settings = state.round().settings().values();
        boolean watches = state.occupied(viewer).isEmpty();
        boolean own = owner.equals(viewer) || (watches && owner.equals(Member.AUDIENCE));
        boolean seesMoves = own
                || settings.get("rivalsSee").equals("moves")
                || (watches && settings.get("audienceSees").equals("moves"))
                || state.round().wasSetBy(viewer)
                || state.seat(viewer)
                        .map(Seat::player)
                        .filter(player -> player.is(Status.SOLVED) && !board.has("past"))
                        .isPresent();
        boolean done = board.path("status").asString("").matches("solved|failed");
        List<String> hidden = new ArrayList<>();
        if (!seesMoves) {
            hidden.addAll(List.of("move", "wordsLeft"));
            hidden.add(settings.get("rivalsSee").equals("progress") ? "result" : "spelling");
        }
        if (board.has("target")) {
            assertThat(state.seat(board.get("target").asString())
                            .orElseThrow()
                            .player()
                            .deadline())
                    .isNotEqualTo(Clocks.NEVER);
        }
        if (!own) {
            hidden.addAll(List.of("pick", "puzzle"));
        }
        if (own && board.has("past")) {
            assertThat(board.propertyNames()).doesNotContain("solution", "meaning");
        } else if (!(own && done && playedWheneverTheyLike(state.round()))) {
            hidden.addAll(List.of("solution", "meaning"));
        }
        assertThat(hidden).as("%s sees %s", viewer, board).noneMatch(field -> board.findValue(field) != null);
    }

    private void theRoundCanGoOn(RoomState state) {
        Round round = state.round();
        List<Seat> open = state.seats().stream()
                .filter(seat -> seat.player() != null && seat.player().open())
                .toList();
        assertThat(open).noneMatch(seat -> seat.left() || round.wasSetBy(seat.guest()));
        if (!playedWheneverTheyLike(round)) {
            assertThat(open).anyMatch(seat -> seat.player().onTurn());
        }
        if (round.pausedAt() == null) {
            assertThat(round.clocks().nextDeadline()).isGreaterThan(table.now());
            assertThat(state.players()).allMatch(player -> player.deadline() > table.now());
        }
    }

    private static boolean playedWheneverTheyLike(Round round) {
        return round.settings().get(RoomSettings.CLUB) || round.settings().get(RoomSettings.CHALLENGE);
    }

    void finishedRoundsCanBeRead() {
        Room room = table.room();
        Reviews reviews = new Reviews(table.storage(), table.catalog(), address -> Runnable::run);
        new Results(table.storage()).all(room).forEachRemaining(result -> {
            showsNoKickedName(List.of(
                    result,
                    new Replays(table.storage())
                            .page(room, result.number(), null, room.state().owner())));
            // A word's review takes a search for each guess, which is too slow here.
            if (result.game().equals("bridge")) {
                Reviews.Review review = reviews.of(
                                room, result.number(), room.state().owner(), "anywhere")
                        .join();
                assertThat(review.boards().stream().map(Reviews.Notes::id))
                        .containsExactlyInAnyOrderElementsOf(result.boards().stream()
                                .map(RoundResult.BoardResult::id)
                                .toList());
                showsNoKickedName(review);
            }
        });
    }

    private void showsNoKickedName(Object shown) {
        if (!play.kickedNames().isEmpty()) {
            assertThat(shown.toString()).doesNotContain(play.kickedNames());
        }
    }
}
