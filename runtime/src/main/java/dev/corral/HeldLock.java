package dev.corral;

import dev.corral.internal.scope.LockScope;

/**
 * A lock, as its holder sees it. Keep the object to use it on another thread, such as the one that completes a future.
 */
public interface HeldLock {
    /**
     * The lock of the innermost locked method, or {@link Corral#withLock}, that this thread is running.
     *
     * @throws CorralException when there is none
     */
    static HeldLock current() {
        LockScope scope = LockScope.innermost();
        if (scope == null) {
            throw new CorralException("This thread is not running a locked method. Call HeldLock.current() inside a"
                    + " @DistributedLock method or Corral.withLock, and pass the result to other threads.");
        }
        return (HeldLock) scope.lock();
    }

    /**
     * A number that grows with every grant of this lock. Store it with each write, and refuse a write whose token is
     * lower than the stored one.
     */
    long fencingToken();

    /**
     * Checks, without asking Redis, that the lock is not known to be lost.
     *
     * @throws LockLostException when it has been lost or released
     */
    void ensureHeld();
}
