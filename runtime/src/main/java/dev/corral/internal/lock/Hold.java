package dev.corral.internal.lock;

import dev.corral.HeldLock;
import dev.corral.LockLostException;
import dev.corral.internal.call.Services;
import dev.corral.internal.support.LeaseRenewer;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * One grant of a lock. The call that took it, the calls that re-enter it and the transactions that ran under it each
 * use it, and the last to finish releases it.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A release never fails.
final class Hold implements HeldLock {
    private static final CompletableFuture<Boolean> NO_WAIT = CompletableFuture.completedFuture(true);
    private static final String GONE = "it expired or was removed from Redis";

    private final Services services;
    private final LockStore store;
    private final Releases releases;
    private final Claim claim;
    private final long token;
    private final long sentNanos;
    private final long grantedNanos = System.nanoTime();
    private final LeaseRenewer.Lease lease;
    private final AtomicInteger users = new AtomicInteger(1);
    private final AtomicInteger commits = new AtomicInteger();
    private final AtomicReference<@Nullable String> loss = new AtomicReference<>();
    private final AtomicBoolean releasing = new AtomicBoolean();
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();
    private final Queue<Thread> transactionThreads = new ConcurrentLinkedQueue<>();
    private volatile @Nullable Thread thread;
    private volatile CompletableFuture<?> futureWork = NO_WAIT;

    /** The thread is that of the call which took the lock; a future has none. */
    Hold(
            Services services,
            LockStore store,
            Releases releases,
            Claim claim,
            Claim.Turn grant,
            @Nullable Thread thread) {
        this.services = services;
        this.store = store;
        this.releases = releases;
        this.claim = claim;
        this.token = grant.token();
        this.sentNanos = grant.sentNanos();
        this.thread = thread;
        this.lease = services.leases().keep(claim.terms.lease(), sentNanos, this::renew);
    }

    @Override
    public long fencingToken() {
        return token;
    }

    @Override
    public void ensureHeld() {
        if (lost()) {
            throw lossException();
        }
        if (releasing.get()) {
            throw new LockLostException("The lock '" + claim.terms.name() + "' has been released: its method, future or"
                    + " transaction is over.");
        }
    }

    boolean livesIn(LockStore other) {
        return store == other;
    }

    String key() {
        return claim.key;
    }

    /** Whether a call or an open transaction of this thread keeps the lock, which therefore cannot end meanwhile. */
    boolean keptForThisThread() {
        Thread current = Thread.currentThread();
        return (thread == current && users.get() > 0) || transactionThreads.contains(current);
    }

    /** The work of the last future that ran under this hold. Nothing may re-enter beside it. */
    CompletableFuture<?> futureWork() {
        return futureWork;
    }

    void lendTo(CompletableFuture<?> work) {
        // The work may outlast all that the thread does, so only a transaction keeps the lock for the thread now.
        thread = null;
        futureWork = work;
    }

    boolean lost() {
        if (!releasing.get()) {
            if (claim.terms.overdue(System.nanoTime() - sentNanos)) {
                lose("holdAtMost has passed");
            } else if (lease.lost()) {
                lose("its lease could not be renewed");
            }
        }
        return loss.get() != null;
    }

    LockLostException lossException() {
        return new LockLostException(
                "The lock '" + claim.terms.name() + "' was lost: " + loss.get() + ". Another caller may hold it.");
    }

    /** Asks the store, and notes a loss. While the store is away the lease alone decides, so this never fails. */
    CompletableFuture<Boolean> confirm() {
        return lost() ? NO_WAIT : renew().exceptionally(away -> true);
    }

    /** How many transactions have committed under this hold. */
    int commits() {
        return commits.get();
    }

    void committed() {
        commits.incrementAndGet();
    }

    long restMillis() {
        return claim.terms.restMillis(System.nanoTime() - grantedNanos);
    }

    void use() {
        users.incrementAndGet();
    }

    void useInTransaction(Thread on) {
        use();
        transactionThreads.add(on);
    }

    CompletableFuture<Boolean> finishTransaction(Thread on) {
        transactionThreads.remove(on);
        return finish();
    }

    /** Ends one use. After the last, the result completes when the store has answered the release. It never fails. */
    CompletableFuture<Boolean> finish() {
        if (users.decrementAndGet() > 0) {
            return NO_WAIT;
        }
        release();
        return released.whenComplete((done, never) -> services.inFlight().exit());
    }

    /** Lets this JVM's waiters go on, however long the method that lost the lock still runs. */
    void releaseIfLost() {
        if (lost()) {
            release();
        }
    }

    private void release() {
        // The lease has its last say here; from now on only the store's answer can show a loss.
        lost();
        if (releasing.compareAndSet(false, true)) {
            lease.stop();
            claim.terms.report().released(System.nanoTime() - grantedNanos);
            releases.release(claim).thenAccept(gone -> {
                if (gone) {
                    lose(GONE);
                }
                released.complete(true);
            });
        }
    }

    private CompletableFuture<Boolean> renew() {
        return store.renew(claim.key, claim.owner, claim.terms.leaseMillis(System.nanoTime() - grantedNanos))
                .thenApply(held -> {
                    // A renewal that crossed the release finds the lock gone, which is no loss.
                    if (!held && !releasing.get()) {
                        lose(GONE);
                    }
                    return held;
                });
    }

    private void lose(String reason) {
        if (loss.compareAndSet(null, reason)) {
            claim.terms.report().lost(reason);
        }
    }
}
