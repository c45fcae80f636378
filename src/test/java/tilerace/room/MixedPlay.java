package tilerace.room;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.room.RiggedGames.ownWord;
import static tilerace.room.Table.ANA;
import static tilerace.room.Table.BEN;
import static tilerace.room.Table.CY;
import static tilerace.room.Table.HOST;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import tilerace.game.Skill;
import tilerace.game.wordle.Word;
import tilerace.game.wordle.deal.PutList;
import tilerace.game.wordle.deal.SetWord;
import tilerace.room.rules.Audience;
import tilerace.room.rules.Claiming;
import tilerace.room.rules.Command;
import tilerace.room.rules.Hosting;
import tilerace.room.rules.Moderation;
import tilerace.room.rules.Rounds;
import tilerace.room.rules.Seating;
import tilerace.room.rules.Teams;
import tilerace.round.Round;
import tilerace.text.Refusal;

/** Draws a room from all the settings together, and has its people do anything at any time. */
final class MixedPlay {
    static final List<String> GUESTS = List.of(HOST, ANA, BEN, CY);

    private final Random random;
    private final Table table;
    private final List<String> ownWords = new ArrayList<>();
    private final Map<String, String> kickedNames = new HashMap<>();
    private int names;

    /** Fails if the settings that were drawn conflict. Those that are {@code given} are not drawn. */
    MixedPlay(int seed, Map<String, Object> given) {
        random = new Random(seed * 7919L);
        Map<String, Object> settings = new TreeMap<>(Map.of("bridgeLength", 3, "dictionary", "any"));
        settings.putAll(MixedSettings.draw(random, 2));
        settings.put("game", random.nextInt(3) == 0 ? "bridge" : "wordle");
        settings.putAll(given);

        table = new Table(
                (String) settings.get("game"),
                RiggedGames.WORDS,
                null,
                settings.entrySet().stream()
                        .flatMap(each -> Stream.of(each.getKey(), each.getValue()))
                        .toArray());
    }

    Random random() {
        return random;
    }

    Table table() {
        return table;
    }

    /** Every word that was put on the list or set. No two are alike, and none is guessed before it is dealt. */
    List<String> ownWords() {
        return ownWords;
    }

    /** The names under which those who are kicked now were sitting. No name is typed twice. */
    Collection<String> kickedNames() {
        return kickedNames.values();
    }

    void act() {
        String guest = any(GUESTS);
        try {
            switch (random.nextInt(20)) {
                case 0, 1, 2 -> table.run(guest, new Seating.Join(newName(), null));
                case 3, 4 -> table.start();
                case 5, 6 -> passTime();
                case 7, 8, 9 -> table.run(state().host(), hostsCommand());
                case 10 -> table.run(guest, any(List.of(new Seating.Leave(), new Rounds.Resign(null))));
                case 11, 12 -> supplyWord(guest);
                case 13 ->
                    table.run(guest, new Claiming.Claim(anySeat())).run(state().host(), new Claiming.Grant(guest));
                case 14 -> kickOrUnkick(guest);
                default -> move();
            }
        } catch (Refusal refusal) {
            assertThat(refusal.message(Locale.KOREAN)).containsPattern("\\p{IsHangul}");
        }
    }

    private Command hostsCommand() {
        return any(List.of(
                new Rounds.Pause(),
                new Rounds.Resume(),
                new Rounds.Resume(),
                new Rounds.End(null),
                new Hosting.Configure(MixedSettings.draw(random, 8)),
                new Hosting.Configure(Table.fields("game", any(List.of("wordle", "bridge")))),
                new Hosting.HandOver(anySeat()),
                new Seating.AddBot(Skill.EASY),
                new Audience.AddAudience(),
                new Seating.Remove(anySeat(), true),
                new Hosting.ClearSeats(),
                new Moderation.Rename(anySeat(), newName()),
                new Teams.Assign(anySeat(), 2),
                new Teams.ShuffleTeams()));
    }

    private void passTime() {
        switch (random.nextInt(10)) {
            case 0 -> table.after(Duration.ofDays(1));
            case 1 -> table.restartAfter(Duration.ofMinutes(1));
            case 2 -> table.clockSetBy(Duration.ofHours(any(List.of(-48, -1, 1, 48))));
            case 3 ->
                table.online(
                        GUESTS.stream().filter(guest -> random.nextInt(3) == 0).toArray(String[]::new));
            default -> table.afterSeconds(random.nextInt(15));
        }
    }

    private void supplyWord(String guest) {
        if (random.nextBoolean()) {
            table.run(guest, new SetWord(newWord(), "a hint"));
        } else {
            table.run(state().host(), new PutList(List.of(ownWord(newWord(), "a meaning"), ownWord(newWord(), null))));
        }
    }

    private void kickOrUnkick(String guest) {
        if (state().hasKicked(guest)) {
            table.run(state().host(), new Moderation.Unkick(guest));
            kickedNames.remove(guest);
        } else {
            String target = random.nextBoolean() ? guest : anySeat();
            Optional<Seat> seat = state().occupied(target).filter(Seat::person);
            table.run(state().host(), new Moderation.Kick(target));
            seat.ifPresent(kicked -> kickedNames.put(target, kicked.name()));
        }
    }

    /** Bots and the audience move by the same command as people. */
    private void move() {
        List<String> onTurn = table.seen().onTurn();
        Round round = state().round();
        if (onTurn.isEmpty()) {
            table.play(anySeat(), "U");
        } else if (!(round.puzzle().first() instanceof Word)) {
            table.play(any(onTurn), any(List.of("U", "D", "U", "D", "R", "W")));
        } else {
            String mover = any(onTurn);
            table.play(mover, guess(mover, random.nextInt(4) == 0));
        }
    }

    String guess(String mover, boolean right) {
        Word word = (Word) state().round()
                .puzzle()
                .facedBy(state().seat(mover).orElseThrow().player().board());
        return right
                ? word.tiles()
                : (word.language().equals("ko") ? "ㅋ" : "z").repeat(word.tiles().length());
    }

    private String newWord() {
        return newWord(random.nextInt(4) == 0);
    }

    /** Three or nine tiles have no bundled list, and so no bots. */
    String newWord(boolean korean) {
        int number = ownWords.size();
        String word = korean
                ? "쿠" + (char) ('가' + number % 19 * 588) + (char) ('간' + number / 19 * 588)
                : "q" + (char) ('a' + number % 26) + (char) ('a' + number / 26) + any(List.of("", "xx", "xxxxxx"));
        ownWords.add(word);
        return word;
    }

    String newName() {
        return "Name " + ++names + "!";
    }

    private String anySeat() {
        return state().seats().isEmpty() ? ANA : any(state().seats()).guest();
    }

    private RoomState state() {
        return table.room().state();
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
