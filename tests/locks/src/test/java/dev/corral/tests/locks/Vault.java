package dev.corral.tests.locks;

import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.RateLimited;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** One locked method for each kind of declaration. The tests supply the bodies. */
class Vault {
    @DistributedLock(name = "account", key = "{id}", maxWait = "60s")
    void account(String id, Runnable body) {
        body.run();
    }

    @DistributedLock(name = "account", key = "{id}", maxWait = "60s")
    CompletableFuture<String> accountAsync(String id, Supplier<CompletableFuture<String>> body) {
        return body.get();
    }

    @DistributedLock(name = "account", key = "{id}", maxWait = "60s")
    void accountThrows(String id, IOException failure) throws IOException {
        throw failure;
    }

    @RateLimited(name = "paced", key = "{id}", limit = 1, per = "500ms", maxWait = "60s")
    CompletableFuture<String> paced(String id, Supplier<CompletableFuture<String>> body) {
        return body.get();
    }

    @DistributedLock(name = "brief", key = "{id}", lease = "1500ms", maxWait = "60s")
    void brief(String id, Runnable body) {
        body.run();
    }

    @DistributedLock(name = "hasty", key = "{id}", maxWait = "100ms")
    void hasty(String id, Runnable body) {
        body.run();
    }

    @DistributedLock(name = "polite", key = "{id}", maxWait = "0s", fallback = "later")
    String polite(String id, Runnable body) {
        body.run();
        return "now";
    }

    String later(String id, Runnable body) {
        return "later";
    }

    @DistributedLock(name = "job", key = "{id}", skipIfHeld = true)
    Optional<String> job(String id, Runnable body) {
        body.run();
        return Optional.of("ran");
    }

    @DistributedLock(name = "hourly", key = "{id}", skipIfHeld = true, holdAtLeast = "1h")
    void hourly(String id, Runnable body) {
        body.run();
    }

    @DistributedLock(name = "spaced", key = "{id}", holdAtLeast = "300ms", maxWait = "60s")
    void spaced(String id, Runnable body) {
        body.run();
    }

    @DistributedLock(name = "capped", key = "{id}", holdAtMost = "1s", maxWait = "60s")
    void capped(String id, Runnable body) {
        body.run();
    }
}
