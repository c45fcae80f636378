package tilerace.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tilerace.room.Commit;
import tilerace.room.Room;
import tilerace.room.live.StorageFailure;
import tilerace.testkit.Jsons;

class RowsTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("tilerace");

    /** Each line has a holder, and the names that are stored inside it. */
    private static final String STORED_NAMES = """
            Arena: puzzles ring
            Bridge: panels
            ChatAccess: banned chatKey
            ChatScores: scoredAt scores
            ChatWord: found played rows solver told word
            Crossing: panels pot revealed step
            CurrentClass: firstRound number openedAt
            Day: day
            Falls: stepsShort
            History: days words
            HostChoices: invitation settings
            Leaders: allTime stream
            Life: alone down falls gain hit origin ringPlace suddenDeath target until
            OwnWords: hostReady listAuthor listHolder listSize played waiting
            Roster: idsUsed order
            SavedDays: days
            Series: number of
            Stake: calls lives points
            Unlisting: byOperator
            Word: accents daily hint language meaning other phrase spelling tiles
            WordList: words
            Words: puzzles
            WordsLeft: wordsLeft
            all: tilerace.game.wordle.deal.History tilerace.game.wordle.deal.OwnWords
            all: tilerace.game.wordle.deal.WordList tilerace.room.CurrentClass tilerace.room.HostChoices
            all: tilerace.game.chat.ChatAccess tilerace.game.chat.ChatScores tilerace.game.chat.ChatScores$Leaders
            all: tilerace.room.Roster tilerace.room.Unlisting tilerace.room.format.SavedDays
            allTime: allTime by stream
            award: count kind
            beforeKick: details moves past status tries
            board: details moves past status tries
            by: name user
            calls: made right
            cause: by reason type
            changed: feats guest id kick name pin record renamed score skill team
            changes: at cause endedClass former gone hosts parts round seats seq settings timeline
            chatKey: owner secret
            clocks: endsAt nextAt startsAt turnEndsAt turnOpenedAt
            commit: changes position receipt
            daily: date day
            days: cutShort date language length round seats
            details: tilerace.game.bridge.Bridge$Falls tilerace.game.survival.Stake
            details: tilerace.game.wordle.WordleGame$WordsLeft
            details: tilerace.game.battle.Life
            endedClass: members was
            entry: meaning word
            falls: by millis
            feats: count kind
            former: changed feats gone guest id kick name pin record renamed score skill team
            found: by given place
            hit: by count millis
            hosts: host owner ownerLeft
            kick: FROM_SEAT SEAT_ONLY WHILE_AWAY
            member: feats guest id kick name pin record renamed score skill team
            members: feats guest id kick name pin record renamed score skill team
            moves: at move result spelling
            next: game pace
            parts: all tilerace.game.wordle.deal.History tilerace.game.wordle.deal.OwnWords
            parts: tilerace.game.wordle.deal.WordList tilerace.room.CurrentClass tilerace.room.HostChoices
            other: player spelling tiles
            parts: tilerace.game.chat.ChatAccess tilerace.game.chat.ChatScores tilerace.game.chat.ChatScores$Leaders
            parts: tilerace.room.Roster tilerace.room.Unlisting tilerace.room.format.SavedDays
            past: from moves solved until
            pauses: past since
            pick: move spelling
            player: arrival awaitedSince beforeKick board id misses onTurn pick rank standing thinkingMillis unranked version
            player: acted details
            puzzle: tilerace.game.bridge.Bridge tilerace.game.survival.Crossing tilerace.game.wordle.Word
            puzzle: tilerace.game.wordle.Words tilerace.room.CurrentClass$Withheld
            puzzle: tilerace.game.battle.Arena
            puzzle: tilerace.game.chat.ChatWord
            puzzles: accents daily hint language meaning other phrase spelling tiles
            reason: kicked left removed
            receipt: guest id seq
            receipts: byGuest
            recent: day tries
            record: bestStreak distribution firsts lastPlayedDay lastSolvedDay played recent streak
            round: clocks firstPlaysOnly next number opener over pauses puzzle schedule setter settings
            rows: by move spelling
            scores: allTime by stream
            schedule: tilerace.round.Schedule$Challenge tilerace.round.Schedule$Day tilerace.round.Schedule$Series
            seats: claims left marks member player since winnings
            settings: values
            skill: EASY HARD NORMAL
            snapshot: at code position receipts seq state timeline
            solver: name user
            stream: allTime by stream
            state: former hosts parts round seats settings
            status: FAILED FALLEN PLAYING QUIT SOLVED
            timeline: breaks downtime stepped upAt
            type: name
            waiting: entry language setter
            was: firstRound number openedAt
            winnings: award gained
            word: accents daily hint language meaning other phrase spelling tiles
            words: meaning word
            """;

    record Before(String name) {}

    record After(String name, String text, int number, boolean flag, Before part) {}

    record Holder(Object value) {}

    @Test
    void noStoredNameIsRenamedOrRemoved() {
        assertThat(namesInTheRecords())
                .as("Stored rows hold these names. Put the name back, or raise Rows.FORMAT and convert older rows.")
                .containsAll(pinnedNames());
    }

    @Test
    void everyStoredNameIsPinned() {
        assertThat(pinnedNames()).as("Add a new name to STORED_NAMES.").containsAll(namesInTheRecords());
    }

    @Test
    void anAddedComponentIsAbsentFromOlderRows() {
        assertThat(Rows.read(Rows.FORMAT, Rows.write(new Before("old")), After.class))
                .isEqualTo(new After("old", null, 0, false, null));
    }

    @Test
    void aRowOfANewerFormatIsNotRead() {
        assertThatThrownBy(() -> Rows.read(Rows.FORMAT + 1, "{}", Before.class))
                .isInstanceOf(StorageFailure.class)
                .hasMessageContaining("newer version");
    }

    /** Each as {@code holder: name}. */
    private static Set<String> pinnedNames() {
        return STORED_NAMES
                .lines()
                .map(line -> line.split(": "))
                .flatMap(line -> Stream.of(line[1].split(" ")).map(name -> line[0] + ": " + name))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Set<String> namesInTheRecords() {
        Set<String> names = new TreeSet<>();
        collect("snapshot", Room.class, names);
        collect("commit", Commit.class, names);
        return names;
    }

    private static void collect(String holder, Type type, Set<String> names) {
        if (type instanceof ParameterizedType collection) {
            Stream.of(collection.getActualTypeArguments()).forEach(element -> collect(holder, element, names));
        } else if (type instanceof Class<?> record && record.isRecord()) {
            for (RecordComponent component : record.getRecordComponents()) {
                names.add(holder + ": " + storedName(component));
                collect(storedName(component), component.getGenericType(), names);
            }
        } else if (type instanceof Class<?> open && open.isInterface()) {
            for (JavaClass kind : SOURCE.get(open).getAllSubclasses()) {
                if (!kind.isInterface()) {
                    names.add(holder + ": " + kind.getName());
                    collect(kind.getSimpleName(), kind.reflect(), names);
                }
            }
        } else if (type instanceof Class<?> choice && choice.isEnum()) {
            Stream.of(choice.getEnumConstants()).forEach(constant -> names.add(holder + ": " + storedName(constant)));
        }
    }

    private static String storedName(RecordComponent component) {
        JsonProperty renamed = component.getAccessor().getAnnotation(JsonProperty.class);
        return renamed == null ? component.getName() : renamed.value();
    }

    private static String storedName(Object constant) {
        return Jsons.parse(Rows.write(new Holder(constant))).get("value").asString();
    }
}
