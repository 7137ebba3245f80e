package dev.corral.internal.memory;

import dev.corral.internal.queue.QueueSettings;
import dev.corral.internal.queue.QueueStore.Dead;
import dev.corral.internal.queue.QueueStore.Ending;
import dev.corral.internal.queue.QueueStore.Job;
import dev.corral.internal.queue.QueueStore.Next;
import dev.corral.internal.queue.QueueStore.Outcome;
import dev.corral.internal.queue.QueueStore.Survey;
import dev.corral.internal.queue.QueuedCall;
import java.time.Instant;
import java.util.ArrayDeque;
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
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One queue. The calls of one key form a lane, and only a lane's head can be taken. */
final class MemoryQueue {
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

    MemoryQueue(QueueSettings queue) {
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
}
