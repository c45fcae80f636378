package tilerace.protocol;

import static net.jqwik.api.Arbitraries.frequencyOf;
import static net.jqwik.api.Arbitraries.just;
import static net.jqwik.api.Arbitraries.maps;
import static net.jqwik.api.Arbitraries.of;
import static net.jqwik.api.Arbitraries.oneOf;

import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Tuple;
import tilerace.testkit.Jsons;

/** Input that is close enough to the protocol to get past its first checks. {@code CODE} stands for a real room. */
final class MalformedInput {
    static final List<String> COMMANDS = List.of(
            "join",
            "leave",
            "configure",
            "start",
            "move",
            "resign",
            "end",
            "kick",
            "remove",
            "addBot",
            "handOver",
            "addAudience",
            "vote",
            "react",
            "claim",
            "grant",
            "rename",
            "unkick",
            "clearSeats",
            "assign",
            "shuffleTeams",
            "pause",
            "resume",
            "setWord",
            "renewInvitation");

    private MalformedInput() {}

    static Arbitrary<String> text() {
        return oneOf(
                Arbitraries.strings().ofMaxLength(12),
                Arbitraries.strings().withChars("\0\n\r\\:,;{}'%/*-0é").ofMaxLength(6),
                of(
                        "wordle",
                        "bridge",
                        "turns",
                        "lockstep",
                        "survival",
                        "ko",
                        "사과",
                        "2026-02-30",
                        "random",
                        "Asia/Seoul",
                        "U",
                        "hello",
                        "easy",
                        "👏",
                        "x".repeat(300)));
    }

    static Arbitrary<Object> value() {
        Arbitrary<Object> plain = Arbitraries.<Object>oneOf(
                        text(),
                        Arbitraries.integers().between(-1, 30),
                        Arbitraries.bigIntegers(),
                        of(true, false, 1.5, 1e300, Long.MIN_VALUE, Integer.MAX_VALUE))
                .injectNull(0.1);
        return frequencyOf(
                Tuple.of(8, plain),
                Tuple.of(1, plain.list().ofMaxSize(2).asGeneric()),
                Tuple.of(1, maps(text(), plain).ofMaxSize(2).asGeneric()));
    }

    static Arbitrary<Map<String, Object>> settings() {
        Arbitrary<String> names = of(
                "game",
                "pace",
                "bridgeLength",
                "word",
                "zone",
                "dictionary",
                "hardMode",
                "rivalsSee",
                "rankBy",
                "countdownSeconds",
                "turnSeconds",
                "finishSeconds",
                "roundSeconds",
                "maxPlayers",
                "listed",
                "rounds",
                "pauseSeconds",
                "club",
                "seating",
                "audienceSees",
                "challenge",
                "date",
                "familyFriendly",
                "hints",
                "language",
                "lives",
                "teams",
                "title",
                "voteSeconds",
                "wordLength",
                "",
                "{0}");
        return maps(names, value()).ofMaxSize(2);
    }

    static Arbitrary<Map<String, Object>> fields() {
        Arbitrary<String> names = of(
                "name",
                "key",
                "move",
                "round",
                "version",
                "player",
                "skill",
                "emoji",
                "settings",
                "guest",
                "team",
                "word",
                "hint",
                "force",
                "keepHost");
        return maps(names, oneOf(value(), settings().asGeneric())).ofMaxSize(6);
    }

    /** JSON, JSON that is cut short, and no JSON at all. */
    static Arbitrary<String> body() {
        Arbitrary<String> json = oneOf(fields(), settings()).map(Jsons.MAPPER::writeValueAsString);
        return oneOf(
                json,
                json.map(whole -> whole.replaceFirst("^\\{\"", "{\"id\":\"x\",\"game\":\"bridge\",\"")),
                json.map(whole -> whole.substring(0, whole.length() / 2)),
                text(),
                of(
                        "[".repeat(5000),
                        "{\"id\":" + "9".repeat(5000) + "}",
                        "{\"id\":\"\\ud800\"}",
                        "{\"id\":\"y\",\"name\":\"\\udc00\"}",
                        "null",
                        "{}{}"));
    }

    static Arbitrary<String> frame() {
        Arbitrary<String> verb = frequencyOf(
                Tuple.of(6, of("SEND", "SUBSCRIBE", "UNSUBSCRIBE")),
                Tuple.of(2, of("CONNECT", "STOMP", "DISCONNECT", "MESSAGE", "ACK", "")),
                Tuple.of(1, text()));
        Arbitrary<String> header = frequencyOf(
                Tuple.of(3, of(COMMANDS).map(command -> "destination:/app/rooms/CODE/" + command)),
                Tuple.of(
                        3,
                        of(
                                "destination:/topic/rooms/CODE",
                                "destination:/topic/rooms/NOROOM",
                                "id:1",
                                "accept-version:1.1")),
                Tuple.of(
                        3,
                        Combinators.combine(
                                        of(
                                                "id",
                                                "destination",
                                                "receipt",
                                                "content-length",
                                                "content-type",
                                                "heart-beat",
                                                "accept-language",
                                                "Authorization"),
                                        oneOf(text(), of("-1", "0", "2147483647", "99999999999,1")))
                                .as((name, value) -> name + ":" + value)),
                Tuple.of(1, text()));
        return Combinators.combine(
                        verb,
                        header.list().ofMinSize(1).ofMaxSize(4),
                        oneOf(just(""), body()),
                        of("\0", "\0", "\0\n", ""))
                .as((first, headers, body, end) -> first + "\n" + String.join("\n", headers) + "\n\n" + body + end);
    }
}
