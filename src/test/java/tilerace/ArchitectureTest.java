package tilerace;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The arrows of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("tilerace");

    /** The rules don't get {@code room.live}, which runs them. A bot gets no package that holds the secret. */
    @ParameterizedTest
    @CsvSource({
        "text,          ''",
        "time,          room.live",
        "game,          text",
        "game.wordle.letters, text",
        "game.wordle,   text game round game.wordle.letters",
        "game.wordle.deal, text game game.wordle game.wordle.letters round room room.mode room.rules",
        "game.battle,   text game game.wordle game.wordle.deal round room room.mode",
        "game.bridge,   text game round room.mode",
        "game.survival, text game game.bridge round room.mode",
        "game.chat,     text game game.wordle game.wordle.deal round room room.mode room.rules",
        "chat,          text time game game.wordle game.chat round room room.mode room.catalog room.rules room.live room.vote",
        "round,         game",
        "room,          text time game round",
        "room.daily,    game round room",
        "room.mode,     game round room",
        "room.format,   text game round room room.mode",
        "room.catalog,  text game round room room.mode room.format",
        "room.rules,    text time game round room room.daily room.mode room.format room.catalog",
        "room.live,     text time game round room room.daily room.rules",
        "room.vote,     text time game round room room.rules room.live",
        "view,          text time game round room room.live",
        "guest,         text",
        "limit,         text time room room.rules",
        "account,       text time game room room.rules room.live guest store",
        "store,         time game round room room.daily room.live",
        "store.backup,  store",
        "admin,         text time game room room.live guest limit store",
        "cluster,       chat room room.live room.vote store",
        "bot,           text game view",
        "review,        text game round room room.mode room.catalog room.live view",
        "stomp,         text room.live view limit",
        "stomp.command, chat text room room.catalog room.rules room.live room.vote view limit stomp",
        "stomp.topic,   text time game room room.live room.vote view limit stomp",
        "stomp.socket,  text room.live view guest limit stomp stomp.command stomp.topic",
        "api.server,    text room.live view guest limit words",
        "api,           chat game.chat text time game game.wordle game.wordle.letters game.wordle.deal round room room.daily room.catalog room.rules room.live view guest limit words review account admin teaching api.server",
        "words,         text game.wordle game.wordle.letters game.wordle.deal",
        "teaching,      text time game game.wordle game.wordle.letters game.wordle.deal room room.rules room.live limit store account words",
        "console,       text game game.wordle game.wordle.letters game.bridge words"
    })
    void aPackageKnowsOnlyThoseBelowIt(String name, String below) {
        String[] known = Stream.of((name + " " + below).strip().split(" "))
                .map(part -> "tilerace." + part)
                .toArray(String[]::new);
        var others = resideInAPackage("tilerace..")
                .and(DescribedPredicate.not(JavaClass.Predicates.resideInAnyPackage(known)));

        noClasses()
                .that()
                .resideInAPackage("tilerace." + name)
                .should()
                .dependOnClassesThat(others)
                .check(SOURCE);
    }

    @Test
    void theGeneralLayersDependOnNoGame() {
        noClasses()
                .that()
                .resideInAnyPackage("tilerace.round", "tilerace.room..", "tilerace.view")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("tilerace.game.*..")
                .check(SOURCE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"round", "room", "view"})
    void theGeneralLayersNameNoGame(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java/tilerace", folder))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(gameNamesIn(Files.readString(file))).as("%s", file).isEmpty();
            }
        }
    }

    @Test
    void aGamesNameIsFoundInCodeAndNotInComments() {
        assertThat(gameNamesIn("ownWords(\"//wordle\", Keywords.MAX_BRIDGE); // word\n/* bridge */ survival"))
                .containsExactly("Words", "wordle", "BRIDGE", "survival");
    }

    private static List<String> gameNamesIn(String source) {
        String code = source.replaceAll("(\"(?:\\\\.|[^\"\\\\\\n])*+\")|//.*|/\\*[\\s\\S]*?\\*/", "$1");
        return Stream.of(code.split("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])"))
                .filter(part -> part.matches("(?i)(word|bridge|survival|battle).*"))
                .toList();
    }

    @Test
    void onlyThePlacesThatOpenTheDataKnowTheMigration() {
        noClasses()
                .that()
                .resideOutsideOfPackage("tilerace.migration")
                .and()
                .haveNameNotMatching("tilerace\\.server\\.(Wiring|DataCommands).*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("tilerace.migration")
                .check(SOURCE);
    }

    @Test
    void theRulesAndTheTerminalKnowNothingOfSpring() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "tilerace.game..",
                        "tilerace.round",
                        "tilerace.room..",
                        "tilerace.view",
                        "tilerace.console",
                        "tilerace.words")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.springframework..")
                .check(SOURCE);
    }
}
