package dev.corral.tests.locks;

import dev.corral.annotations.DistributedLock;
import java.util.Optional;

/** Tries {@link Vault}'s locks from another class, without waiting. */
class Probe {
    @DistributedLock(name = "account", key = "{accountId}", skipIfHeld = true)
    Optional<String> account(String accountId) {
        return Optional.of("free");
    }

    @DistributedLock(name = "brief", key = "{id}", lease = "1500ms", skipIfHeld = true)
    Optional<String> brief(String id) {
        return Optional.of("free");
    }
}
