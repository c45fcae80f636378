package tilerace.api.server;

import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Finds the address under which other devices on its own network reach this machine. */
final class LanAddress {
    private LanAddress() {}

    /** Containers and VPNs add addresses that no phone can reach, so a real adapter on a home network comes first. */
    static Optional<InetAddress> find() {
        try {
            List<InetAddress> addresses = new ArrayList<>();
            for (NetworkInterface adapter : NetworkInterface.networkInterfaces().toList()) {
                if (adapter.isUp() && !adapter.isPointToPoint() && !isVirtual(adapter)) {
                    adapter.inetAddresses().forEach(addresses::add);
                }
            }
            return addresses.stream()
                    .filter(address -> address instanceof Inet4Address
                            && !address.isLoopbackAddress()
                            && !address.isLinkLocalAddress())
                    .min(Comparator.comparing((InetAddress address) -> !address.isSiteLocalAddress())
                            .thenComparing(address -> !address.getHostAddress().startsWith("192.168.")));
        } catch (SocketException noNetwork) {
            return Optional.empty();
        }
    }

    private static boolean isVirtual(NetworkInterface adapter) {
        return adapter.getName().matches("(docker|br-|veth|virbr|vmnet|vboxnet|bridge).*")
                || String.valueOf(adapter.getDisplayName()).contains("Virtual");
    }
}
