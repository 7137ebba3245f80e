package dev.corral.internal.call;

import dev.corral.internal.scope.LockScope;

/**
 * Keeps a method that returns a future on a thread that holds a lock. If a wait moved it to another thread, it could
 * not re-enter that lock, and its transaction would commit although the lock was lost.
 */
public final class LockedWaits {
    private LockedWaits() {}

    /** What to wait through on behalf of the call. */
    public static Call of(Call call) {
        return call.returnsFuture() && LockScope.innermost() != null ? Call.byHand(call.services()) : call;
    }
}
