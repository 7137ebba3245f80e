package dev.corral.tests.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.Corral;
import dev.corral.CorralException;
import dev.corral.CorralSetupException;
import dev.corral.DeadLetter;
import dev.corral.QueueFullException;
import dev.corral.RateLimitExceededException;
import dev.corral.testkit.Await;
import dev.corral.tests.queue.Ledger.Line;
import dev.corral.tests.queue.Ledger.Posting;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What every store promises. */
abstract class QueueContract extends QueueFixture {
    @Test
    void aCallReturnsBeforeItRuns() {
        serve();
        ledger.before = (account, number) -> gate.enter();
        ledger.post("a", 1);
        gate.awaitEntered();
        assertThat(ledger.posted).isEmpty();
        gate.release();
        awaitPosted(1);
        assertThat(ledger.numbersOf("a")).containsExactly(1);
    }

    @Test
    void theWorkerGetsTheArgumentsAsTheyWereAtTheCall() {
        serve();
        ledger.before = (account, number) -> gate.enter();
        ledger.post("a", 1);
        Line line = new Line("tea \"é\" {x}", new BigDecimal("1.50"));
        List<Line> lines = new ArrayList<>(List.of(line));
        ledger.file("a", lines);
        ledger.file("a", null);
        lines.clear();
        gate.release();
        Await.until("both have run", () -> ledger.filed.size() == 2);
        assertThat(ledger.filed).containsExactly(List.of(line), null);
    }

    @Test
    void callsOfOneKeyRunInOrderThroughFailures() {
        serve("workers", "8", "tries", "1000");
        Random random = new Random(7);
        ledger.before = (account, number) -> {
            if (random.nextInt(5) == 0) {
                throw new IllegalStateException("busy");
            }
        };
        IntStream.range(0, 300).forEach(i -> ledger.post("k" + i % 6, i / 6));
        awaitPosted(300);
        for (int key = 0; key < 6; key++) {
            assertThat(ledger.numbersOf("k" + key))
                    .isEqualTo(IntStream.range(0, 50).boxed().toList());
        }
    }

    @Test
    void aSlowCallHoldsUpOnlyItsOwnKey() {
        serve();
        ledger.before = (account, number) -> {
            if (number == 1) {
                gate.enter();
            }
        };
        ledger.post("slow", 1);
        ledger.post("slow", 2);
        gate.awaitEntered();
        ledger.post("other", 3);
        awaitPosted(1);
        assertThat(ledger.numbersOf("slow")).isEmpty();
        gate.release();
        awaitPosted(3);
        assertThat(ledger.numbersOf("slow")).containsExactly(1, 2);
    }

    @Test
    void aPoisonCallDiesAfterTenTriesWithGrowingPausesAndItsKeyGoesOn() {
        Corral corral = serve();
        List<Long> tries = new CopyOnWriteArrayList<>();
        ledger.before = (account, number) -> {
            if (number == 13) {
                tries.add(System.nanoTime());
                throw new IllegalStateException("unlucky");
            }
        };
        ledger.post("a", 13);
        ledger.post("a", 14);
        awaitPosted(1);
        assertThat(tries).hasSize(10);
        assertThat(Duration.ofNanos(tries.get(9) - tries.get(8))).isGreaterThan(Duration.ofMillis(250));
        assertThat(ledger.numbersOf("a")).containsExactly(14);
        assertThat(corral.deadLetters("ledger")).singleElement().satisfies(letter -> {
            assertThat(letter.tries()).isEqualTo(10);
            assertThat(letter.method()).startsWith(Ledger.class.getName() + ".post(");
            assertThat(letter.arguments()).containsExactly("\"a\"", "13");
            assertThat(letter.error()).isEqualTo("java.lang.IllegalStateException: unlucky");
        });
    }

    @Test
    void aCallThatWaitsToRetryOccupiesNoWorker() {
        serve("workers", "1", "backoff", "1h");
        failFor("poison");
        ledger.post("poison", 1);
        ledger.post("other", 2);
        awaitPosted(1);
        assertThat(ledger.numbersOf("other")).containsExactly(2);
    }

    @Test
    void aDeadLetterIsReplayedOrDiscardedOnce() {
        Corral corral = serve("tries", "1");
        failFor("a");
        ledger.post("a", 1);
        ledger.post("a", 2);
        List<DeadLetter> letters = awaitDead(corral, 2);
        failFor("nobody");
        assertThat(corral.discard(letters.get(0))).isTrue();
        assertThat(corral.replay(letters.get(0))).isFalse();
        assertThat(corral.replay(letters.get(1))).isTrue();
        assertThat(corral.replay(letters.get(1))).isFalse();
        ledger.post("a", 3);
        awaitPosted(2);
        assertThat(ledger.numbersOf("a")).containsExactly(2, 3);
        assertThat(corral.deadLetters("ledger")).isEmpty();
    }

    @Test
    void replayingEveryLetterEndsThoughTheCallsDieAgain() {
        Corral corral = serve("tries", "1");
        failFor("a");
        IntStream.range(0, 70).forEach(i -> ledger.post("a", i));
        awaitDead(corral, 70);
        assertThat(corral.deadLetters("ledger").filter(corral::replay).count()).isEqualTo(70);
        assertThat(awaitDead(corral, 70))
                .map(letter -> Integer.valueOf(letter.arguments().get(1)))
                .isEqualTo(IntStream.range(0, 70).boxed().toList());
    }

