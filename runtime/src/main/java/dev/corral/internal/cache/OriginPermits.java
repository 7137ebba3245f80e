package dev.corral.internal.cache;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * Caps one cache's loads while no store shields the database. Callers queue in order, with one exception: of those who
 * hold a database connection one always runs, or they could take the whole pool while the loads wait for it.
 */
final class OriginPermits {
    private final int limit;
    private final Set<Permit> queue = new LinkedHashSet<>();
    private int running;
    private int runningConnected;
    private int queuedConnected;

    OriginPermits(int limit) {
        this.limit = limit;
    }

    /** Joins the queue. Release the result whether or not it was granted. */
    Permit request(boolean connected) {
        Permit permit = new Permit(connected);
        List<Permit> admitted;
        synchronized (this) {
            queue.add(permit);
            queuedConnected += permit.connections;
            admitted = admit();
        }
        admitted.forEach(next -> next.granted.complete(true));
        return permit;
    }

    private List<Permit> admit() {
        List<Permit> admitted = new ArrayList<>();
        Iterator<Permit> waiting = queue.iterator();
        while (waiting.hasNext() && (running < limit || (runningConnected == 0 && queuedConnected > 0))) {
            Permit next = waiting.next();
            if (running < limit || next.connections > 0) {
                waiting.remove();
                running++;
                runningConnected += next.connections;
                queuedConnected -= next.connections;
                admitted.add(next);
            }
        }
        return admitted;
    }

    final class Permit {
        final CompletableFuture<Boolean> granted = new CompletableFuture<>();
        private final int connections;

        private Permit(boolean connected) {
            connections = connected ? 1 : 0;
        }

        void release() {
            List<Permit> admitted;
            synchronized (OriginPermits.this) {
                if (queue.remove(this)) {
                    queuedConnected -= connections;
                } else {
                    running--;
                    runningConnected -= connections;
                }
                admitted = admit();
            }
            admitted.forEach(next -> next.granted.complete(true));
        }
    }
}
