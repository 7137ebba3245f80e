package dev.corral.testkit;

import java.util.List;

record StandaloneTopology(RedisServer server) implements Topology {
    @Override
    public String uri() {
        return server.uri();
    }

    @Override
    public List<RedisServer> primaries() {
        return List.of(server);
    }

    @Override
    public void close() {
        server.close();
    }
}
