package dev.corral.internal.redis.link;

import dev.corral.internal.support.QuietLog;
import io.lettuce.core.cluster.SlotHash;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.RedisClusterConfiguration;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;

/**
 * Takes each request to the node that owns its slot; without Cluster there is one slot. Lettuce's Cluster client would
 * hide the nodes, and each needs its own batches, breaker and clock. Any thread may read it; the I/O thread changes it.
 */
final class Router implements Node.Routes {
    private static final Pattern REDIRECT = Pattern.compile("(MOVED|ASK) (\\d+) (.*):(\\d+)");
    private static final int PROMPT_RETRIES = 3;
    private static final long RETRY_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private final RedisEndpoint endpoint;
    private final boolean clustered;
    private final Connector connector;
    private final Admission admission;
    private final String channel;
    private final Outbox outbox;
    private final @Nullable Directory directory;
    private final Breaker discovery;
    private final AtomicReferenceArray<@Nullable Node> owners;
    private final Map<Address, Node> nodes = new ConcurrentHashMap<>();
    private final QuietLog refusals = new QuietLog(RedisLink.class);

    Router(RedisEndpoint endpoint, Connector connector, String namespace, String channel, boolean holdsLocks) {
        this.endpoint = endpoint;
        this.clustered = endpoint.configuration() instanceof RedisClusterConfiguration;
        this.connector = connector;
        this.admission = new Admission(namespace, channel, clustered, holdsLocks);
        this.channel = channel;
        this.outbox = new Outbox(endpoint, connector, this::route, this::flush);
        this.discovery = new Breaker(endpoint);
        this.owners = new AtomicReferenceArray<>(clustered ? SlotHash.SLOT_COUNT : 1);
        if (endpoint.configuration() instanceof RedisStandaloneConfiguration) {
            this.directory = null;
            assign(endpoint.seeds().toArray(Address[]::new));
        } else {
            this.directory = new Directory(endpoint, connector, this::assign, this::directoryFailed);
        }
    }

    Outbox outbox() {
        return outbox;
    }

    boolean clustered() {
        return clustered;
    }

    @Nullable
    Node owner(int slot) {
        return owners.get(slot);
    }

    /** Why commands for this slot fail at once; null if they do not. */
    @Nullable
    Fault fault(int slot) {
        Node node = owners.get(slot);
        return node == null ? noOwner() : node.breaker.fault();
    }

    /** Why breakers are open. */
    Stream<Fault> faults() {
        return nodes.isEmpty()
                ? Stream.of(noOwner())
                : nodes.values().stream().map(node -> node.breaker.fault()).filter(Objects::nonNull);
    }

    /** Completes when every node has been tried once. */
    CompletableFuture<Void> firstOutcome() {
        return discovery
                .firstOutcome()
                .thenCompose(found -> CompletableFuture.allOf(nodes.values().stream()
                        .map(node -> node.breaker.firstOutcome())
                        .toArray(CompletableFuture<?>[]::new)));
    }

    /** The connections that take commands now. */
    List<Connection> connections() {
        return nodes.values().stream()
                .map(Node::connection)
                .filter(Objects::nonNull)
                .toList();
    }

    void tick(long now) {
        nodes.values().forEach(node -> node.tick(now));
        if (directory != null) {
            directory.tick(now, faults().findAny().isPresent());
        }
    }

    @Override
    public void retry(Request request) {
        request.asking = false;
        resend(request, () -> route(request));
    }

    @Override
    public boolean follow(Address from, Batch batch, String error) {
        Matcher redirect = REDIRECT.matcher(error);
        if (!clustered || !(redirect.matches() || error.startsWith("TRYAGAIN"))) {
            return false;
        }
        if (error.startsWith("MOVED")) {
            owners.set(Integer.parseInt(redirect.group(2)), node(target(from, redirect)));
            hurryDirectory();
        }
        for (Request request : batch.requests) {
            request.alone |= !error.startsWith("MOVED");
            // An ASK for a merged command may be true of only some of its keys.
            if (error.startsWith("ASK") && batch.requests.size() == 1) {
                request.asking = true;
                resend(request, () -> node(target(from, redirect)).add(request));
            } else {
                retry(request);
            }
        }
        return true;
    }

    @Override
    public void refused(Fault fault) {
        refusals.warn("{}", fault.message());
        if (directory != null && fault.kind() == Fault.Kind.CUT_OFF) {
            directory.doubt();
        } else if (!fault.isMistake()) {
            hurryDirectory();
        }
    }

    @Override
    public void idle() {
        outbox.answered();
    }

    /** The request's deadline bounds its retries. */
    private void resend(Request request, Runnable enqueue) {
        if (request.ended()) {
            return;
        }
        Runnable now = () -> {
            enqueue.run();
            outbox.wake();
        };
        if (++request.retries <= PROMPT_RETRIES) {
            now.run();
        } else {
            connector.after(RETRY_PAUSE_NANOS, now);
        }
    }

    private void route(Request request) {
        Node node = owners.get(request.slot);
        if (node == null) {
            request.fail(noOwner());
        } else {
            node.add(request);
        }
    }

    private boolean flush() {
        boolean sent = false;
        for (Node node : nodes.values()) {
            sent |= node.flush();
        }
        return sent;
    }

    private void assign(@Nullable Address[] addresses) {
        for (int slot = 0; slot < addresses.length; slot++) {
            Address address = addresses[slot];
            owners.set(slot, address == null ? null : node(address));
        }
        Set<@Nullable Address> kept = new HashSet<>(Arrays.asList(addresses));
        for (Node node : List.copyOf(nodes.values())) {
            if (!kept.contains(node.address)) {
                nodes.remove(node.address);
                node.retire();
            }
        }
        if (kept.contains(null)) {
            hurryDirectory();
        }
        discovery.close();
    }

    private void directoryFailed(Fault fault) {
        if (nodes.isEmpty()) {
            discovery.open(fault);
        } else {
            refusals.warn("{} Corral keeps to the primaries that it knows.", fault.message());
        }
    }

    private void hurryDirectory() {
        if (directory != null) {
            directory.hurry();
        }
    }

    private Fault noOwner() {
        Fault fault = discovery.fault();
        return fault != null ? fault : Fault.outage(endpoint, "has no known primary for this key");
    }

    private Node node(Address address) {
        return nodes.computeIfAbsent(address, key -> new Node(key, connector, admission, channel, this));
    }

    private static Address target(Address from, Matcher redirect) {
        return from.peer(redirect.group(3), Integer.parseInt(redirect.group(4)));
    }
}
