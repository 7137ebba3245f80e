package dev.corral.internal.redis.link;

import static java.util.Objects.requireNonNull;

import io.lettuce.core.cluster.SlotHash;
import io.lettuce.core.protocol.CommandType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.RedisSentinelConfiguration;

/**
 * Asks the sentinels, or the Cluster's nodes, which primary owns each slot. Sentinel has one slot. It stays with one of
 * these guides while all is well, and takes them in turn otherwise. Used on the I/O thread.
 */
final class Directory {
    // A primary that Sentinel replaced goes on taking writes for seconds, while a Cluster node redirects at once.
    private static final long SENTINEL_PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long CLUSTER_PERIOD_NANOS = TimeUnit.SECONDS.toNanos(60);
    private static final long HURRIED_PERIOD_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final RedisEndpoint endpoint;
    private final @Nullable String primaryName;
    private final Connector connector;
    private final Consumer<@Nullable Address[]> onOwners;
    private final Consumer<Fault> onFailure;
    private List<Address> guides;
    private int turn;
    private @Nullable Connection connection;
    private boolean asking;
    private boolean hurried;
    private boolean doubted;
    private long askedNanos = System.nanoTime() - CLUSTER_PERIOD_NANOS;

    Directory(
            RedisEndpoint endpoint,
            Connector connector,
            Consumer<@Nullable Address[]> onOwners,
            Consumer<Fault> onFailure) {
        this.endpoint = endpoint;
        this.primaryName = endpoint.configuration() instanceof RedisSentinelConfiguration sentinel
                ? requireNonNull(sentinel.getMaster()).getName()
                : null;
        this.connector = connector;
        this.onOwners = onOwners;
        this.onFailure = onFailure;
        this.guides = endpoint.seeds();
    }

    /** There is reason to think that the last answer is out of date. */
    void hurry() {
        hurried = true;
    }

    /** A primary has lost its peers, so the next answer should come from another guide. */
    void doubt() {
        doubted = true;
        hurry();
    }

    void tick(long now, boolean primaryIsDown) {
        long usual = primaryName == null ? CLUSTER_PERIOD_NANOS : SENTINEL_PERIOD_NANOS;
        if (!asking && now - askedNanos >= (hurried || primaryIsDown ? HURRIED_PERIOD_NANOS : usual)) {
            asking = true;
            hurried = false;
            if ((primaryIsDown || doubted) && connection != null) {
                // This guide may be cut off from the others, and never hear of the failover.
                nextGuide();
            }
            doubted = false;
            ask(new ArrayList<>());
        }
    }

    private void ask(List<Fault> faults) {
        if (connection == null || !connection.isOpen()) {
            connector.connectToGuide(
                    guides.get(turn % guides.size()),
                    fresh -> {
                        connection = fresh;
                        query(fresh, faults);
                    },
                    fault -> failed(fault, faults));
        } else {
            query(connection, faults);
        }
    }

    private void query(Connection guide, List<Fault> faults) {
        if (primaryName == null) {
            guide.ask((exchange, reply) -> answer(guide.address(), reply, faults), CommandType.CLUSTER, "SLOTS");
        } else {
            guide.ask(
                    (exchange, reply) -> answer(guide.address(), reply, faults),
                    CommandType.SENTINEL,
                    "GET-MASTER-ADDR-BY-NAME",
                    primaryName);
        }
    }

    private void answer(Address guide, @Nullable Object reply, List<Fault> faults) {
        if (reply instanceof List<?> list && !list.isEmpty()) {
            done();
            onOwners.accept(primaryName == null ? slotOwners(guide, list) : new Address[] {primary(guide, list)});
        } else if (reply instanceof Fault fault) {
            failed(fault, faults);
        } else if (primaryName == null) {
            failed(Fault.outage(guide, "knows of no slots"), faults);
        } else {
            failed(Fault.mistake(guide, "monitors no primary named '" + primaryName + "'. Correct the name"), faults);
        }
    }

    private void failed(Fault fault, List<Fault> faults) {
        faults.add(fault);
        nextGuide();
        if (faults.size() < guides.size()) {
            ask(faults);
        } else {
            done();
            hurry();
            onFailure.accept(
                    faults.stream().filter(Fault::isMistake).findFirst().orElse(fault));
        }
    }

    private void nextGuide() {
        turn = (turn + 1) % guides.size();
        if (connection != null) {
            connection.close();
            connection = null;
        }
    }

    private void done() {
        asking = false;
        askedNanos = System.nanoTime();
    }

    private static Address primary(Address guide, List<?> hostAndPort) {
        return guide.peer(ReplyOutput.text(hostAndPort.get(0)), Integer.parseInt(ReplyOutput.text(hostAndPort.get(1))));
    }

    /** Each range lists its first slot, its last slot, its primary and then its replicas. */
    private @Nullable Address[] slotOwners(Address guide, List<?> ranges) {
        @Nullable Address[] owners = new Address[SlotHash.SLOT_COUNT];
        Set<Address> known = new LinkedHashSet<>(endpoint.seeds());
        for (Object element : ranges) {
            List<?> range = (List<?>) element;
            List<Address> servers = range.stream()
                    .skip(2)
                    .map(server -> (List<?>) server)
                    .map(server -> guide.peer(ReplyOutput.text(server.get(0)), number(server, 1)))
                    .toList();
            Arrays.fill(owners, number(range, 0), number(range, 1) + 1, servers.get(0));
            known.addAll(servers);
        }
        guides = List.copyOf(known);
        return owners;
    }

    private static int number(List<?> list, int index) {
        return ((Long) requireNonNull(list.get(index))).intValue();
    }
}