    @Test
    void aFullQueueRefusesCallsAndDropsNone() {
        serve("max-backlog", "3");
        ledger.before = (account, number) -> gate.enter();
        IntStream.range(0, 3).forEach(i -> ledger.post("a", i));
        assertThatThrownBy(() -> ledger.post("a", 3))
                .isInstanceOf(QueueFullException.class)
                .hasMessageContaining("corral.queues.ledger.max-backlog");
        gate.release();
        awaitPosted(3);
        ledger.post("a", 4);
        awaitPosted(4);
        assertThat(ledger.numbersOf("a")).containsExactly(0, 1, 2, 4);
    }

    @Test
    void deadLettersCountTowardsTheBound() {
        Corral corral = serve("max-backlog", "1", "tries", "1");
        failFor("a");
        ledger.post("a", 1);
        DeadLetter letter = awaitDead(corral, 1).get(0);
        assertThatThrownBy(() -> ledger.post("b", 2)).isInstanceOf(QueueFullException.class);
        failFor("nobody");
        assertThat(corral.replay(letter)).isTrue();
        awaitPosted(1);
    }

    @Test
    void aCallRunsAsItsTenantWhoseKeysAreItsOwn() {
        serve(builder().tenants(new Tenants()));
        ledger.before = (account, number) -> {
            if (number == 1) {
                gate.enter();
            }
        };
        Tenants.as("acme", () -> ledger.post("a", 1));
        Tenants.as("b:{c}", () -> ledger.post("a", 2));
        awaitPosted(1);
        gate.release();
        awaitPosted(2);
        assertThat(ledger.posted).containsExactly(new Posting("b:{c}", "a", 2), new Posting("acme", "a", 1));
        assertThatThrownBy(() -> ledger.post("a", 3))
                .isInstanceOf(CorralException.class)
                .hasMessageContaining("per tenant");
    }

    @Test
    void theCallerSpendsTheRateLimitAndTheWorkerDoesNot() {
        serve();
        ledger.rationed("a", 1);
        awaitPosted(1);
        ledger.rationed("a", 2);
        assertThatThrownBy(() -> ledger.rationed("a", 3)).isInstanceOf(RateLimitExceededException.class);
        ledger.post("a", 4);
        awaitPosted(3);
        assertThat(ledger.numbersOf("a")).containsExactly(1, 2, 4);
    }

    @Test
    void aCallThatTheMethodMakesToItselfIsQueued() {
        serve();
        ledger.countDown("a", 2);
        awaitPosted(3);
        assertThat(ledger.numbersOf("a")).containsExactly(2, 1, 0);
    }

    @Test
    void readersSeeAWriteBeforeTheDatabaseHasItAndTheDatabaseAfterwards() {
        serve();
        ledger.before = (account, number) -> gate.enter();
        assertThat(ledger.balance("a")).isZero();
        ledger.setBalance("a", 250);
        gate.awaitEntered();
        assertThat(ledger.balance("a")).isEqualTo(250);
        assertThat(ledger.balances).isEmpty();
        gate.release();
        Await.until("readers see what the database made of it", () -> ledger.balance("a") == 100);
    }

    @Test
    void aCallThatOutlastsItsLeaseKeepsIt() {
        serve("lease", "1500ms");
        ledger.before = (account, number) -> gate.enter();
        ledger.post("a", 1);
        gate.awaitEntered();
        Await.pause(Duration.ofMillis(2200));
        assertThat(gate.entries()).isOne();
    }

    @Test
    void closingWaitsForTheRunningCallAndLeavesNoWorker() {
        Corral corral = serve();
        ledger.before = (account, number) -> gate.enter();
        ledger.post("a", 1);
        gate.awaitEntered();
        CompletableFuture<?> closing = CompletableFuture.runAsync(corral::close);
        Await.pause(Duration.ofMillis(100));
        assertThat(closing).isNotDone();
        gate.release();
        closing.join();
        assertThat(ledger.numbersOf("a")).containsExactly(1);
        Await.until(
                "the workers have ended",
                () -> Thread.getAllStackTraces().keySet().stream()
                        .noneMatch(thread -> thread.getName().startsWith("corral-queue-ledger")));
    }

    @Test
    void aCallIsRefusedUntilWorkersHaveExactlyOneObjectForIt() {
        Corral corral = start(builder());
        assertThatThrownBy(() -> ledger.post("a", 1))
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContaining("Corral.serve");
        corral.serve(ledger);
        corral.serve(ledger);
        assertThatThrownBy(() -> corral.serve(new Ledger())).hasMessageContaining("cannot tell");
        assertThatThrownBy(() -> corral.serve("text")).hasMessageContaining("no @WriteBehind method");
        ledger.post("a", 2);
        awaitPosted(1);
        assertThat(ledger.numbersOf("a")).containsExactly(2);
    }

    @Test
    void aWrongNameOrNumberIsExplained() {
        assertThatThrownBy(() -> serve("tries", "0")).hasMessageContaining("corral.queues.ledger.tries");
        assertThatThrownBy(() -> serve("worker", "2")).hasMessageContaining("corral.queues.ledger.workers");
        assertThatThrownBy(() -> serve().deadLetters("leger")).hasMessageContaining("Did you mean 'ledger'?");
    }
}
