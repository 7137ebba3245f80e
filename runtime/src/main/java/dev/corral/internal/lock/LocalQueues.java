package dev.corral.internal.lock;

import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * This JVM's claims on each key, first come first served. Only a queue's leader talks to the store, and it leads until
 * the store has answered its release. A queue exists only while it has a leader.
 */
final class LocalQueues {
    /** Threads are few enough; this bounds the calls that return futures. */
    private static final int MOST_WAITERS = 100_000;

    enum Position {
        LEADS,
        WAITS,
        REFUSED
    }

    private final Map<String, Queue> queues = new ConcurrentHashMap<>();

    Position join(Claim claim) {
        Position[] position = {Position.REFUSED};
        queues.compute(claim.key, (key, queue) -> {
            if (queue == null) {
                position[0] = Position.LEADS;
                return new Queue(claim);
            }
            if (claim.terms.waits() && queue.waiters.size() < MOST_WAITERS) {
                queue.waiters.add(claim);
                position[0] = Position.WAITS;
            }
            return queue;
        });
        return position[0];
    }

    /** Stops waiting. False when it is too late: the claim has been picked to lead, and its turn is on the way. */
    boolean withdraw(Claim claim) {
        boolean[] withdrawn = {false};
        queues.computeIfPresent(claim.key, (key, queue) -> {
            withdrawn[0] = queue.waiters.remove(claim);
            return queue;
        });
        return withdrawn[0];
    }

    /** For the leader: makes the longest waiter, if any, the next leader. The caller must give it its turn. */
    @Nullable
    Claim pickHeir(Claim leader) {
        Queue queue = queues.computeIfPresent(leader.key, (key, current) -> {
            current.advance();
            return current;
        });
        return queue == null || queue.leader == leader ? null : queue.leader;
    }

    /** For a leader that picked no heir: ends the queue, or lets a claim that has arrived since lead it. */
    void leave(Claim leader) {
        Queue queue = queues.computeIfPresent(leader.key, (key, current) -> current.advance() ? current : null);
        if (queue != null) {
            queue.leader.turn.complete(Claim.Turn.ASK);
        }
    }

    /** The hold of the key's leader. */
    @Nullable
    Hold holder(String key) {
        Queue queue = queues.get(key);
        return queue == null ? null : queue.leader.hold;
    }

    void forEachHold(Consumer<Hold> action) {
        for (Queue queue : queues.values()) {
            Hold hold = queue.leader.hold;
            if (hold != null) {
                action.accept(hold);
            }
        }
    }

    /** Tells the waiters of a key whether the store is failing, for those whose time runs out before they lead. */
    void noteOutage(String key, @Nullable Throwable outage) {
        Queue queue = queues.get(key);
        if (queue != null) {
            queue.outage = outage;
        }
    }

    @Nullable
    Throwable outage(String key) {
        Queue queue = queues.get(key);
        return queue == null ? null : queue.outage;
    }

    int keys() {
        return queues.size();
    }

    /** Its waiters and leader change only inside the map's compute for its key. */
    private static final class Queue {
        final Set<Claim> waiters = new LinkedHashSet<>();
        volatile Claim leader;
        volatile @Nullable Throwable outage;

        Queue(Claim leader) {
            this.leader = leader;
        }

        boolean advance() {
            if (waiters.isEmpty()) {
                return false;
            }
            Iterator<Claim> oldest = waiters.iterator();
            leader = oldest.next();
            oldest.remove();
            return true;
        }
    }
}
