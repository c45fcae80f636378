package tilerace.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.UnknownHostException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerTest {
    @ParameterizedTest
    @CsvSource({
        "0.0.0.0, localhost",
        "::, localhost",
        "127.0.0.1, localhost",
        "192.0.2.7, 192.0.2.7",
        "2001:db8::7, [2001:db8:0:0:0:0:0:7]"
    })
    void theAddressThatIsPrintedCanStandInAUrl(String listening, String host) throws UnknownHostException {
        assertThat(Server.hostInUrl(InetAddress.getByName(listening))).isEqualTo(host);
    }
}
