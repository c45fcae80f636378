package tilerace.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;

/** Maven writes the notices, so this reads the jar that it has built. */
class LicencesIT {
    @Test
    void theJarCarriesTheProjectsLicenceAndTheNoticesOfWhatItBundles() throws IOException {
        try (ZipFile jar = new ZipFile(System.getProperty("tilerace.jar"))) {
            String own = Files.readString(Path.of("LICENSE"));

            assertThat(read(jar, "LICENSE")).isEqualTo(own);
            assertThat(read(jar, "static/licences.txt"))
                    .contains(own.lines().toList())
                    .contains("국립국어원", "Kevin Atkinson", "Shutterstock", "simple-keyboard-layouts")
                    .contains("SIL OPEN FONT LICENSE", "preact", "@stomp/stompjs", "read-excel-file")
                    .contains("\nspring-core-", "\nsqlite-jdbc-", "\njetty-server-", "UNICODE LICENSE V3")
                    .contains("TERMS AND CONDITIONS FOR USE", "Eclipse Public License - v 2.0");
        }
    }

    private static String read(ZipFile jar, String name) throws IOException {
        assertThat(jar.getEntry(name)).as(name).isNotNull();
        return new String(jar.getInputStream(jar.getEntry(name)).readAllBytes(), UTF_8);
    }
}
