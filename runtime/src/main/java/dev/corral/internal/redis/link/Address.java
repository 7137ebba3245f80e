package dev.corral.internal.redis.link;

import static java.util.Objects.requireNonNull;

import org.springframework.data.redis.connection.RedisNode;

/** Where one server listens. */
record Address(String host, int port) {
    static Address of(RedisNode node) {
        return new Address(requireNonNull(node.getHost()), requireNonNull(node.getPort()));
    }

    /** An address that this server reported. Servers leave out the host to mean their own. */
    Address peer(String peerHost, int peerPort) {
        return new Address(peerHost.isEmpty() ? host : peerHost, peerPort);
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
