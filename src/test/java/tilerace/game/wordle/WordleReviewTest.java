package tilerace.game.wordle;

import static org.assertj.core.api.Assertions.assertThat;
import static tilerace.game.Solo.CLOCK;

import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.From;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import tilerace.game.ReviewNote;
import tilerace.game.Script;
import tools.jackson.databind.json.JsonMapper;

class WordleReviewTest {
    // Small enough to work out by hand: "flame" tells all four apart, and each answer only rules out itself.
    private static final Dictionary WORDS = Dictionary.of(
            Shape.CLASSIC, List.of("fight", "light", "might", "night"), List.of("flame", "jumbo", "sight", "fudge"));
    private static final WordleGame RHYMES = new WordleGame(WORDS);

    private final Script round = new Script(RHYMES, "night", Map.of());

    private static List<GuessNote> notes(Map<String, List<ReviewNote>> review, String player) {
        return review.get(player).stream().map(GuessNote.class::cast).toList();
    }

    private List<GuessNote> anasNotes() {
        return notes(round.review(false), "ana");
    }

    @Provide
    Arbitrary<String> words() {
        return Arbitraries.of(Wordles.BUNDLED.calendar());
    }

    @Test
    void aPerfectSplitIsAllSkillAndNoLuck() {
        round.then("ana", "flame", "night");
        assertThat(anasNotes())
                .containsExactly(
                        note(1, "flame", "AAAAA", 4, 1, 1.0, "flame", 1.0, 100, 50)
                                .withLeft(List.of("night")),
                        note(2, "night", "CCCCC", 1, 1, 1.0, "night", 1.0, 100, 50));
    }

    @Test
    void aHitAndAMissOfEqualSkillDifferInLuck() {
        round.then("ana", "night").then("ben", "fight");
        // Skill is ln(5 / 3.25) / ln(5 / 2). Luck is (3 + 1/2) / 4 for the hit, and (3/2) / 4 for the miss.
        assertThat(anasNotes()).containsExactly(note(1, "night", "CCCCC", 4, 1, 2.5, "flame", 1.0, 47, 88));
        assertThat(notes(round.review(false), "ben"))
                .containsExactly(note(1, "fight", "ACCCC", 4, 3, 2.5, "flame", 1.0, 47, 38)
                        .withLeft(List.of("light", "might", "night")));
    }

    @Test
    void aGuessThatCanTellNothingHasNoSkill() {
        round.then("ana", CLOCK, "sight");
        assertThat(anasNotes())
                .containsExactly(note(2, "sight", "ACCCC", 4, 4, 4.0, "flame", 1.0, 0, 50)
                        .withLeft(List.of("fight", "light", "might", "night")));
    }

    @Test
    void onTheLastTryOnlyAPossibleAnswerIsAGoodGuess() {
        round.then("ana", CLOCK, CLOCK, CLOCK, CLOCK, CLOCK, "flame");
        round.then("ben", CLOCK, CLOCK, CLOCK, CLOCK, CLOCK, "might");
        assertThat(anasNotes().get(0)).extracting("skill", "best").containsExactly(0, "fight");
        assertThat(notes(round.review(false), "ben").get(0))
                .extracting("skill", "best")
                .containsExactly(100, "might");
    }

    @Test
    void theBestGuessIsOneThatThePlayerWasAllowed() {
        var hard = new Script(RHYMES, "night", Wordles.HARD_MODE).then("ana", "sight", "fight");
        var strict = new Script(RHYMES, "night", Map.of("dictionary", "strict")).then("ana", "fight");
        assertThat(notes(hard.review(false), "ana").get(1).skill()).isEqualTo(100);
        assertThat(notes(strict.review(false), "ana").get(0).skill()).isEqualTo(100);
    }

    @Test
    void anEverydayWordIsOfferedBesideAnObscureBestOnlyIfItIsNearlyAsGood() {
        GuessNote opening = notes(
                        new Script(Wordles.GAME, "spill", Map.of())
                                .then("ana", "mummy")
                                .review(false),
                        "ana")
                .get(0);

        assertThat(Wordles.BUNDLED.calendar()).contains(opening.everyday()).doesNotContain(opening.best());
        assertThat(opening.everydayExpected()).isBetween(opening.bestExpected(), 1.3 * opening.bestExpected());
        assertThat(opening.left()).isNull();
        assertThat(notes(round.then("ana", "jumbo").review(false), "ana").get(0))
                .extracting("best", "everyday")
                .containsExactly("flame", null);
    }

    @Test
    void aRivalsClueCountsOnlyIfItWasSharedAndCameEarlier() {
        round.then("ben", "fight").then("cho", "light").meanwhile("ana", "might");
        assertThat(notes(round.review(true), "ana").get(0).before()).isEqualTo(3);
        assertThat(notes(round.review(false), "ana").get(0).before()).isEqualTo(4);
    }

    @Test
    void aSecretThatLeftTheListIsLearnedFromItsSolver() {
        round.then("ana", "fight", "night");
        assertThat(notes(round.reviewBy(Wordles.withAnswers("fight", "light"), false), "ana"))
                .extracting(GuessNote::before)
                .containsExactly(3, 2);
    }

    @Test
    void anUnsolvedSecretThatLeftTheListStillGetsNotes() {
        round.then("ana", "fight", "light", "fudge");
        assertThat(notes(round.reviewBy(Wordles.withAnswers("hello"), false), "ana"))
                .extracting(note -> note.before() + " " + note.left())
                .containsExactly("2 [night]", "1 [night]", "1 [night]");
    }

    @Test
    void aNoteHasTheProtocolsFields() {
        round.then("ana", "night");
        assertThat(JsonMapper.shared().valueToTree(anasNotes().get(0)).propertyNames())
                .containsExactlyInAnyOrder(
                        "try move result before after expected best bestExpected skill luck".split(" "));
    }

    @Property(seed = "1", tries = 25)
    void eachGuessStartsWhereTheLastEndedAndNoneBeatsTheBest(
            @ForAll("words") String secret, @ForAll @Size(min = 1, max = 5) List<@From("words") String> guesses) {
        var script = new Script(Wordles.GAME, secret, Map.of()).then("ana", guesses.toArray(String[]::new));
        int possible = Wordles.BUNDLED.calendar().size();
        for (GuessNote note : notes(script.review(false), "ana")) {
            assertThat(note.before()).isEqualTo(possible);
            assertThat(note.after()).isBetween(1, possible);
            assertThat(note.expected()).isBetween(note.bestExpected(), (double) possible);
            assertThat(List.of(note.skill(), note.luck())).allMatch(score -> score >= 0 && score <= 100);
            possible = note.after();
        }
    }

    @Test
    void aSecretThatIsInNoListCountsAmongThePossibleWords() {
        var round = new Script(Wordles.withAnswers("spell", "crane"), "spill", Map.of("dictionary", "any"))
                .then("ana", "spoon", "spill");

        assertThat(round.review(false).get("ana"))
                .map(note -> ((GuessNote) note).before())
                .containsExactly(3, 2);
    }

    private static GuessNote note(
            int tryNumber,
            String move,
            String result,
            int before,
            int after,
            double expected,
            String best,
            double bestExpected,
            int skill,
            int luck) {
        return new GuessNote(
                tryNumber,
                move,
                result,
                before,
                after,
                expected,
                best,
                bestExpected,
                skill,
                luck,
                null,
                null,
                null,
                null,
                null);
    }
}
