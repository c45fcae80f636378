package tilerace.review;

import java.io.IOException;
import java.io.Writer;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Iterator;
import java.util.Locale;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import tilerace.text.Keywords;

/** Writes results as a table that a spreadsheet opens. */
public final class ResultsCsv {
    private static final CSVFormat FORMAT = CSVFormat.DEFAULT
            .builder()
            .setHeader("round,started,game,solution,player,team,status,tries,seconds,rank,points,moves".split(","))
            .get();
    // Without it, Excel reads the file in the system's own encoding.
    private static final char BYTE_ORDER_MARK = '\uFEFF';
    // Spreadsheets take this for a date, and ISO's T and offset for text.
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);
    // Korean and Japanese Excel also start a formula with the full-width signs.
    private static final Pattern FORMULA = Pattern.compile("[=+@＝＋－＠\\t\\r-]");

    private ResultsCsv() {}

    /** The writer must encode as UTF-8. Times are in the given zone. */
    public static void write(Iterator<RoundResult> rounds, ZoneId zone, Writer out) throws IOException {
        out.write(BYTE_ORDER_MARK);
        CSVPrinter table = FORMAT.print(out);
        while (rounds.hasNext()) {
            RoundResult round = rounds.next();
            String started = TIME.format(Instant.ofEpochMilli(round.started()).atZone(zone));
            for (RoundResult.BoardResult board : round.boards()) {
                table.printRecord(
                        round.number(),
                        started,
                        round.game(),
                        text(round.solution()),
                        text(board.name()),
                        board.team(),
                        Keywords.of(board.status()),
                        board.tries(),
                        board.seconds(),
                        board.rank(),
                        board.points(),
                        text(String.join(" ", board.moves())));
            }
        }
        table.flush();
    }

    private static String text(String cell) {
        return FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell;
    }
}
