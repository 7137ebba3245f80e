package dev.corral.internal.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.springframework.core.task.VirtualThreadTaskExecutor;

class YieldsTest {
    private static final long MICROSECOND = TimeUnit.MICROSECONDS.toNanos(1);

    private long now;
    private long yieldNanos = MICROSECOND;
    private int yielded;
    private Runnable onYield = () -> {};
    private final Yields yields = new Yields(() -> now, () -> {
        now += yieldNanos;
        yielded++;
        onYield.run();
    });

    @BeforeEach
    void redisIsNear() {
        yields.nearRedisAnswered();
    }

    @Test
    void nobodyYieldsForADistantRedis() {
        now += Yields.NEAR_FOR_NANOS;

        Reply reply = new Reply(50 * MICROSECOND);

        yields.join(reply);

        assertThat(reply.slept).isTrue();
        assertThat(yields.once()).isFalse();
        assertThat(yielded).isZero();
    }

    @Test
    void aLoneCallerDoesNotSleepForAReplyThatComesSoon() {
        Reply reply = new Reply(50 * MICROSECOND);

        assertThat(yields.join(reply)).isEqualTo("reply");
        assertThat(reply.slept).isFalse();
    }

    @Test
    void aLoneCallerSleepsOnceANearRedisWouldHaveAnswered() {
        Reply reply = new Reply(Long.MAX_VALUE);

        yields.join(reply);

        assertThat(reply.slept).isTrue();
        assertThat(now).isBetween(Yields.LONGEST_POLL_NANOS, Yields.LONGEST_POLL_NANOS + MICROSECOND);
    }

    @Test
    void repliesThatAreLateCostLittleMoreThanTheFewYields() {
        assertThat(yieldsIn(10_000, Long.MAX_VALUE)).isLessThan(10_000 * (Yields.FEW + 1));
    }

    @Test
    void pollingComesBackWhenRepliesArePromptAgain() {
        yieldsIn(10_000, Long.MAX_VALUE);
        yieldsIn(2_000, 50 * MICROSECOND);

        Reply reply = new Reply(50 * MICROSECOND);
        yields.join(reply);

        assertThat(reply.slept).isFalse();
    }

    @Test
    void aCrowdYieldsOnlyAFewTimesEach() {
        int[] last = new int[1];
        Runnable wait = () -> last[0] = yieldsIn(1, Long.MAX_VALUE);
        for (int i = 0; i < Yields.MOST_POLLERS; i++) {
            wait = whileAnotherWaits(wait);
        }

        wait.run();

        assertThat(last[0]).isEqualTo(Yields.FEW);
    }

    @Test
    void besideThreadsThatComputeHardlyAnyWaitYields() {
        yieldNanos = 2 * Yields.SLOW_NANOS;

        assertThat(yieldsIn(100_000, 50 * MICROSECOND)).isBetween(1, 20);
        assertThat(yields.once()).isFalse();
    }

    @Test
    void yieldingComesBackAfterOneSlowYield() {
        yieldNanos = 2 * Yields.SLOW_NANOS;
        yieldsIn(1, 50 * MICROSECOND);
        yieldNanos = MICROSECOND;

        assertThat(yieldsIn(100, 50 * MICROSECOND)).isZero();
        assertThat(yieldsIn(300, 50 * MICROSECOND)).isPositive();
    }

    @Test
    @EnabledForJreRange(min = JRE.JAVA_21)
    void aVirtualThreadSleepsAtOnce() {
        assertThat(CompletableFuture.supplyAsync(() -> yieldsIn(1, 50 * MICROSECOND), new VirtualThreadTaskExecutor())
                        .join())
                .isZero();
    }

    @Test
    void aFailureComesOutAndAnInterruptIsKept() {
        CompletableFuture<String> reply = new CompletableFuture<>();
        IllegalStateException failure = new IllegalStateException();
        onYield = () -> reply.completeExceptionally(failure);
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> yields.join(reply)).hasCause(failure);
        assertThat(Thread.interrupted()).isTrue();
    }

    private int yieldsIn(int waits, long replyNanos) {
        int before = yielded;
        IntStream.range(0, waits).forEach(wait -> yields.join(new Reply(replyNanos)));
        return yielded - before;
    }

    private Runnable whileAnotherWaits(Runnable work) {
        return () -> yields.join(new Reply(Long.MAX_VALUE) {
            @Override
            public String join() {
                work.run();
                return super.join();
            }
        });
    }

    /** Arrives by the test's clock, or at once for a caller that goes to sleep. */
    private class Reply extends CompletableFuture<String> {
        private final long sentNanos = now;
        private final long takesNanos;
        boolean slept;

        Reply(long takesNanos) {
            this.takesNanos = takesNanos;
        }

        @Override
        public boolean isDone() {
            return now - sentNanos >= takesNanos;
        }

        @Override
        public String join() {
            slept = !isDone();
            return "reply";
        }
    }
}
