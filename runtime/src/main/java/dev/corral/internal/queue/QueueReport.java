package dev.corral.internal.queue;

import dev.corral.RedisUnavailableException;
import dev.corral.internal.queue.QueueStore.Job;
import dev.corral.internal.queue.QueueStore.Survey;
import dev.corral.internal.support.Metrics;
import dev.corral.internal.support.QuietLog;
import java.util.concurrent.CompletionException;

/** One queue's meters and log lines. */
final class QueueReport {
    final Runnable queued;
    final Runnable refused;
    final Runnable completed;

    private final String name;
    private final Runnable failed;
    private final QuietLog failures = new QuietLog(Queues.class);
    private final QuietLog deaths = new QuietLog(Queues.class);
    private final QuietLog storeFaults = new QuietLog(Queues.class);
    private volatile Survey latest = new Survey(0, 0, -1);

    QueueReport(String name, Metrics metrics) {
        this.name = name;
        this.queued = metrics.counter("corral.queue.queued", "name", name);
        this.refused = metrics.counter("corral.queue.refused", "name", name);
        this.completed = metrics.counter("corral.queue.completed", "name", name);
        this.failed = metrics.counter("corral.queue.failed", "name", name);
        metrics.gauge("corral.queue.backlog", () -> (double) latest.calls(), "name", name);
        metrics.gauge("corral.queue.dead", () -> (double) latest.deadLetters(), "name", name);
    }

    void measured(Survey survey) {
        latest = survey;
    }

    void failed(Job job, Throwable failure) {
        failed.run();
        failures.warn(
                "Try {} of {} in the queue '{}' failed", job.tries(), job.call().method(), name, failure);
    }

    void died(Job job) {
        deaths.warn(
                "A call of {} in the queue '{}' is now a dead letter. Corral.deadLetters lists it, with the cause.",
                job.call().method(),
                name);
    }

    /** The link reports outages itself. */
    void storeFailed(Throwable failure) {
        Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
        if (!(cause instanceof RedisUnavailableException)) {
            storeFaults.warn("The workers of the queue '{}' cannot go on: {}", name, String.valueOf(cause));
        }
    }
}
