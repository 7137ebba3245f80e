package dev.corral.internal.memory;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.corral.internal.queue.QueueSettings;
import dev.corral.internal.queue.QueueStore;
import dev.corral.internal.queue.QueuedCall;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Queues in this JVM. They end with it. */
public final class MemoryQueueStore implements QueueStore {
    private final Map<String, Lanes> queues = new ConcurrentHashMap<>();

    @Override
    public void onArrival(QueueSettings queue, Runnable listener) {
        of(queue).listener = listener;
    }

    @Override
    public CompletableFuture<?> checkDurable(QueueSettings queue) {
        return completedFuture(true);
    }

    @Override
    public CompletableFuture<Boolean> append(QueueSettings queue, QueuedCall call) {
        return announce(queue, of(queue).offer(call));
    }

    @Override
    public CompletableFuture<Next> next(QueueSettings queue, @Nullable Outcome last, @Nullable String token) {
        return completedFuture(of(queue).next(last, token));
    }

    @Override
    public CompletableFuture<Boolean> renew(QueueSettings queue, Job job) {
        return completedFuture(of(queue).renew(job));
    }

    @Override
    public CompletableFuture<Survey> survey(QueueSettings queue, Collection<String> methods) {
        return completedFuture(of(queue).survey());
    }

    @Override
    public CompletableFuture<List<Dead>> deadLetters(QueueSettings queue, String afterId, int most) {
        return completedFuture(of(queue).deadAfter(afterId, most));
    }

    @Override
    public CompletableFuture<Boolean> releaseDead(QueueSettings queue, String id, boolean replay) {
        return announce(queue, of(queue).releaseDead(id, replay));
    }

    private CompletableFuture<Boolean> announce(QueueSettings queue, boolean changed) {
        if (changed) {
            of(queue).listener.run();
        }
        return completedFuture(changed);
    }

    private Lanes of(QueueSettings queue) {
        return queues.computeIfAbsent(queue.name(), name -> new Lanes(queue));
    }

    private static final class Entry {
        final String id;
        final QueuedCall call;
        final Instant queuedAt = Instant.now();
        long dueMillis;
        int tries;
        String token = "";

        Entry(String id, QueuedCall call, long dueMillis) {
            this.id = id;
            this.call = call;
            this.dueMillis = dueMillis;
        }
    }

    private static final class Lanes {
        volatile Runnable listener = () -> {};

        private final QueueSettings queue;
        private final long originNanos = System.nanoTime();
        private final Map<String, Deque<Entry>> byKey = new HashMap<>();
        private final NavigableSet<Entry> heads = new TreeSet<>(
                Comparator.<Entry>comparingLong(head -> head.dueMillis).thenComparing(head -> head.id));
        private final NavigableMap<String, Dead> dead = new TreeMap<>();
        private long calls;
        // Large, so that every id has as many digits and they sort as text.
        private long serial = 100_000_000_000_000_000L;

        Lanes(QueueSettings queue) {
            this.queue = queue;
        }

        synchronized boolean offer(QueuedCall call) {
            if (calls + dead.size() >= queue.maxBacklog()) {
                return false;
            }
            Entry entry = new Entry(newId(), call, nowMillis());
            Deque<Entry> lane = byKey.computeIfAbsent(call.key(), key -> new ArrayDeque<>());
            if (lane.isEmpty()) {
                heads.add(entry);
            }
            lane.add(entry);
            calls++;
            return true;
        }

        synchronized Next next(@Nullable Outcome last, @Nullable String token) {
            boolean died = last != null && settle(last);
            if (token == null || waitMillis() != 0) {
                return new Next(null, waitMillis(), died);
            }
            Entry head = heads.first();
            head.tries++;
            hold(head, token, queue.lease().toMillis());
            return new Next(new Job(head.id, token, head.tries, head.call), waitMillis(), died);
        }

        synchronized boolean renew(Job job) {
            Entry head = heldBy(job);
            if (head != null) {
                hold(head, job.token(), queue.lease().toMillis());
            }
            return head != null;
        }

        synchronized Survey survey() {
            return new Survey(calls, dead.size(), waitMillis());
        }

        synchronized List<Dead> deadAfter(String id, int most) {
            return dead.tailMap(id, false).values().stream().limit(most).toList();
        }

        synchronized boolean releaseDead(String id, boolean replay) {
            Dead letter = dead.remove(id);
            return letter != null && (!replay || offer(letter.call()));
        }

        /** No other JVM can come for an unknown call, so that dies at once. */
        private boolean settle(Outcome last) {
            Entry head = heldBy(last.job());
            if (head == null) {
                return false;
            }
            if (last.ending() == Ending.RETRY) {
                hold(head, "", last.pauseMillis());
                return false;
            }
            remove(head);
            if (last.ending() != Ending.DONE) {
                String id = newId();
                dead.put(id, new Dead(id, head.queuedAt, head.tries, last.error(), head.call));
            }
            return last.ending() != Ending.DONE;
        }

        private void remove(Entry head) {
            Deque<Entry> lane = Objects.requireNonNull(byKey.get(head.call.key()));
            heads.remove(lane.remove());
            calls--;
            if (lane.isEmpty()) {
                byKey.remove(head.call.key());
            } else {
                heads.add(lane.element());
            }
        }

        private @Nullable Entry heldBy(Job job) {
            Deque<Entry> lane = byKey.get(job.call().key());
            return lane != null && lane.element().token.equals(job.token()) ? lane.element() : null;
        }

        private void hold(Entry head, String token, long millis) {
            heads.remove(head);
            head.token = token;
            head.dueMillis = nowMillis() + millis;
            heads.add(head);
        }

        private long waitMillis() {
            return heads.isEmpty() ? -1 : Math.max(heads.first().dueMillis - nowMillis(), 0);
        }

        private long nowMillis() {
            return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - originNanos);
        }

        private String newId() {
            return serial++ + "-0";
        }
    }
}
