package dev.corral.internal.queue;

import dev.corral.CorralException;
import dev.corral.DeadLetter;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.Services;
import dev.corral.internal.codec.Codecs;
import dev.corral.internal.codec.CorruptValueException;
import dev.corral.internal.queue.QueueStore.Dead;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;

/** Lists, replays and discards the calls that were given up on. */
public final class DeadLetters {
    private static final int PAGE = 32;

    private final Services services;
    private final QueueStore store;
    private final Codecs codecs;
    private final Function<String, QueueSettings> queues;

    DeadLetters(Services services, QueueStore store, Codecs codecs, Function<String, QueueSettings> queues) {
        this.services = services;
        this.store = store;
        this.codecs = codecs;
        this.queues = queues;
    }

    public Stream<DeadLetter> list(String name) {
        QueueSettings queue = queues.apply(name);
        // No more than there are now, so that replaying each letter ends even if the calls die again at once.
        long present = await(store.survey(queue, List.of())).deadLetters();
        return Stream.iterate(
                        pageAfter(queue, ""),
                        page -> !page.isEmpty(),
                        page -> pageAfter(queue, page.get(page.size() - 1).id()))
                .flatMap(List::stream)
                .limit(present)
                .map(dead -> letter(name, dead));
    }

    public boolean release(DeadLetter letter, boolean replay) {
        if (!letter.id().matches("\\d{1,18}-\\d{1,18}")) {
            throw new CorralException("That is not the id of a dead letter. Take the letter from Corral.deadLetters.");
        }
        return await(store.releaseDead(queues.apply(letter.queue()), letter.id(), replay));
    }

    private List<Dead> pageAfter(QueueSettings queue, String id) {
        return await(store.deadLetters(queue, id, PAGE));
    }

    private DeadLetter letter(String queue, Dead dead) {
        QueuedCall call = dead.call();
        return new DeadLetter(
                queue,
                dead.id(),
                call.method(),
                call.tenant().isEmpty() ? null : call.tenant(),
                call.key(),
                argumentsOf(call),
                dead.queuedAt(),
                dead.tries(),
                dead.error());
    }

    private List<String> argumentsOf(QueuedCall call) {
        try {
            return call.readable() ? Arguments.show(call.arguments(), codecs) : List.of();
        } catch (CorruptValueException | CorralException damaged) {
            // Often the very reason that the call died, and it must still be listed.
            return List.of();
        }
    }

    private <T> T await(CompletableFuture<T> reply) {
        return Call.byHand(services).await(reply).get();
    }
}
