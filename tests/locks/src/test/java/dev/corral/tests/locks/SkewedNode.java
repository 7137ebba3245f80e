package dev.corral.tests.locks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.corral.Corral;
import dev.corral.HeldLock;
import dev.corral.LockUnavailableException;
import dev.corral.RateLimitExceededException;
import dev.corral.annotations.Algorithm;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.EarlyRefresh;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import dev.corral.testkit.Await;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;

/**
 * A JVM that answers each line, a command and a key, with one that starts with {@code =}. Every lease, period and TTL
 * here is shorter than the skew, so a node that went by its own clock would get it wrong.
 */
final class SkewedNode {
    private final String name;
    private final Thread commands = Thread.currentThread();
    private final Semaphore finishRefresh = new Semaphore(0);
    private final List<String> refreshed = new CopyOnWriteArrayList<>();
    private Optional<Callers.Holder> holder = Optional.empty();

    private SkewedNode(String name) {
        this.name = name;
    }

    public static void main(String[] arguments) throws IOException {
        Corral corral = Nodes.child().start();
        try (corral) {
            SkewedNode node = new SkewedNode(arguments[0]);
            BufferedReader input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            for (String line = input.readLine(); line != null; line = input.readLine()) {
                String[] words = line.split(" ", 2);
                System.out.println("= " + node.answer(words[0], words[1]));
            }
        }
    }

    private Object answer(String command, String id) {
        return switch (command) {
            case "wall" -> System.currentTimeMillis();
            case "monotonic" -> System.nanoTime();
            case "hold" -> hold(id);
            case "release" -> release();
            case "try" -> tryOnce(id);
            case "job" -> job(id).orElse("skipped");
            case "sliding" -> retryAfterMillis(this::sliding, id);
            case "fixed" -> retryAfterMillis(this::fixed, id);
            case "bucket" -> retryAfterMillis(this::bucket, id);
            case "calm" -> calm(id);
            case "eager" -> eager(id);
            case "refreshes" -> Collections.frequency(refreshed, id);
            case "finish" -> finish();
            default -> throw new IllegalArgumentException(command);
        };
    }

    private long hold(String id) {
        holder = Optional.of(Callers.holding(body -> patient(id, body)));
        return holder.orElseThrow().lock().fencingToken();
    }

    /** Throws if the lock was lost. */
    private String release() {
        holder.orElseThrow().close();
        return "released";
    }

    private String tryOnce(String id) {
        try {
            return Long.toString(impatient(id));
        } catch (LockUnavailableException e) {
            return "held";
        }
    }

    private String finish() {
        finishRefresh.release();
        return "finished";
    }

    /** Zero when the call was admitted. */
    private static long retryAfterMillis(Consumer<String> limited, String id) {
        try {
            limited.accept(id);
            return 0;
        } catch (RateLimitExceededException e) {
            return e.retryAfter().toMillis();
        }
    }

    @DistributedLock(name = "skewed", key = "{id}", lease = "4s", maxWait = "60s")
    void patient(String id, Runnable body) {
        body.run();
    }

    @DistributedLock(name = "skewed", key = "{id}", lease = "4s", maxWait = "0s")
    long impatient(String id) {
        return HeldLock.current().fencingToken();
    }

    @DistributedLock(name = "skewed-job", key = "{id}", skipIfHeld = true, holdAtLeast = "4m")
    Optional<String> job(String id) {
        return Optional.of("ran");
    }

    @RateLimited(name = "sliding", key = "{id}", limit = 4, per = "4m")
    void sliding(String id) {}

    @RateLimited(name = "fixed", key = "{id}", limit = 4, per = "4m", algorithm = Algorithm.FIXED_WINDOW)
    void fixed(String id) {}

    @RateLimited(name = "bucket", key = "{id}", limit = 1, per = "4m", burst = 4, algorithm = Algorithm.TOKEN_BUCKET)
    void bucket(String id) {}

    @StampedeSafe(name = "calm", ttl = "4m")
    @EarlyRefresh
    String calm(String id) {
        return load(id);
    }

    /** About one hit in twenty refreshes a new entry. With five more minutes to live, next to none would. */
    @StampedeSafe(name = "eager", ttl = "1m")
    @EarlyRefresh(beta = 100)
    String eager(String id) {
        Await.pause(Duration.ofMillis(200));
        return load(id);
    }

    private String load(String id) {
        if (Thread.currentThread() == commands) {
            return "loaded by " + name;
        }
        refreshed.add(id);
        finishRefresh.acquireUninterruptibly();
        return "refreshed by " + name;
    }
}
