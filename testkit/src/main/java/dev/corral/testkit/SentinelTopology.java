package dev.corral.testkit;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** A primary, a replica and three sentinels. */
public final class SentinelTopology implements Topology {
    /** The name under which the sentinels know the primary. */
    public static final String NAME = "corral";

    private final List<RedisServer> servers;
    private final List<RedisServer> sentinels;

    SentinelTopology() {
        RedisServer primary = RedisServer.start("--repl-diskless-sync-delay", "0");
        RedisServer replica = RedisServer.start("--repl-diskless-sync-delay", "0");
        servers = List.of(primary, replica);
        replica.command("REPLICAOF", Ports.HOST, primary.port());
        // Sentinels that start later learn of the replica at once, not at their next look ten seconds on.
        awaitReplicating(replica);
        String config = """
                sentinel monitor %1$s %2$s %3$d 2
                sentinel down-after-milliseconds %1$s 2000
                sentinel failover-timeout %1$s 5000
                """.formatted(NAME, Ports.HOST, primary.port());
        sentinels = Stream.generate(() -> RedisServer.startSentinel(config))
                .limit(3)
                .toList();
        for (RedisServer sentinel : sentinels) {
            Await.until(
                    "the sentinels know each other",
                    () -> sentinel.info("master0").endsWith("slaves=1,sentinels=3"));
        }
    }

    @Override
    public String uri() {
        return sentinels.stream().map(RedisServer::address).collect(joining(",", "redis-sentinel://", "#" + NAME));
    }

    public List<RedisServer> sentinels() {
        return sentinels;
    }

    public RedisServer primary() {
        return primaryAccordingTo(sentinels.get(0));
    }

    public RedisServer replica() {
        return servers.get(1 - servers.indexOf(primary()));
    }

    @Override
    public List<RedisServer> primaries() {
        return List.of(primary());
    }

    /** Swaps the roles. Returns when every sentinel names the new primary and the old one follows it. */
    public void failover() {
        RedisServer old = primary();
        RedisServer next = replica();
        Await.until("a sentinel agrees to fail over", this::askForFailover);
        awaitPrimary(next);
        // The sentinels would do the same, several seconds later.
        old.command("REPLICAOF", Ports.HOST, next.port());
        awaitReplicating(old);
    }

    /** Kills the primary. Returns when the sentinels have promoted the replica. */
    public void killPrimary() {
        RedisServer next = replica();
        primary().kill();
        awaitPrimary(next);
    }

    private boolean askForFailover() {
        try {
            sentinels.get(0).command("SENTINEL", "FAILOVER", NAME);
            return true;
        } catch (IllegalStateException replicaNotReady) {
            return false;
        }
    }

    private void awaitPrimary(RedisServer expected) {
        Await.until(
                "all sentinels name the new primary",
                () -> sentinels.stream().map(this::primaryAccordingTo).allMatch(expected::equals));
    }

    private RedisServer primaryAccordingTo(RedisServer sentinel) {
        String port =
                sentinel.strings("SENTINEL", "GET-MASTER-ADDR-BY-NAME", NAME).get(1);
        return servers.get(servers.get(0).port() == Integer.parseInt(port) ? 0 : 1);
    }

    private static void awaitReplicating(RedisServer replica) {
        Await.until(
                "the replica is in sync",
                () -> replica.info("master_link_status").equals("up"));
    }

    @Override
    public void close() {
        sentinels.forEach(RedisServer::close);
        servers.forEach(RedisServer::close);
    }
}
