package tilerace.teaching;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tilerace.game.wordle.WordSettings;
import tilerace.game.wordle.deal.OwnWord;
import tilerace.game.wordle.deal.PutList;
import tilerace.limit.StorageQuota;
import tilerace.room.Room;
import tilerace.room.RoomSettings;
import tilerace.room.live.RoomManager;
import tilerace.room.rules.Command;
import tilerace.room.rules.Pupils;
import tilerace.room.rules.Rounds;
import tilerace.text.ErrorCode;
import tilerace.text.Names;
import tilerace.text.RudeWords;
import tilerace.words.Choices;
import tilerace.words.RoomList;
import tools.jackson.databind.json.JsonMapper;

/** Makes a room for a lesson or for homework from a saved list and a saved class. It blocks. */
@Component
public record Lessons(Library library, TeacherRooms teacherRooms, RoomManager rooms, StorageQuota quota) {
    private static final Map<String, Object> FOR_A_CLASS = Map.of(
            "game",
            "wordle",
            "word",
            "list",
            "hints",
            true,
            "rankBy",
            "tries",
            "accents",
            true,
            "familyFriendly",
            true,
            "maxPlayers",
            50);
    private static final JsonMapper JSON = new JsonMapper();

    /** @param settings laid over those that a class starts with */
    public record Order(String listId, @Nullable String classId, Map<String, @Nullable Object> settings) {}

    /** Returns the room's code. A challenge is started, so nobody has to be online. */
    public String open(String guest, String address, Order order) {
        quota.requireLeft(address);
        SavedList list = library.list(guest, order.listId());
        SavedClass pupils = order.classId() == null
                ? null
                : library.findClass(guest, order.classId())
                        .orElseThrow(ErrorCode.NOT_FOUND.because("savedClass")::refusal);

        Map<String, @Nullable Object> settings = new HashMap<>(FOR_A_CLASS);
        settings.put("language", list.language());
        settings.put("title", title(list, pupils));
        settings.putAll(order.settings());
        Room room = rooms.create(guest, settings).join();
        try {
            // Read like any upload, so a room never holds what its own route would refuse.
            byte[] words = ("\uFEFF" + JSON.writeValueAsString(list.words())).getBytes(UTF_8);
            RoomList read = RoomList.read(
                    words, Choices.NONE, WordSettings.alphabet(room.state().settings()));
            submit(room, address, new PutList(read.words()));
            if (pupils != null) {
                submit(room, address, new Pupils.PutRoster(pupils.pupils()));
            }
            if (room.state().settings().get(RoomSettings.CHALLENGE)) {
                submit(room, address, new Rounds.Start());
            }
            teacherRooms.record(guest, room.code(), list.id(), order.classId());
            return room.code();
        } catch (RuntimeException failure) {
            rooms.delete(room.code()).join();
            throw failure;
        }
    }

    private void submit(Room room, String address, Command command) {
        rooms.runAsOwner(room, quota.charging(address, room.code(), command));
    }

    /** Pupils see it, so it leaves out a list's name that has one of the words in it. */
    private static @Nullable String title(SavedList list, @Nullable SavedClass pupils) {
        String name = list.name().toLowerCase(Locale.ROOT);
        boolean spoils =
                list.words().stream().map(OwnWord::word).anyMatch(word -> name.contains(word.toLowerCase(Locale.ROOT)));
        String title = Stream.concat(
                        Stream.ofNullable(pupils).map(SavedClass::name),
                        Stream.of(list.name()).filter(unused -> !spoils))
                .filter(part -> !RudeWords.in(part))
                .collect(Collectors.joining(" · "));
        return title.isEmpty() ? null : Names.cutToTitle(title);
    }
}
