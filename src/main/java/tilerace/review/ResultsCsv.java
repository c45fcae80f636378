package tilerace.review;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import tilerace.game.Status;
import tilerace.text.Keywords;
import tilerace.text.Messages;

/** Writes results as a table that a spreadsheet opens. */
public final class ResultsCsv {
    private static final CSVFormat FORMAT = CSVFormat.DEFAULT
            .builder()
            .setHeader(
                    "round,started,game,solution,player,team,status,tries,seconds,rank,points,moves,class,teamName,word"
                            .split(","))
            .get();
    // Without it, Excel reads the file in the system's own encoding.
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    // Spreadsheets take this for a date, and ISO's T and offset for text.
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);
    // Where a formula could start. A spreadsheet that splits at another separator ignores our quotes, and so starts a
    // cell after each of them too. Korean and Japanese Excel also take the full-width signs.
    private static final Pattern FORMULA = Pattern.compile("(?<=^|[,;\\t\\r\\n])(?=[\\s\"]*[=+@＝＋－＠-])");

    private ResultsCsv() {}

    /** The writer must encode as UTF-8. Times are in the given zone, and teams are named in the language. */
    public static void write(Iterator<RoundResult> rounds, ZoneId zone, Locale language, char separator, Writer out)
            throws IOException {
        out.write(BYTE_ORDER_MARK);
        CSVPrinter table = FORMAT.builder().setDelimiter(separator).get().print(out);
        while (rounds.hasNext()) {
            RoundResult round = rounds.next();
            String started = TIME.format(Instant.ofEpochMilli(round.started()).atZone(zone));
            for (RoundResult.BoardResult board : round.boards()) {
                List<RoundResult.WordResult> words = requireNonNullElse(
                        board.words(),
                        List.of(new RoundResult.WordResult(
                                board.status(), board.tries(), board.seconds(), board.moves())));
                for (int index = 0; index < words.size(); index++) {
                    RoundResult.WordResult word = words.get(index);
                    table.printRecord(
                            round.number(),
                            started,
                            round.game(),
                            text(
                                    round.words() == null
                                            ? requireNonNullElse(board.solution(), round.solution())
                                            : round.words().get(index).solution()),
                            text(board.name()),
                            board.team(),
                            Keywords.of(word.status()),
                            word.tries(),
                            word.seconds(),
                            board.rank(),
                            // The column then adds up to the score.
                            index == 0 ? board.points() : 0,
                            text(moves(word)),
                            round.classNumber(),
                            board.team() == null ? null : Messages.text(language, "team", "" + board.team()),
                            index + 1);
                }
            }
            for (RoundResult.Absentee pupil : requireNonNullElse(round.notStarted(), List.<RoundResult.Absentee>of())) {
                table.printRecord(rowWithoutBoard(round, started, pupil.name(), "notStarted", 0));
            }
            RoundResult.Setter setter = round.setter();
            if (setter != null) {
                table.printRecord(rowWithoutBoard(round, started, setter.name(), "setter", setter.points()));
            }
        }
        table.flush();
    }

    private static List<Object> rowWithoutBoard(
            RoundResult round, String started, String name, String status, int points) {
        return List.of(
                round.number(),
                started,
                round.game(),
                "",
                text(name),
                "",
                status,
                0,
                "",
                "",
                points,
                "",
                round.classNumber(),
                "",
                "");
    }

    private static String text(String cell) {
        return FORMULA.matcher(cell).replaceAll("'");
    }

    /** Spaces part the moves, so only one that solves keeps its own. It is the last. */
    private static String moves(RoundResult.WordResult word) {
        int solving = word.status() == Status.SOLVED ? word.moves().size() - 1 : -1;
        return IntStream.range(0, word.moves().size())
                .mapToObj(index -> word.moves().get(index).replace(" ", index == solving ? " " : ""))
                .collect(Collectors.joining(" "));
    }
}
