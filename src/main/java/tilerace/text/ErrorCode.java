package tilerace.text;

import tools.jackson.databind.EnumNamingStrategies;
import tools.jackson.databind.annotation.EnumNaming;

/** The protocol's error codes. Programs depend on these names, so none is ever renamed or removed. */
@EnumNaming(EnumNamingStrategies.UpperSnakeCaseStrategy.class)
public enum ErrorCode implements Reason {
    BAD_CODE,
    BAD_MOVE,
    BAD_NAME,
    BAD_PIN,
    BAD_REQUEST,
    BAD_SETTINGS,
    BAD_WORD,
    BAD_WORD_LIST,
    DAY_OVER,
    FORBIDDEN_ORIGIN,
    HARD_MODE,
    HOST_KEY,
    INVITE_ONLY,
    KICKED,
    NAME_LOCKED,
    NAME_TAKEN,
    NOT_AUDIENCE,
    NOT_FOUND,
    NOT_HOST,
    NOT_IN_DICTIONARY,
    NOT_OWNER,
    NOT_PLAYING,
    NOT_YOUR_LIST,
    NOT_YOUR_ROUND,
    NOT_YOUR_TURN,
    NO_ROUND,
    NO_SUCH_PLAYER,
    NO_SUCH_ROOM,
    NO_SUCH_ROUND,
    NO_WORD,
    PAUSED,
    PLAYER_ONLINE,
    RATE_LIMITED,
    ROOM_FULL,
    ROUND_RUNNING,
    SEATING_LOCKED,
    STALE,
    TOO_EARLY,
    TOO_LARGE,
    UNAUTHENTICATED,
    UNAVAILABLE;

    /** With the sentence whose key is the code alone. */
    @Override
    public Refusal refusal(Object... arguments) {
        return new Refusal(this, language -> Messages.text(language, name(), arguments));
    }

    /** With the sentence whose key is the code, a dot and the cause. */
    public Reason because(String cause) {
        return arguments -> new Refusal(this, language -> Messages.text(language, name() + "." + cause, arguments));
    }
}
