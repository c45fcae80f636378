package tilerace.words;

import com.ibm.icu.util.ULocale;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** What the name at the top of a column says about it. */
enum ColumnName {
    WORDS("word words vocabulary vocab voca wordlist answers guesses palabra palabras vocabulario mot wort "
            + "단어 영단어 영어단어 낱말 어휘 표제어 단어장"),
    /** The column holds the words unless another is named so. The name of a language counts too. */
    PERHAPS_WORDS("term front question answer solution spelling expression phrase término 한글 정답 용어"),
    MEANINGS("meaning meanings definition definitions translation trans hint clue back significado definición "
            + "traducción traduction bedeutung übersetzung 뜻 의미 정의 뜻풀이 해석 번역 설명 힌트 한글뜻 우리말 우리말뜻"),
    OTHER("no nr num number id guid index rank frequency count day date week unit lesson chapter level category topic "
            + "type pos partofspeech gender article example examples sentence note notes tags pronunciation ipa audio "
            + "번호 순번 연번 날짜 단원 품사 예문 발음 비고 난이도 분류"),
    UNKNOWN("");

    private static final Pattern NO_LETTER = Pattern.compile("\\P{L}++");
    private static final Map<String, ColumnName> KNOWN = known();

    private final String names;

    ColumnName(String names) {
        this.names = names;
    }

    /** A name of several words goes by its last one, so "Spanish word" and "English meaning" are known too. */
    static ColumnName of(String cell) {
        List<String> words = NO_LETTER
                .splitAsStream(Cells.word(cell).toLowerCase(Locale.ROOT))
                .toList();
        return KNOWN.getOrDefault(
                String.join("", words), words.size() == 2 ? KNOWN.getOrDefault(words.get(1), UNKNOWN) : UNKNOWN);
    }

    boolean mayHoldWords() {
        return this == WORDS || this == PERHAPS_WORDS;
    }

    private static Map<String, ColumnName> known() {
        Map<String, ColumnName> known = new HashMap<>();
        // The languages that schools teach, each under its name in all of them.
        List<String> taught =
                List.of("en", "es", "fr", "de", "it", "pt", "ru", "ko", "ja", "zh", "la", "el", "nl", "tr");
        for (String language : taught) {
            for (String reader : taught) {
                known.put(ULocale.getDisplayLanguage(language, reader).toLowerCase(Locale.ROOT), PERHAPS_WORDS);
            }
        }
        for (ColumnName kind : List.of(WORDS, PERHAPS_WORDS, MEANINGS, OTHER)) {
            List.of(kind.names.split(" ", -1)).forEach(name -> known.put(name, kind));
        }
        return Map.copyOf(known);
    }
}
