package dev.corral.internal.queue;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Keeps queued calls. Of the calls with one key only the oldest can be taken, by one worker at a time, and it stays
 * until that worker settles it. So keys never wait for each other, and a worker's death loses nothing.
 */
public interface QueueStore {
    /** How a worker's turn with a call ended. */
    enum Ending {
        DONE,
        RETRY,
        DEAD,
        /** This JVM cannot run it. That costs no try; the call dies once no JVM that can has been seen for long. */
        UNKNOWN
    }

    /** A call that a worker has. Its tries include this one. */
    record Job(String id, String token, int tries, QueuedCall call) {}

    /** What is to become of a job. */
    record Outcome(Job job, Ending ending, long pauseMillis, String error) {}

    /**
     * A worker's next job, if a call was due.
     *
     * @param waitMillis until a further call is due; negative when there is none
     * @param died whether the outcome that was settled made a dead letter
     */
    record Next(@Nullable Job job, long waitMillis, boolean died) {}

    /** A queue's size, and the time until a call is due: negative when there is none. */
    record Survey(long calls, long deadLetters, long waitMillis) {}

    /** A dead letter. */
    record Dead(String id, Instant queuedAt, int tries, String error, QueuedCall call) {}

    /** Runs the listener, which must not block, when a call arrives while none was due. This is only a hint. */
    void onArrival(QueueSettings queue, Runnable listener);

    /** Fails with a {@code CorralSetupException} if the store may drop the queue. */
    CompletableFuture<?> checkDurable(QueueSettings queue);

    /** False when the calls and dead letters together are at the bound. Fails as {@link #checkDurable} does. */
    CompletableFuture<Boolean> append(QueueSettings queue, QueuedCall call);

    /** Settles the outcome, unless another worker has that call by now. Then, given a token, takes a call with it. */
    CompletableFuture<Next> next(QueueSettings queue, @Nullable Outcome last, @Nullable String token);

    /** Whether the job was still this worker's. */
    CompletableFuture<Boolean> renew(QueueSettings queue, Job job);

    /** Measures the queue, and tells other JVMs that this one runs these methods. */
    CompletableFuture<Survey> survey(QueueSettings queue, Collection<String> methods);

    /** The dead letters after an id, oldest first. An empty id starts at the beginning. */
    CompletableFuture<List<Dead>> deadLetters(QueueSettings queue, String afterId, int most);

    /** Removes a dead letter, and queues its call anew if asked. False when there is no such letter. */
    CompletableFuture<Boolean> releaseDead(QueueSettings queue, String id, boolean replay);
}
