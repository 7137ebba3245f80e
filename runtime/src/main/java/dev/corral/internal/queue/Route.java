package dev.corral.internal.queue;

/**
 * A queued method on one receiver.
 *
 * @param id what a stored call names it by; versions that agree on it can run each other's calls
 */
record Route(String id, QueuePolicy policy, Receiver receiver) {
    void run(QueuedCall call) throws Throwable {
        policy.resume(receiver, call.arguments());
    }
}
