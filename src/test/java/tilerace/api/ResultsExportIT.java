package tilerace.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URLConnection;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tilerace.testkit.JarServer;
import tilerace.testkit.Stomp;
import tilerace.testkit.TestServer;

class ResultsExportIT {
    private static final int PLAYERS = 100;
    private static final int ROUNDS = 250;

    @Test
    void theHostAloneExports250RoundsOfAHundredFromASmallHeap() throws IOException {
        try (JarServer server = new JarServer(TestServer.NO_RATE_LIMITS).withJavaOptions("-Xmx128m")) {
            server.start();
            Stomp host = server.newGuest();
            String code = server.http()
                    .createRoom(
                            host.guest(),
                            "game",
                            "wordle",
                            "maxPlayers",
                            PLAYERS,
                            "countdownSeconds",
                            0,
                            "dictionary",
                            "any");
            playOneRound(server, host, code);
            String path = "/api/rooms/" + code + "/results.csv";
            server.http().get(path).expect(401);
            server.http().as(server.http().guest()).get(path).expect(403);
            server.stop();
            repeatTheRound(server.sql());
            server.start();

            URLConnection export = server.url().resolve(path).toURL().openConnection();
            export.setRequestProperty("Authorization", "Bearer " + host.guest().token());

            assertThat(export.getContentType()).isEqualToIgnoringCase("text/csv;charset=UTF-8");
            try (BufferedReader rows = new BufferedReader(new InputStreamReader(export.getInputStream(), UTF_8))) {
                assertThat(rows.readLine()).startsWith("\uFEFFround,started,");
                assertThat(rows.lines()
                                .filter(row -> row.matches(".*,학생 \\d+,,failed,6,.*( zzzzz){5},1,.*"))
                                .count())
                        .isEqualTo(ROUNDS * PLAYERS);
            }
        }
    }

    private static void playOneRound(TestServer server, Stomp host, String code) {
        List<Stomp> pupils = Stream.generate(server::newGuest).limit(PLAYERS).toList();
        pupils.forEach(pupil -> pupil.command(code, "join", "name", "학생 " + pupils.indexOf(pupil))
                .accepted());
        host.command(code, "start").accepted();
        for (int guess = 0; guess < 6; guess++) {
            pupils.forEach(pupil -> pupil.command(code, "move", "move", "zzzzz").accepted());
        }
    }

    /** Copies the commits that started and ended it, which is far quicker than playing. */
    private static void repeatTheRound(JdbcClient sql) {
        sql.sql("""
        WITH RECURSIVE later(round) AS (SELECT 2 UNION ALL SELECT round + 1 FROM later WHERE round < ?),
        head(last) AS (SELECT max(position) FROM commits),
        copies AS (SELECT room, format, body, round, started_round AS starts, last + 2 * round - 2 - started_round AS place
                   FROM commits, later, head WHERE started_round = 1 OR position = last)
        INSERT INTO commits (room, position, started_round, format, body)
        SELECT room, place, starts * round, format,
               json_set(body, '$.position', place, '$.changes[#-1].round.number', round) FROM copies""").param(ROUNDS).update();
    }
}
