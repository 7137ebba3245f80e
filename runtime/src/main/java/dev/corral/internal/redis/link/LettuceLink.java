package dev.corral.internal.redis.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.corral.CorralSetupException;
import dev.corral.internal.support.QuietLog;
import dev.corral.internal.support.Signals;
import io.lettuce.core.cluster.SlotHash;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The callers' side of a link, and the tick that drives all its timeouts and recovery. */
final class LettuceLink implements RedisLink {
    private static final long LONGEST_START_NANOS = SECONDS.toNanos(20);
    private static final long LONGEST_TICK_NANOS = MILLISECONDS.toNanos(50);

    private final RedisEndpoint endpoint;
    private final long timeoutNanos;
    private final long tickNanos;
    private final Connector connector;
    private final Router router;
    private final Outbox outbox;
    private final Signals signals = new Signals();
    private final Subscription subscription;
    private final AtomicBoolean closed = new AtomicBoolean();
    private final QuietLog failures = new QuietLog(RedisLink.class);

    @SuppressWarnings("ThreadLocalUsage") // Each link holds back its own commands.
    private final ThreadLocal<@Nullable List<Request>> heldBack = new ThreadLocal<>();

    // Only the I/O thread uses these.
    private long tickedNanos = System.nanoTime();
    private boolean skippedTick;
    private boolean stopped;

    LettuceLink(RedisEndpoint endpoint, Duration timeout, String namespace, boolean holdsLocks) {
        String channel = namespace + ":signals";
        this.endpoint = endpoint;
        this.timeoutNanos = timeout.toNanos();
        this.tickNanos = Math.min(LONGEST_TICK_NANOS, timeoutNanos / 10);
        this.connector = new Connector(endpoint, timeout);
        this.router = new Router(endpoint, connector, namespace, channel, holdsLocks);
        this.outbox = router.outbox();
        this.subscription = new Subscription(connector, channel, signals, router::connections);
    }

    /** Waits for the first attempt to connect. An outage is only logged, but a mistake stops start-up. */
    void start() {
        connector.loop().execute(this::tick);
        Connector.settle(
                router.firstOutcome().thenComposeAsync(tried -> subscription.start(), connector.loop()),
                LONGEST_START_NANOS);
        Optional<Fault> mistake = router.faults().filter(Fault::isMistake).findFirst();
        if (mistake.isPresent()) {
            close();
            throw new CorralSetupException(
                    mistake.get().message(), "Correct Corral's Redis settings, or the server's.");
        }
    }

    @Override
    public CompletableFuture<byte[] @Nullable []> get(String... keys) {
        int partLength = clustered() ? 1 : ReadBatch.MOST_KEYS;
        if (keys.length > 0 && keys.length <= partLength) {
            return read(keys);
        }
        return together(() -> {
            List<CompletableFuture<byte[][]>> parts = new ArrayList<>();
            for (int from = 0; from < keys.length; from += partLength) {
                parts.add(read(Arrays.copyOfRange(keys, from, Math.min(keys.length, from + partLength))));
            }
            return concatenate(parts);
        });
    }

    @Override
    public CompletableFuture<Object> run(Script script, String[] keys, Object... arguments) {
        return send(Request.step(script, keys, arguments, keys.length == 0 ? 0 : slot(keys[0])));
    }

    @Override
    public <T> T together(Supplier<T> work) {
        if (heldBack.get() != null) {
            return work.get();
        }
        List<Request> requests = new ArrayList<>();
        heldBack.set(requests);
        try {
            return work.get();
        } finally {
            heldBack.remove();
            if (!requests.isEmpty()) {
                outbox.submit(requests);
            }
        }
    }

    @Override
    public boolean clustered() {
        return router.clustered();
    }

    @Override
    public long microsAt(String key, long nanoTime) {
        Node node = router.owner(slot(key));
        return node == null ? 0 : node.clock.microsAt(nanoTime);
    }

    @Override
    public Signals signals() {
        return signals;
    }

    @Override
    public boolean available() {
        return !closed.get() && router.faults().findAny().isEmpty();
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            Connector.settle(
                    CompletableFuture.completedFuture(outbox).thenComposeAsync(Outbox::finish, connector.loop()),
                    2 * timeoutNanos);
            Connector.settle(CompletableFuture.runAsync(this::stop, connector.loop()), 2 * timeoutNanos);
            connector.close();
        }
    }

    @Override
    public String toString() {
        return endpoint.toString();
    }

    @SuppressWarnings("unchecked") // A read's result is always an array of values.
    private CompletableFuture<byte[][]> read(String[] keys) {
        return (CompletableFuture<byte[][]>) (CompletableFuture<?>) send(Request.read(keys, slot(keys[0])));
    }

    private CompletableFuture<Object> send(Request request) {
        Fault fault = router.fault(request.slot);
        List<Request> held = heldBack.get();
        if (fault != null) {
            request.fail(fault);
        } else if (held != null) {
            held.add(request);
        } else {
            outbox.submit(List.of(request));
        }
        return request.result;
    }

    private int slot(String key) {
        return clustered() ? SlotHash.getSlot(key.getBytes(UTF_8)) : 0;
    }

    private void tick() {
        if (stopped) {
            return;
        }
        long now = System.nanoTime();
        // After a pause of this JVM the replies may be waiting unread. They get one tick before anything is judged.
        skippedTick = !skippedTick && now - tickedNanos > tickNanos + timeoutNanos / 4;
        tickedNanos = now;
        connector.after(tickNanos, this::tick);
        if (skippedTick) {
            return;
        }
        try {
            outbox.expire(now + tickNanos - timeoutNanos);
            connector.tick(now);
            router.tick(now);
            subscription.tick(now);
        } catch (RuntimeException e) {
            failures.warn("Looking after the connection to Redis at {} failed", endpoint, e);
        }
    }

    private void stop() {
        stopped = true;
        outbox.close();
        subscription.close();
    }

    /** Fails with the exception of a part itself, as a read in one part does. */
    @SuppressWarnings("FutureReturnValueIgnored") // Both outcomes reach the returned future.
    private static CompletableFuture<byte[][]> concatenate(List<CompletableFuture<byte[][]>> parts) {
        CompletableFuture<byte[][]> whole = new CompletableFuture<>();
        CompletableFuture.allOf(parts.toArray(CompletableFuture<?>[]::new)).whenComplete((done, failure) -> {
            if (failure == null) {
                whole.complete(parts.stream()
                        .flatMap(part -> Arrays.stream(part.join()))
                        .toArray(byte[][]::new));
            } else {
                whole.completeExceptionally(failure.getCause());
            }
        });
        return whole;
    }
}
