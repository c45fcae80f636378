import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Maven runs this to write static/licences.txt: the project's licence, and the notices of all that the jar bundles. Its
 * arguments are the folder of classes and the runtime class path. A library with no notice fails the build.
 */
final class WriteLicences {
    private static final Pattern NOTICE = Pattern.compile("(?i)(.*[/-])?(licen[cs]e|notice)(\\.(txt|md|zentus))?");
    private static final Path SUPPLIED = Path.of("src/main/licences");
    // The server names no encoding for a static text file, so this tells the browser.
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final Map<String, List<String>> ownersByText = new LinkedHashMap<>();

    public static void main(String[] arguments) throws IOException {
        Path classes = Path.of(arguments[0]);
        WriteLicences licences = new WriteLicences();
        licences.add("Tilerace", Files.readString(Path.of("LICENSE")));
        try (Stream<Path> files = Files.walk(classes.resolve("tilerace"))) {
            for (Path notice :
                    files.filter(file -> file.endsWith("NOTICE.txt")).sorted().toList()) {
                licences.add("The data in " + classes.relativize(notice.getParent()), Files.readString(notice));
            }
        }
        // A build with -Dweb.skip has no pages.
        if (Files.exists(classes.resolve("static/index.html"))) {
            licences.add(
                    "The pages' libraries and typeface",
                    Files.readString(classes.resolve("static/licences/packages.txt")));
        }
        for (String entry : arguments[1].split(File.pathSeparator)) {
            if (entry.endsWith(".jar")) {
                licences.addLibrary(Path.of(entry));
            }
        }
        Files.writeString(Files.createDirectories(classes.resolve("static")).resolve("licences.txt"), licences.text());
    }

    private void addLibrary(Path jar) throws IOException {
        String name = jar.getFileName().toString().replaceFirst("\\.jar$", "");
        List<String> texts = noticesIn(jar);
        for (String text : texts.isEmpty() ? List.of(suppliedFor(name)) : texts) {
            add(name, text);
        }
    }

    private static List<String> noticesIn(Path jar) throws IOException {
        List<String> texts = new ArrayList<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (NOTICE.matcher(entry.getName()).matches()) {
                    texts.add(new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
                }
            }
        }
        return texts;
    }

    /** For a jar that carries no notice: the file whose name starts the jar's. */
    private static String suppliedFor(String name) throws IOException {
        try (Stream<Path> files = Files.list(SUPPLIED)) {
            return Files.readString(files.filter(file ->
                            name.startsWith(file.getFileName().toString().replace(".txt", "")))
                    .findFirst()
                    .orElseThrow(
                            () -> new IOException(name + " carries no licence. Add its notice to " + SUPPLIED + ".")));
        }
    }

    /** Many libraries carry the same text, which is written once. */
    private void add(String owner, String text) {
        List<String> owners =
                ownersByText.computeIfAbsent(text.replace("\r", "").strip(), key -> new ArrayList<>());
        if (!owners.contains(owner)) {
            owners.add(owner);
        }
    }

    private String text() {
        String rule = "=".repeat(79);
        StringBuilder all = new StringBuilder(BYTE_ORDER_MARK);
        ownersByText.forEach((text, owners) ->
                all.append(String.join("\n", rule, String.join("\n", owners), rule, "", text, "", "", "")));
        return all.toString();
    }
}
