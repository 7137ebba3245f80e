package dev.corral.internal.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.corral.RedisUnavailableException;
import dev.corral.internal.queue.QueueSettings;
import dev.corral.internal.queue.QueueStore;
import dev.corral.internal.queue.QueuedCall;
import dev.corral.internal.redis.link.RedisLink;
import dev.corral.internal.redis.link.Script;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Queues in Redis Streams, each in one Cluster slot. {@code queue/lanes.lua} has the layout. */
public final class RedisQueueStore implements QueueStore {
    private static final Script APPEND = step("append");
    private static final Script NEXT = step("next");
    private static final Script RENEW = step("renew");
    private static final Script SURVEY = step("survey");
    private static final Script DEAD_LETTERS = step("dead-letters");
    private static final Script RELEASE_DEAD = step("release-dead");

    private static final char ARRIVED = 'q';

    private final RedisLink link;
    private final String namespace;
    private final boolean vouchedFor;
    private final long onTimeMicros;
    private final Map<String, Home> homes = new ConcurrentHashMap<>();

    /** The user may vouch for a Redis that does not show its eviction policy. */
    public RedisQueueStore(RedisLink link, String namespace, boolean vouchedFor, Duration timeout) {
        // Ends before the caller's wait does, so that a call which timed out cannot land behind later ones.
        this.onTimeMicros = timeout.toMillis() * 800;
        this.link = link;
        this.namespace = namespace;
        this.vouchedFor = vouchedFor;
        link.signals().listen(ARRIVED, name -> {
            Home home = homes.get(name);
            if (home != null) {
                home.listener.run();
            }
        });
    }

    @Override
    public void onArrival(QueueSettings queue, Runnable listener) {
        homeOf(queue).listener = listener;
    }

    @Override
    public CompletableFuture<?> checkDurable(QueueSettings queue) {
        return homeOf(queue).durability.check();
    }

    @Override
    public CompletableFuture<Boolean> append(QueueSettings queue, QueuedCall call) {
        return checkDurable(queue)
                .thenCompose(durable -> run(
                        APPEND,
                        queue,
                        queue.maxBacklog(),
                        ARRIVED + queue.name(),
                        call.format(),
                        call.key(),
                        call.method(),
                        call.tenant(),
                        call.arguments(),
                        link.microsAt(homeOf(queue).keys[0], System.nanoTime()) + onTimeMicros))
                .thenApply(reply -> {
                    if ((Long) reply < 0) {
                        throw new RedisUnavailableException(
                                "Redis at " + link + " got the call too late, and did not queue it.", null);
                    }
                    return yes(reply);
                });
    }

    @Override
    public CompletableFuture<Next> next(QueueSettings queue, @Nullable Outcome last, @Nullable String token) {
        String taker = token == null ? "" : token;
        return run(
                        NEXT,
                        queue,
                        last == null ? "" : last.job().id(),
                        last == null ? "" : last.job().token(),
                        last == null ? "" : last.ending().name(),
                        last == null ? 0 : last.pauseMillis(),
                        last == null ? "" : last.error(),
                        queue.orphanWait().toMillis(),
                        taker,
                        queue.lease().toMillis())
                .thenApply(reply -> nextOf((List<?>) reply, taker));
    }

    @Override
    public CompletableFuture<Boolean> renew(QueueSettings queue, Job job) {
        return run(RENEW, queue, job.id(), job.token(), queue.lease().toMillis())
                .thenApply(RedisQueueStore::yes);
    }

    @Override
    public CompletableFuture<Survey> survey(QueueSettings queue, Collection<String> methods) {
        Object[] arguments = Stream.concat(
                        Stream.of(Long.toString(queue.orphanWait().toMillis())),
                        methods.stream().map(method -> QueuedCall.FORMAT + " " + method))
                .toArray();
        return run(SURVEY, queue, arguments).thenApply(reply -> {
            List<?> numbers = (List<?>) reply;
            return new Survey((Long) numbers.get(0), (Long) numbers.get(1), (Long) numbers.get(2));
        });
    }

    @Override
    public CompletableFuture<List<Dead>> deadLetters(QueueSettings queue, String afterId, int most) {
        return run(DEAD_LETTERS, queue, afterId, (long) most)
                .thenApply(reply -> ((List<?>) reply)
                        .stream().map(entry -> deadOf((List<?>) entry)).toList());
    }

    @Override
    public CompletableFuture<Boolean> releaseDead(QueueSettings queue, String id, boolean replay) {
        return (replay ? checkDurable(queue) : completedFuture(true))
                .thenCompose(durable -> run(RELEASE_DEAD, queue, id, replay ? ARRIVED + queue.name() : ""))
                .thenApply(RedisQueueStore::yes);
    }

    private CompletableFuture<Object> run(Script script, QueueSettings queue, Object... arguments) {
        return link.run(script, homeOf(queue).keys, arguments);
    }

    private Home homeOf(QueueSettings queue) {
        return homes.computeIfAbsent(queue.name(), Home::new);
    }

    private static Next nextOf(List<?> reply, String token) {
        Job job = reply.size() == 2
                ? null
                : new Job(
                        text(reply.get(2)),
                        token,
                        ((Long) reply.get(3)).intValue(),
                        Fields.of(reply.get(4)).call());
        return new Next(job, (Long) reply.get(0), yes(reply.get(1)));
    }

    private static Dead deadOf(List<?> entry) {
        Fields fields = Fields.of(entry.get(1));
        String queued = fields.text("queued");
        return new Dead(
                text(entry.get(0)),
                Instant.ofEpochMilli(Long.parseLong(queued.substring(0, queued.indexOf('-')))),
                Integer.parseInt(fields.text("tries")),
                fields.text("error"),
                fields.call());
    }

    private static Script step(String name) {
        return Script.load("queue/lanes.lua", "queue/" + name + ".lua");
    }

    private static boolean yes(Object reply) {
        return (Long) reply == 1;
    }

    private static String text(Object reply) {
        return new String((byte[]) reply, UTF_8);
    }

    /** What this JVM knows of one queue. */
    private final class Home {
        final String[] keys;
        final QueueDurability durability;
        volatile Runnable listener = () -> {};

        Home(String name) {
            this.keys = Stream.of("calls", "links", "heads", "dead", "methods")
                    .map(part -> namespace + ":queue:{" + name + "}:" + part)
                    .toArray(String[]::new);
            this.durability = new QueueDurability(link, name, keys, vouchedFor);
        }
    }

    /** A stream entry. Another format may lack any field. */
    private record Fields(Map<String, byte[]> byName) {
        static Fields of(Object reply) {
            List<?> flat = (List<?>) reply;
            Map<String, byte[]> byName = new HashMap<>();
            for (int i = 0; i < flat.size(); i += 2) {
                byName.put(RedisQueueStore.text(flat.get(i)), (byte[]) flat.get(i + 1));
            }
            return new Fields(byName);
        }

        QueuedCall call() {
            return new QueuedCall(text("format"), text("key"), text("method"), text("tenant"), bytes("arguments"));
        }

        String text(String name) {
            return RedisQueueStore.text(bytes(name));
        }

        private byte[] bytes(String name) {
            return byName.getOrDefault(name, new byte[0]);
        }
    }
}
