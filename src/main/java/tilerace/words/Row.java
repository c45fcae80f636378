package tilerace.words;

import java.util.List;

/**
 * One row of a list: a line, a record of a table, or an element of a JSON array.
 *
 * @param line where it starts, counted from 1
 * @param cells without spaces around them; empty ones keep their place, and at least one is not empty
 * @param pair whether it was written as a word and its meaning, such as {@code word - meaning}
 */
record Row(int line, String text, List<String> cells, boolean pair) {
    String cell(int column) {
        return column >= 0 && column < cells.size() ? cells.get(column) : "";
    }

    /** The cells that have a letter, which leaves out a row number or a date. */
    List<String> texts() {
        return cells.stream().filter(Cells::hasLetters).toList();
    }

    String firstText() {
        return cells.stream().filter(Cells::hasLetters).findFirst().orElse("");
    }

    boolean isLoneCell() {
        return cells.stream().filter(cell -> !cell.isEmpty()).limit(2).count() == 1;
    }

    boolean numbered() {
        return Cells.startsWithNumber(
                cells.stream().filter(cell -> !cell.isEmpty()).findFirst().orElse(""));
    }
}
