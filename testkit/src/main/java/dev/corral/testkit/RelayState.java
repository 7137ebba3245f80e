package dev.corral.testkit;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The faults that a relay's connections share. */
final class RelayState {
    final Map<String, String> refusals = new ConcurrentHashMap<>();
    volatile boolean cut;
    volatile boolean cutSubscribers;
    volatile boolean swallow;
    volatile boolean holdReplies;
    volatile boolean dropReplies;
    volatile Duration delay = Duration.ZERO;

    void heal() {
        refusals.clear();
        cut = false;
        cutSubscribers = false;
        swallow = false;
        holdReplies = false;
        dropReplies = false;
        delay = Duration.ZERO;
    }
}
