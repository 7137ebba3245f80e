package dev.corral.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.corral.benchmarks.harness.Origin;
import dev.corral.benchmarks.harness.Round;
import dev.corral.benchmarks.peers.Caches;
import dev.corral.benchmarks.peers.Clients;
import dev.corral.benchmarks.peers.Limiters;
import dev.corral.benchmarks.peers.Locks;
import dev.corral.benchmarks.subject.App;
import dev.corral.benchmarks.work.Database;
import dev.corral.benchmarks.work.Products;
import dev.corral.testkit.Await;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.springframework.integration.redis.util.RedisLockRegistry.RedisLockType;

/**
 * One of the JVMs of {@link ThreeJvms}. It reads lines of {@code task rival start argument}, begins the task at the
 * given time in epoch milliseconds, and answers {@code done} and some numbers.
 */
final class Node {
    static final int CALLERS = 50;
    static final int THREADS = 11;

    private final App app;
    private final Clients clients;
    private final Map<Rival, LongFunction<Object>> calls = new EnumMap<>(Rival.class);
    private final ExecutorService callers = Executors.newFixedThreadPool(CALLERS);

    /** What a node can be asked to call. */
    enum Rival {
        CORRAL_CACHE("Corral"),
        LOCKING_CACHE("Spring Cache, locking writer"),
        REDISSON_CACHE("Redisson with sync"),
        CORRAL_LOCK("Corral"),
        SPIN_LOCK("Spring Integration, spinning"),
        PUB_SUB_LOCK("Spring Integration, Pub/Sub"),
        CORRAL_LIMIT("Corral"),
        REDISSON_LIMIT("Redisson"),
        BATCHING_LIMIT("Bucket4j with batching");

        final String label;

        Rival(String label) {
            this.label = label;
        }
    }

    private Node(String uri) {
        app = App.start(uri);
        clients = new Clients(URI.create(uri).getPort());
    }

    public static void main(String[] arguments) throws IOException {
        Node node = new Node(arguments[0]);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            try {
                System.out.println("done " + node.answer(line.split(" ", -1)));
            } catch (RuntimeException e) {
                // The clients' threads would keep this JVM alive, and its parent waiting.
                e.printStackTrace(System.err);
                System.exit(1);
            }
        }
    }

    private String answer(String[] words) {
        LongFunction<Object> call = calls.computeIfAbsent(Rival.valueOf(words[1]), this::setUp);
        Await.pause(Duration.ofMillis(Math.max(0, Long.parseLong(words[2]) - System.currentTimeMillis())));
        long argument = Long.parseLong(words[3]);
        return switch (words[0]) {
            case "prepare" -> "0";
            case "stampede" -> stampede(call, argument);
            case "hammer" -> hammer(call, Duration.ofMillis(argument));
            default -> throw new IllegalArgumentException("Unknown task " + words[0]);
        };
    }

    private LongFunction<Object> setUp(Rival rival) {
        return switch (rival) {
            case CORRAL_CACHE -> slowly(app.products());
            case LOCKING_CACHE -> slowly(new Caches(clients).locking());
            case REDISSON_CACHE -> slowly(new Caches(clients).redisson());
            case CORRAL_LOCK -> app.guards()::lock;
            case SPIN_LOCK -> new Locks(clients).springIntegration(RedisLockType.SPIN_LOCK);
            case PUB_SUB_LOCK -> new Locks(clients).springIntegration(RedisLockType.PUB_SUB_LOCK);
            case CORRAL_LIMIT -> app.guards()::admit;
            case REDISSON_LIMIT -> new Limiters(clients).redisson(Limits.plenty(1));
            case BATCHING_LIMIT -> new Limiters(clients).bucket4jBatching(Limits.plenty(1));
        };
    }

    private static LongFunction<Object> slowly(Products products) {
        return products::findSlowly;
    }

    /** Answers the loads, when the first one ended and when the last caller returned, in epoch microseconds. */
    private String stampede(LongFunction<Object> call, long id) {
        long loadsBefore = Origin.runs();
        List<CompletableFuture<Object>> results = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> call.apply(id), callers))
                .limit(CALLERS)
                .toList();
        results.forEach(CompletableFuture::join);
        long returned = micros(Instant.now());
        Instant loaded = Database.takeFirstSlowLoadEnd();
        return (Origin.runs() - loadsBefore) + " " + (loaded == null ? Long.MAX_VALUE : micros(loaded)) + " "
                + returned;
    }

    /** Answers the calls, the time that they took in all and the slowest one, in nanoseconds. */
    private static String hammer(LongFunction<Object> call, Duration length) {
        Round.Result result = Round.run(Keys.among(1, call), THREADS, Thread::new, length);
        return result.calls() + " " + result.nanos() + " " + result.latency().getMaxValue();
    }

    private static long micros(Instant instant) {
        return ChronoUnit.MICROS.between(Instant.EPOCH, instant);
    }
}
