package tilerace.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.Objects;
import org.springframework.web.util.HtmlUtils;
import tilerace.game.Setting;
import tilerace.game.Status;
import tilerace.text.Messages;
import tilerace.view.BoardView;
import tilerace.view.RoomSummary;

/**
 * What a chat app shows for a link: the Open Graph tags of a page. It is made from a room's summary, which holds no
 * secret, and no hint either.
 *
 * @param picture its path below the site's root
 */
record LinkPreview(Locale language, String title, String description, String picture) {
    private static final String SITE = "Tilerace";

    static LinkPreview ofSite(Locale language) {
        return new LinkPreview(language, SITE, Messages.text(language, "preview.site"), picture("wordle"));
    }

    /** {@code host} is the summary as the room's host sees it, whose board is the one to beat. */
    static LinkPreview of(RoomSummary host) {
        Locale language = Locale.forLanguageTag(host.settings().get(Setting.LANGUAGE));
        String game = Messages.text(language, "preview.game." + host.game());
        return new LinkPreview(
                language,
                Objects.requireNonNullElseGet(host.title(), () -> untitled(host, game, language)),
                game + " · " + state(host, language),
                picture(host.game()));
    }

    static LinkPreview ofHomework(RoomSummary room) {
        Locale language = Locale.forLanguageTag(room.settings().get(Setting.LANGUAGE));
        return new LinkPreview(
                language,
                Objects.requireNonNullElse(room.title(), Messages.text(language, "preview.homework")),
                Messages.text(language, room.playing() ? "preview.homework.open" : "preview.homework.closed"),
                picture(room.game()));
    }

    private static String picture(String game) {
        return "previews/" + game + ".png";
    }

    private static String untitled(RoomSummary room, String game, Locale language) {
        if (room.challenge()) {
            return room.name() == null
                    ? Messages.text(language, "preview.challenge")
                    : Messages.text(language, "preview.challenge.from", room.name());
        }
        return room.club() ? Messages.text(language, "preview.club") : Messages.text(language, "preview.room", game);
    }

    private static String state(RoomSummary room, Locale language) {
        if (room.club()) {
            return Messages.text(
                    language,
                    room.done() == 0 ? "preview.club.fresh" : "preview.club.today",
                    room.done(),
                    room.players());
        }
        if (!room.challenge()) {
            return Messages.text(
                    language, room.playing() ? "preview.room.playing" : "preview.room.waiting", room.players());
        }
        BoardView board = room.board();
        if (!room.playing()) {
            return Messages.text(language, "preview.challenge.closed");
        }
        return board != null && board.status() == Status.SOLVED
                ? Messages.text(language, "preview.challenge.toBeat", board.tries())
                : Messages.text(language, "preview.challenge.open");
    }

    /** {@code root} is the site's absolute address, without which chat apps show no picture. */
    String tags(String root) {
        return "<title>" + escaped(title.equals(SITE) ? SITE : title + " · " + SITE) + "</title>"
                + tag("type", "website")
                + tag("site_name", SITE)
                + tag("locale", Messages.text(language, "preview.locale"))
                + tag("title", title)
                + tag("description", description)
                + tag("image", root + picture)
                + tag("image:width", "1200")
                + tag("image:height", "630")
                + "\n<meta name=\"twitter:card\" content=\"summary_large_image\">";
    }

    private static String tag(String property, String content) {
        return "\n<meta property=\"og:" + property + "\" content=\"" + escaped(content) + "\">";
    }

    private static String escaped(String text) {
        return HtmlUtils.htmlEscape(text, UTF_8.name());
    }
}
