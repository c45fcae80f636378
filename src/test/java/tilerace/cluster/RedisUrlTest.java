package tilerace.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lettuce.core.RedisURI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RedisUrlTest {
    @ParameterizedTest
    @CsvSource(delimiter = ' ', nullValues = "-", textBlock = """
            redis://bus bus 6379 - -
            redis://:pass@bus:7000 bus 7000 - pass
            redis://pass@bus bus 6379 - pass
            redis://:a#b@c/d?e:f@bus:7000/2 bus 7000 - a#b@c/d?e:f
            redis://:a%40b+c%zz%@bus bus 6379 - a@b+c%zz%
            rediss://ana:pass@bus:7000?timeout=2s bus 7000 ana pass
            redis://:pass@[::1]:7000 [::1] 7000 - pass
            """)
    void thePasswordIsReadAsItWasPasted(String url, String host, int port, String user, String password) {
        RedisURI address = RedisUrl.parse(url);
        var credentials = address.getCredentialsProvider().resolveCredentials().block();

        assertThat(address.getHost()).isEqualTo(host);
        assertThat(address.getPort()).isEqualTo(port);
        assertThat(address.isSsl()).isEqualTo(url.startsWith("rediss"));
        assertThat(credentials.getUsername()).isEqualTo(user);
        assertThat(credentials.getPassword()).isEqualTo(password == null ? null : password.toCharArray());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bus:6379",
                "redis://:password",
                "redis://ana:password",
                "redis://:password@",
                "http://bus",
                "redis://my_bus:7000",
                "redis-sentinel://bus:26379#main"
            })
    void anyOtherFormIsRefused(String url) {
        assertThatThrownBy(() -> RedisUrl.parse(url)).isInstanceOf(IllegalArgumentException.class);
    }
}
