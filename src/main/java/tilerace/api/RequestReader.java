package tilerace.api;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import tilerace.admin.NewRooms;
import tilerace.admin.OperatorKeys;
import tilerace.api.server.BodyReader;
import tilerace.guest.ClientAddresses;
import tilerace.guest.Credential;
import tilerace.guest.Tokens;
import tilerace.limit.RateLimits;
import tilerace.room.Room;
import tilerace.room.live.RoomManager;
import tilerace.text.ErrorCode;
import tilerace.text.Refusal;
import tilerace.view.Json;

/** Reads who sent a request and what they ask for, within their limits. */
@Component
final class RequestReader {
    private static final int FILES_READ_AT_ONCE = 2;

    private final Semaphore reading = new Semaphore(FILES_READ_AT_ONCE, true);
    private final Tokens tokens;
    private final ClientAddresses addresses;
    private final RateLimits rateLimits;
    private final RoomManager rooms;
    private final Json json;
    private final OperatorKeys keys;
    private final NewRooms newRooms;

    RequestReader(
            Tokens tokens,
            ClientAddresses addresses,
            RateLimits rateLimits,
            RoomManager rooms,
            Json json,
            OperatorKeys keys,
            NewRooms newRooms) {
        this.tokens = tokens;
        this.addresses = addresses;
        this.rateLimits = rateLimits;
        this.rooms = rooms;
        this.json = json;
        this.keys = keys;
        this.newRooms = newRooms;
    }

    @Nullable
    String guest(HttpServletRequest request) {
        return request.getHeader(HttpHeaders.AUTHORIZATION) == null ? null : requireGuest(request);
    }

    /** For what anybody may read. A page sends its token unchecked, and one that has ended must not shut it out. */
    @Nullable
    String guestIfKnown(HttpServletRequest request) {
        try {
            return guest(request);
        } catch (Refusal unknown) {
            return null;
        }
    }

    String requireGuest(HttpServletRequest request) {
        return credential(request).guest();
    }

    Credential credential(HttpServletRequest request) {
        return tokens.require(request.getHeader(HttpHeaders.AUTHORIZATION));
    }

    String address(HttpServletRequest request) {
        return addresses.of(request);
    }

    /** Every route that makes a room calls this first. It refuses one that the operator or the limits don't allow. */
    void countNewRoom(HttpServletRequest request) {
        newRooms.requireOpen();
        keys.requireHost(request.getHeader("Tilerace-Host-Key"), addresses.of(request));
        rateLimits.rooms().spend(addresses.of(request));
    }

    /** Lets the address into a room that it made, even once it has tried too many wrong codes. */
    void noteCodeAsKnown(HttpServletRequest request, String code) {
        rateLimits.roomCodes().remember(addresses.of(request), code);
    }

    Room room(HttpServletRequest request, String typedCode) {
        return rateLimits
                .roomCodes()
                .enter(addresses.of(request), typedCode, code -> rooms.readAsVisit(code, room -> room))
                .join();
    }

    /** The room, if the request comes from its host. */
    Room hostedRoom(HttpServletRequest request, String typedCode) {
        String guest = requireGuest(request);
        Room room = room(request, typedCode);
        room.state().hosts().requireHost(guest);
        return room;
    }

    /** The room, if the request comes from its owner. */
    Room ownedRoom(HttpServletRequest request, String typedCode) {
        Room room = hostedRoom(request, typedCode);
        room.state().hosts().requireOwner(requireGuest(request));
        return room;
    }

    /** Like {@link #room}, but it is no visit, since a chat app's crawler must not keep a room for ever. */
    CompletableFuture<Room> roomUnvisited(HttpServletRequest request, String typedCode) {
        return rateLimits.roomCodes().enter(addresses.of(request), typedCode, rooms::lastKnown);
    }

    /** JSON, whatever its content type says, so that a plain {@code curl -d} works. */
    Map<String, @Nullable Object> body(HttpServletRequest request) {
        byte[] body = bytes(request);
        return body.length > 0 ? json.decode(body) : Map.of();
    }

    /** A field of the body that may be left out. */
    @Nullable
    String text(HttpServletRequest request, String field) {
        Object value = body(request).get(field);
        if (value != null && !(value instanceof String)) {
            throw ErrorCode.BAD_REQUEST.because("field").refusal(field, "string");
        }
        return (String) value;
    }

    /** Reads an uploaded file. Few are read at once, because that takes many times the file's size in memory. */
    <T> T file(HttpServletRequest request, Function<byte[], T> reader) {
        rateLimits.roomShare().requireBytesLeft(addresses.of(request));
        reading.acquireUninterruptibly();
        try {
            return reader.apply(bytes(request));
        } finally {
            reading.release();
        }
    }

    byte[] bytes(HttpServletRequest request) {
        return request.getAttribute(BodyReader.BODY) instanceof byte[] body ? body : new byte[0];
    }
}
