package tilerace.round;

import java.util.List;
import tilerace.game.Setting;
import tilerace.game.Settings;

/** The settings that shape a round of any game. */
public final class RoundSettings {
    /** The catalogue of modes says which values it takes. */
    public static final Setting<String> PACE = Setting.text("pace", Race.NAME, any -> true, "");

    public static final Setting<RivalsSee> RIVALS_SEE = Setting.choice("rivalsSee", RivalsSee.RESULTS);
    public static final Setting<RankBy> RANK_BY = Setting.choice("rankBy", RankBy.TIME);
    public static final Setting<Integer> COUNTDOWN_SECONDS = Setting.number("countdownSeconds", 0, 10, 3);
    public static final Setting<Integer> TURN_SECONDS = Setting.seconds("turnSeconds", 600, 45);
    public static final Setting<Integer> FINISH_SECONDS = Setting.seconds("finishSeconds", 3600, 120);
    public static final Setting<Integer> ROUND_SECONDS = Setting.seconds("roundSeconds", 86_400, 0);

    public static final Setting<AudienceSees> AUDIENCE_SEES = Setting.choice("audienceSees", AudienceSees.RIVALS);
    public static final Setting<Integer> VOTE_SECONDS = Setting.number("voteSeconds", 2, 120, 15);
    public static final List<Setting<?>> ALL = List.of(
            RIVALS_SEE,
            RANK_BY,
            COUNTDOWN_SECONDS,
            TURN_SECONDS,
            FINISH_SECONDS,
            ROUND_SECONDS,
            AUDIENCE_SEES,
            VOTE_SECONDS);

    private RoundSettings() {}

    /** Whether players see what each other's moves came to. */
    public static boolean showsResults(Settings settings) {
        return settings.get(RIVALS_SEE).compareTo(RivalsSee.RESULTS) >= 0;
    }

    /** Whether players see each other's moves. */
    public static boolean sharesMoves(Settings settings) {
        return settings.get(RIVALS_SEE) == RivalsSee.MOVES;
    }

    public static boolean seatsArePrivate(Settings settings) {
        return settings.get(RIVALS_SEE) == RivalsSee.NOTHING;
    }
}
