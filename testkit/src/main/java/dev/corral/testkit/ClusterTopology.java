package dev.corral.testkit;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A Redis Cluster of three primaries. */
public final class ClusterTopology implements Topology {
    private static final int SLOTS = 16_384;
    private static final int NODES = 3;

    private final List<RedisServer> nodes = Stream.generate(() -> RedisServer.start("--cluster-enabled", "yes"))
            .limit(NODES)
            .toList();
    private final Map<Integer, RedisServer> moved = new ConcurrentHashMap<>();

    ClusterTopology() {
        for (int i = 0; i < NODES; i++) {
            RedisServer node = nodes.get(i);
            Stream<Integer> slots = IntStream.range(0, SLOTS).boxed().filter(slot -> node.equals(ownerOf(slot)));
            node.command(Stream.concat(Stream.of("CLUSTER", "ADDSLOTS"), slots).toArray());
            node.command("CLUSTER", "SET-CONFIG-EPOCH", i + 1);
            nodes.subList(0, i).forEach(earlier -> node.command("CLUSTER", "MEET", Ports.HOST, earlier.port()));
        }
        for (RedisServer node : nodes) {
            Await.until("the cluster is up", () -> node.text("CLUSTER", "INFO").contains("cluster_state:ok"));
        }
    }

    @Override
    public String uri() {
        return nodes.stream().map(RedisServer::address).collect(joining(",", "redis-cluster://", ""));
    }

    @Override
    public List<RedisServer> primaries() {
        return nodes;
    }

    @Override
    public RedisServer nodeOf(String key) {
        return ownerOf(slotOf(key));
    }

    public int slotOf(String key) {
        return (int) nodes.get(0).number("CLUSTER", "KEYSLOT", key);
    }

    /** Moves the slot of this key, with its data, to the next node. */
    public void moveSlotOf(String key) {
        moveSlot(slotOf(key), () -> {});
    }

    /**
     * Moves a slot to the next node.
     *
     * @param midway runs when the keys have moved and the slot has not, so that clients are answered {@code ASK}
     */
    public void moveSlot(int slot, Runnable midway) {
        RedisServer from = ownerOf(slot);
        RedisServer to = nodes.get((nodes.indexOf(from) + 1) % NODES);
        String toId = to.text("CLUSTER", "MYID");
        to.command("CLUSTER", "SETSLOT", slot, "IMPORTING", from.text("CLUSTER", "MYID"));
        from.command("CLUSTER", "SETSLOT", slot, "MIGRATING", toId);
        while (from.number("CLUSTER", "COUNTKEYSINSLOT", slot) > 0) {
            for (String key : from.strings("CLUSTER", "GETKEYSINSLOT", slot, 100)) {
                from.command("MIGRATE", Ports.HOST, to.port(), key, 0, Await.TIMEOUT.toMillis());
            }
        }
        midway.run();
        Stream.concat(Stream.of(to, from), nodes.stream())
                .distinct()
                .forEach(node -> node.command("CLUSTER", "SETSLOT", slot, "NODE", toId));
        moved.put(slot, to);
        // A node that had not heard of this move would outbid nobody in the next, and the slot would end with no owner.
        Await.until(
                "the nodes agree on their epochs",
                () -> nodes.stream().map(ClusterTopology::epochs).distinct().count() == 1);
    }

    /** Each line of the reply has a node's id first and its epoch seventh. */
    private static Map<String, String> epochs(RedisServer node) {
        return node.text("CLUSTER", "NODES")
                .lines()
                .map(line -> line.split(" ", -1))
                .collect(toMap(words -> words[0], words -> words[6]));
    }

    private RedisServer ownerOf(int slot) {
        return moved.getOrDefault(slot, nodes.get(slot * NODES / SLOTS));
    }

    @Override
    public void close() {
        nodes.forEach(RedisServer::close);
    }
}
