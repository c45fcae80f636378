package tilerace.api.server;

import jakarta.servlet.http.HttpServletRequest;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.http.HttpHeaders;
import tilerace.guest.ClientAddresses;

/**
 * The options that say how the server is reached.
 *
 * @param publicUrl the address for invitation links
 * @param allowedOrigins other sites whose pages may use this server
 * @param trustedProxies the addresses or CIDR ranges whose {@code X-Forwarded-For} is believed
 */
@ConfigurationProperties("tilerace")
public record SiteOptions(
        @Nullable URI publicUrl,
        @DefaultValue List<String> allowedOrigins,
        @DefaultValue List<String> trustedProxies) {
    private static final Logger LOG = LoggerFactory.getLogger(SiteOptions.class);

    public SiteOptions {
        if (publicUrl != null
                && (publicUrl.getHost() == null
                        || !String.valueOf(publicUrl.getScheme()).matches("https?"))) {
            throw new IllegalArgumentException("--tilerace.public-url must look like https://example.org/play/");
        }
        trustedProxies.forEach(ClientAddresses::requireRange);
        allowedOrigins = allowedOrigins.stream()
                .filter(site -> !site.isBlank())
                .map(SiteOptions::asOrigin)
                .toList();
    }

    private static String asOrigin(String site) {
        if (site.equals("*")) {
            LOG.warn(
                    "* in --tilerace.allowed-origins lets no page in. Name each site, such as https://friend.example.");
            return site;
        }
        return Origins.of(site)
                .orElseThrow(() -> new IllegalArgumentException(
                        "\"" + site + "\" in --tilerace.allowed-origins must look like https://friend.example"));
    }

    /** Whether a page of this origin may use the server, when it asks for it under this {@code Host}. */
    boolean admits(String pageOrigin, String host) {
        return Origins.of(pageOrigin)
                .filter(origin -> allowedOrigins.contains(origin)
                        || Origins.isAt(origin, host)
                        || (publicUrl != null && Origins.isAt(origin, publicUrl.getAuthority())))
                .isPresent();
    }

    /** The public URL, ending with a slash. */
    public Optional<String> publicRoot() {
        return Optional.ofNullable(publicUrl).map(url -> url.toString().replaceFirst("/*$", "/"));
    }

    /** An address that friends' phones can reach: the configured one, or else this machine's on its network. */
    public Optional<String> addressForFriends(@Nullable InetAddress listening, int port) {
        if (publicUrl != null) {
            return publicRoot();
        }
        Optional<InetAddress> reachable = listening == null || listening.isAnyLocalAddress()
                ? LanAddress.find()
                : Optional.of(listening)
                        .filter(address -> address instanceof Inet4Address && !address.isLoopbackAddress());
        return reachable.map(address -> "http://" + address.getHostAddress() + ":" + port + "/");
    }

    /** Behind a proxy the server itself speaks plain HTTP. A caller who lies about this only misleads themselves. */
    public boolean reachedOverTls(HttpServletRequest request) {
        return request.isSecure()
                || String.valueOf(request.getHeader("X-Forwarded-Proto")).startsWith("https")
                || String.valueOf(request.getHeader(HttpHeaders.ORIGIN)).startsWith("https://")
                || (publicUrl != null
                        && "https".equals(publicUrl.getScheme())
                        && request.getServerName().equalsIgnoreCase(publicUrl.getHost()));
    }
}
