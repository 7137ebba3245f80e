package dev.corral.internal.queue;

import dev.corral.CorralSetupException;
import dev.corral.QueueFullException;
import dev.corral.RedisUnavailableException;
import dev.corral.internal.call.Call;
import dev.corral.internal.call.Flow;
import dev.corral.internal.call.Services;
import dev.corral.internal.queue.QueueStore.Survey;
import dev.corral.internal.support.KeySpace;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** What the methods that share a queue's name have in common. */
final class Queue {
    final QueueSettings settings;
    final KeySpace.Family keys;
    final Workers workers;

    private final Services services;
    private final QueueStore store;
    private final QueueReport report;
    private final Map<String, Route> routes = new ConcurrentHashMap<>();
    private final Map<String, ThreadLocal<QueuePolicy.Stage>> stages = new ConcurrentHashMap<>();
    private final AtomicBoolean surveying = new AtomicBoolean();
    private boolean watched;

    Queue(QueueSettings settings, boolean global, Services services, QueueStore store, CommitGuard guard) {
        this.settings = settings;
        this.services = services;
        this.store = store;
        this.keys = services.keys().family("queue", settings.name(), global);
        this.report = new QueueReport(settings.name(), services.metrics());
        this.workers = new Workers(
                settings, services, store, report, new Delivery(settings, services, store, report, guard, routes));
    }

    /**
     * One for each signature, since either of two policies may meet a call that an interface and a class both annotate.
     */
    ThreadLocal<QueuePolicy.Stage> stageOf(String signature) {
        return stages.computeIfAbsent(signature, absent -> new ThreadLocal<>());
    }

    void add(Route route) {
        Route first = routes.putIfAbsent(route.id(), route);
        if (first != null && !first.receiver().equals(route.receiver())) {
            throw new CorralSetupException(
                    "A worker of the queue '" + settings.name() + "' cannot tell whether a call was for "
                            + first.receiver() + " or for " + route.receiver() + ".",
                    "Keep one object of that class, or give each a class of its own.");
        }
    }

    @Nullable
    Route route(String id) {
        return routes.get(id);
    }

    Flow<Boolean> append(QueuedCall queued, Call call) {
        return call.await(store.append(settings, queued)).then(taken -> {
            (taken ? report.queued : report.refused).run();
            return taken
                    ? Flow.done()
                    : Flow.failed(new QueueFullException("The queue '" + settings.name() + "' holds "
                            + settings.maxBacklog()
                            + " calls and dead letters, so this call was not queued. Add workers,"
                            + " clear the dead letters, or raise corral.queues." + settings.name() + ".max-backlog."));
        });
    }

    /** Starts the workers, if there is anything here for them to run. Never called concurrently. */
    void start() {
        if (routes.isEmpty()) {
            return;
        }
        if (!watched) {
            checkDurable();
            watched = true;
            store.onArrival(settings, workers::wake);
            services.background().every(QueueSettings.POLL, this::survey);
        }
        workers.start();
        survey();
    }

    private void checkDurable() {
        try {
            Call.byHand(services).await(store.checkDurable(settings)).get();
        } catch (RedisUnavailableException e) {
            // An application starts without Redis, and its first call checks again.
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback takes the failure too.
    private void survey() {
        if (!surveying.getAndSet(true)) {
            store.survey(settings, workers.active() ? List.copyOf(routes.keySet()) : List.of())
                    .whenComplete(this::surveyed);
        }
    }

    private void surveyed(Survey survey, @Nullable Throwable failure) {
        surveying.set(false);
        if (failure == null) {
            report.measured(survey);
            workers.wakeIn(survey.waitMillis());
        } else {
            report.storeFailed(failure);
        }
    }
}
