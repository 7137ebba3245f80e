package dev.corral.internal.cache;

import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Takes one store step for each of many items, in one round trip. */
final class Batch {
    private Batch() {}

    /** What to do with one item's reply, on the call's own thread. */
    interface Answer<I, R extends @Nullable Object> {
        void accept(I item, R reply) throws Throwable;
    }

    /** Every item is answered even when an answer throws, so that no grant goes unnoticed; the flow then fails. */
    static <I, R extends @Nullable Object> Flow<Boolean> send(
            Call call,
            CacheStore store,
            List<I> items,
            Function<I, CompletableFuture<? extends R>> step,
            Answer<I, R> onReply,
            Answer<I, Throwable> onFailure) {
        if (items.isEmpty()) {
            return Flow.done();
        }
        if (items.size() == 1) {
            return answer(call, items.get(0), step.apply(items.get(0)), onReply, onFailure);
        }
        List<CompletableFuture<? extends R>> replies = store.together(() -> {
            List<CompletableFuture<? extends R>> sent = new ArrayList<>(items.size());
            items.forEach(item -> sent.add(step.apply(item)));
            return sent;
        });
        return call.await(CompletableFuture.allOf(replies.toArray(new CompletableFuture<?>[0]))
                        .handle((done, failure) -> true))
                .then(over -> {
                    Flow<Boolean> all = Flow.done();
                    for (int i = 0; i < items.size(); i++) {
                        Flow<Boolean> one = answer(call, items.get(i), replies.get(i), onReply, onFailure);
                        all = all.then(done -> one);
                    }
                    return all;
                });
    }

    private static <I, R extends @Nullable Object> Flow<Boolean> answer(
            Call call,
            I item,
            CompletableFuture<? extends R> reply,
            Answer<I, R> onReply,
            Answer<I, Throwable> onFailure) {
        return call.await(reply)
                .handle(
                        value -> {
                            onReply.accept(item, value);
                            return Flow.done();
                        },
                        failure -> {
                            onFailure.accept(item, failure);
                            return Flow.done();
                        });
    }
}
