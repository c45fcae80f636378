package tilerace.guest;

import jakarta.servlet.http.HttpServletRequest;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.InetAddressPattern;
import org.eclipse.jetty.util.InetAddressSet;

/** Says which address a request counts against. Anyone can write {@code X-Forwarded-For}; only a known proxy is believed. */
public final class ClientAddresses {
    // Only literals are parsed, so a header can't cause a DNS lookup.
    private static final Pattern LITERAL = Pattern.compile(
            "((25[0-5]|2[0-4]\\d|1?\\d?\\d)\\.){3}(25[0-5]|2[0-4]\\d|1?\\d?\\d)|\\[?[0-9a-fA-F]*:[0-9a-fA-F:.]+(%\\w+)?]?");
    // Some gateways, such as Azure's, add the caller's port.
    private static final Pattern WITH_PORT = Pattern.compile("^([\\d.]+|\\[.+]):\\d+$");
    private static final int IPV6_NETWORK_BYTES = 8;

    private final InetAddressSet proxies = new InetAddressSet();

    /** Each proxy is an address or a CIDR range. */
    public ClientAddresses(List<String> trustedProxies) {
        proxies.addAll(trustedProxies);
    }

    public static void requireRange(String proxy) {
        if (parse(proxy.replaceFirst("/\\d+$", "")).isEmpty()) {
            throw new IllegalArgumentException(
                    "\"" + proxy + "\" is neither an address nor a range such as 10.0.0.0/8.");
        }
        // This refuses a mask that does not fit its address.
        InetAddressPattern.from(proxy);
    }

    public String of(HttpServletRequest request) {
        return of(request.getRemoteAddr(), Collections.list(request.getHeaders("X-Forwarded-For")));
    }

    public String of(Request request) {
        return of(Request.getRemoteAddr(request), request.getHeaders().getValuesList(HttpHeader.X_FORWARDED_FOR));
    }

    /** The last hop that is not a known proxy: what comes before it is that caller's own claim. */
    public String of(String peer, List<String> forwardedFor) {
        List<String> hops = new ArrayList<>();
        forwardedFor.forEach(header -> hops.addAll(List.of(header.split(",", -1))));
        Optional<InetAddress> client = parse(peer);
        for (int hop = hops.size() - 1; hop >= 0 && client.filter(proxies).isPresent(); hop--) {
            Optional<InetAddress> earlier =
                    parse(WITH_PORT.matcher(hops.get(hop).strip()).replaceFirst("$1"));
            if (earlier.isEmpty()) {
                break;
            }
            client = earlier;
        }
        return client.map(ClientAddresses::network).orElse("unknown");
    }

    /** Whether a browser on the server's own machine sent this, with no proxy between. */
    public static boolean fromThisMachine(HttpServletRequest request) {
        return parse(request.getRemoteAddr())
                        .filter(InetAddress::isLoopbackAddress)
                        .isPresent()
                && request.getServerName().matches("localhost|127(\\.\\d+){3}|\\[?::1]?")
                && Stream.of("X-Forwarded-For", "Forwarded", "X-Real-IP")
                        .allMatch(name -> request.getHeader(name) == null);
    }

    /** One IPv6 customer has a whole /64 to choose from. */
    private static String network(InetAddress address) {
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, IPV6_NETWORK_BYTES));
    }

    /** An address from {@link #of} as people write it, for a log. */
    public static String readable(String address) {
        if (address.length() != 8) {
            return address.matches("\\p{XDigit}+") ? address.replaceAll("(.{4})", "$1:") + ":/64" : address;
        }
        int bits = HexFormat.fromHexDigits(address);
        return (bits >>> 24) + "." + (bits >> 16 & 255) + "." + (bits >> 8 & 255) + "." + (bits & 255);
    }

    private static Optional<InetAddress> parse(String text) {
        try {
            return LITERAL.matcher(text).matches() ? Optional.of(InetAddress.getByName(text)) : Optional.empty();
        } catch (UnknownHostException malformed) {
            return Optional.empty();
        }
    }
}
