package dev.corral.internal.redis.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Requests that leave as one command. */
abstract sealed class Batch permits ReadBatch, StepBatch {
    /** What requests must have in common to share a command. */
    private record Shape(@Nullable Bundle bundle, int slot) {
        static Shape of(Request request) {
            return new Shape(request.script == null ? null : request.script.bundle, request.slot);
        }
    }

    final List<Request> requests = new ArrayList<>();
    private int position;

    /** Packs requests into few commands. None overtakes an earlier request of its own thread. */
    static List<Batch> merge(List<Request> requests) {
        if (requests.size() == 1) {
            return List.of(of(requests.get(0)));
        }
        List<Batch> batches = new ArrayList<>();
        Map<Shape, Batch> lastOfShape = new HashMap<>();
        Map<Thread, Batch> lastOfSender = new HashMap<>();
        for (Request request : requests) {
            Shape shape = Shape.of(request);
            Batch batch = request.alone ? null : lastOfShape.get(shape);
            Batch previous = lastOfSender.get(request.sender);
            if (batch != null && (previous == null || previous.position <= batch.position) && batch.fits(request)) {
                batch.add(request);
            } else {
                batch = of(request);
                batch.position = batches.size();
                batches.add(batch);
                if (!request.alone) {
                    lastOfShape.put(shape, batch);
                }
            }
            lastOfSender.put(request.sender, batch);
        }
        return batches;
    }

    static Batch of(Request request) {
        Batch batch = request.script == null ? new ReadBatch() : new StepBatch(request.script.bundle);
        batch.add(request);
        return batch;
    }

    abstract boolean fits(Request request);

    abstract void add(Request request);

    abstract Exchange command(Connection connection, String channel, BiConsumer<Exchange, @Nullable Object> onEnd);

    /** One request's part of the command's reply. */
    abstract @Nullable Object share(List<?> reply, int index);
}
