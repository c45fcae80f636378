package tilerace;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The arrows of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("tilerace");

    /** The rules don't get {@code room.live}, which runs them. A bot gets no package that holds the secret. */
    @ParameterizedTest
    @CsvSource({
        "game,          ''",
        "round,         game",
        "room,          game round",
        "room.format,   game round room",
        "room.rules,    game round room room.format",
        "room.live,     game round room room.format room.rules",
        "view,          game round room room.format room.live",
        "guest,         game room",
        "limit,         game room room.rules",
        "store,         game round room room.format room.live",
        "migration,     game round room room.live store",
        "cluster,       room room.live store",
        "bot,           game view",
        "review,        game round room room.format room.rules room.live view",
        "stomp,         game room view limit",
        "stomp.command, game room room.rules room.live view limit stomp",
        "stomp.topic,   game room room.live view limit stomp",
        "stomp.socket,  game room view guest limit stomp stomp.command stomp.topic",
        "api.server,    game room room.live view guest limit words",
        "api,           game round room room.rules room.live view guest limit words review api.server",
        "words,         game game.wordle",
        "console,       game game.wordle game.bridge words"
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
    void aGameKnowsNoOtherGameAndNothingAboveIt() {
        slices().matching("tilerace.game.(*)..").should().notDependOnEachOther().check(SOURCE);
        noClasses()
                .that()
                .resideInAPackage("tilerace.game..")
                .should()
                .dependOnClassesThat(
                        resideInAPackage("tilerace..").and(DescribedPredicate.not(resideInAPackage("tilerace.game.."))))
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
