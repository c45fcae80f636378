package tilerace.account;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tilerace.game.Settings;
import tilerace.guest.Credential;
import tilerace.room.Room;
import tilerace.room.RoomSettings;
import tilerace.text.ErrorCode;

/** The ways in which a guest's identity is moved, taken back and ended. Every method blocks. */
@Component
public final class Accounts {

    private final SignOuts signOuts;
    private final TransferLinks links;
    private final RecoveryCodes recoveryCodes;
    private final GuestDeletion deletion;

    public record Transfer(String code, long expiresAt) {}

    /**
     * @param code only when it has just been made
     * @param since when the present code began to count, if there is one
     * @param replacedAt when a replacement that is waiting will take over
     */
    public record Recovery(
            @Nullable String code,
            @Nullable Long since,
            @Nullable Long replacedAt) {}

    /** What deleting a guest would do to the rooms that they own. */
    public record Deletion(List<OwnedRoom> deleted, List<OwnedRoom> passedOn) {}

    public record OwnedRoom(String code, @Nullable String title, String game) {
        static OwnedRoom of(Room room) {
            Settings settings = room.state().settings();
            return new OwnedRoom(
                    room.code(), settings.find(RoomSettings.TITLE).orElse(null), settings.get(RoomSettings.GAME));
        }
    }

    Accounts(SignOuts signOuts, TransferLinks links, RecoveryCodes recoveryCodes, GuestDeletion deletion) {
        this.signOuts = signOuts;
        this.links = links;
        this.recoveryCodes = recoveryCodes;
        this.deletion = deletion;
    }

    /** @param transfer becomes a transfer code, so that a caller who never gets the answer is not locked out */
    public Credential reset(Credential current, @Nullable String transfer) {
        if (transfer != null && SecretCodes.plain(transfer).length() < SecretCodes.LENGTH) {
            throw ErrorCode.BAD_REQUEST.because("transfer").refusal(SecretCodes.LENGTH);
        }
        recoveryCodes.cancelReplacement(current.guest());
        Credential next = signOuts.reset(current);
        if (transfer != null) {
            links.add(transfer, next);
        }
        return next;
    }

    public Transfer newTransfer(Credential maker) {
        String code = SecretCodes.plain(SecretCodes.fresh());
        return new Transfer(code, links.add(code, maker));
    }

    public Credential transfer(String code) {
        return links.use(code);
    }

    public Recovery recovery(String guest) {
        return recoveryCodes.status(guest);
    }

    public Recovery newRecoveryCode(String guest, @Nullable String current) {
        String code = SecretCodes.fresh();
        recoveryCodes.put(guest, code, current);
        Recovery status = recoveryCodes.status(guest);
        return new Recovery(code, status.since(), status.replacedAt());
    }

    public Credential recover(String code) {
        String guest = recoveryCodes.guestOf(code);
        long generation = signOuts.stored(guest);
        if (generation == SignOuts.DELETED) {
            throw ErrorCode.BAD_CODE.because("recovery").refusal();
        }
        return reset(new Credential(guest, generation), null);
    }

    public Deletion deletion(String guest) {
        return deletion.preview(guest);
    }

    public void delete(Credential current) {
        signOuts.delete(current);
        deletion.erase(current.guest());
    }
}
