package dev.corral.tests.queue;

import dev.corral.Corral;
import dev.corral.DeadLetter;
import dev.corral.testkit.Await;
import dev.corral.testkit.Gate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;

/** Runtimes in a namespace of this test's own. The ledger's calls go to the one that started last. */
abstract class QueueFixture {
    final String namespace = "n" + UUID.randomUUID().toString().substring(0, 8);
    final Ledger ledger = new Ledger();
    final Gate gate = new Gate();
    private final List<Corral> started = new ArrayList<>();

    abstract Map<String, String> store();

    @AfterEach
    void closeRuntimes() {
        gate.release();
        started.forEach(Corral::close);
    }

    /** The overrides are the queue's, as name and value in turn. */
    Corral.Builder builder(String... overrides) {
        Corral.Builder builder = Corral.builder()
                .namespace(namespace)
                .set("redis.timeout", "20s")
                .set("queues.ledger.backoff", "1ms");
        store().forEach(builder::set);
        for (int i = 0; i < overrides.length; i += 2) {
            builder.set("queues.ledger." + overrides[i], overrides[i + 1]);
        }
        return builder;
    }

    Corral start(Corral.Builder builder) {
        Corral corral = builder.start();
        started.add(corral);
        return corral;
    }

    Corral serve(Corral.Builder builder) {
        Corral corral = start(builder);
        corral.serve(ledger);
        return corral;
    }

    Corral serve(String... overrides) {
        return serve(builder(overrides));
    }

    void awaitPosted(int calls) {
        Await.until(calls + " calls have run", () -> ledger.posted.size() >= calls);
    }

    void failFor(String poisoned) {
        ledger.before = (account, number) -> {
            if (account.equals(poisoned)) {
                throw new IllegalStateException("no such account");
            }
        };
    }

    String key(String part) {
        return namespace + ":queue:{ledger}:" + part;
    }

    static List<DeadLetter> awaitDead(Corral corral, int letters) {
        Await.until(
                letters + " calls are dead", () -> corral.deadLetters("ledger").count() >= letters);
        return corral.deadLetters("ledger").toList();
    }
}
