package dev.corral.tests.limits;

import dev.corral.Corral;
import dev.corral.RateLimitExceededException;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Ways to start a runtime and to call limited methods. */
final class Calls {
    private Calls() {}

    /** The timeout is long, so that a busy machine is not taken for an outage. */
    static Corral.Builder node(Map<String, String> settings) {
        Corral.Builder builder = Corral.builder()
                .namespace("shop")
                .set("packages", Calls.class.getPackageName())
                .set("redis.timeout", "30s");
        settings.forEach(builder::set);
        return builder;
    }

    /** A key that no other test has used. */
    static String someone() {
        return UUID.randomUUID().toString();
    }

    static boolean passes(Runnable call) {
        try {
            call.run();
            return true;
        } catch (RateLimitExceededException refused) {
            return false;
        }
    }

    static int admitted(int attempts, Runnable call) {
        int admitted = 0;
        for (int i = 0; i < attempts; i++) {
            admitted += passes(call) ? 1 : 0;
        }
        return admitted;
    }

    /** Calls until it is refused. */
    static Duration exhaust(Runnable call) {
        for (int i = 0; i < 10_000; i++) {
            try {
                call.run();
            } catch (RateLimitExceededException refused) {
                return refused.retryAfter();
            }
        }
        throw new AssertionError("The call was never refused");
    }

    /** The sum of what each thread's work gives. */
    static int inParallel(int threads, Callable<Integer> work) throws InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            int sum = 0;
            for (Future<Integer> result : pool.invokeAll(Collections.nCopies(threads, work))) {
                sum += result.get();
            }
            return sum;
        } finally {
            pool.shutdownNow();
        }
    }
}
