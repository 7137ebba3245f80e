package dev.corral.tests.limits;

import static dev.corral.annotations.Algorithm.FIXED_WINDOW;
import static dev.corral.annotations.Algorithm.TOKEN_BUCKET;

import dev.corral.annotations.RateLimited;
import dev.corral.annotations.WhenDown;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** Limited methods. Periods are long unless a test waits for one, so that no permit comes back in mid-test. */
class Api {
    final AtomicInteger runs = new AtomicInteger();

    @RateLimited(name = "sliding", key = "{user}", limit = 10, per = "1h")
    void sliding(String user) {
        runs.incrementAndGet();
    }

    @RateLimited(name = "sliding", key = "{user}", limit = 10, per = "1h", cost = "{items.size}")
    void slidingBulk(String user, List<String> items) {
        runs.incrementAndGet();
    }

    @RateLimited(name = "fixed", key = "{user}", limit = 10, per = "3650d", algorithm = FIXED_WINDOW)
    void fixed(String user) {
        runs.incrementAndGet();
    }

    @RateLimited(name = "bucket", key = "{user}", limit = 10, per = "10h", algorithm = TOKEN_BUCKET)
    void bucket(String user) {
        runs.incrementAndGet();
    }

    @RateLimited(name = "narrow", key = "{user}", limit = 20, per = "1d", algorithm = TOKEN_BUCKET, burst = 3)
    void narrow(String user) {}

    @RateLimited(name = "quicksliding", key = "{user}", limit = 5, per = "200ms")
    void quickSliding(String user) {}

    @RateLimited(name = "quickfixed", key = "{user}", limit = 5, per = "200ms", algorithm = FIXED_WINDOW)
    void quickFixed(String user) {}

    @RateLimited(name = "quickbucket", key = "{user}", limit = 5, per = "200ms", algorithm = TOKEN_BUCKET)
    void quickBucket(String user) {}

    @RateLimited(name = "bytes", key = "{user}", limit = 5_000_000_000_000L, per = "1h", cost = "{size}")
    void upload(String user, long size) {}

    @RateLimited(name = "triple", key = "{user}", limit = 10, per = "1h", cost = "3")
    void triple(String user) {}

    @RateLimited(name = "sliding", key = "{user}", limit = 10, per = "1h")
    @RateLimited(name = "fixed", key = "{user}", limit = 10, per = "3650d", algorithm = FIXED_WINDOW)
    @RateLimited(name = "bucket", key = "{user}", limit = 10, per = "10h", algorithm = TOKEN_BUCKET)
    @RateLimited(name = "pair", key = "{device}", limit = 2, per = "10m")
    void stacked(String user, String device) {
        runs.incrementAndGet();
    }

    @RateLimited(name = "paced", key = "{user}", limit = 1, per = "150ms", maxWait = "1m")
    void paced(String user) {
        runs.incrementAndGet();
    }

    @RateLimited(name = "paced", key = "{user}", limit = 1, per = "150ms", maxWait = "1m")
    CompletableFuture<String> pacedLater(String user) {
        return CompletableFuture.completedFuture(user);
    }

    @RateLimited(name = "paced", key = "{user}", limit = 1, per = "150ms", maxWait = "1m")
    @RateLimited(name = "pair", key = "{user}", limit = 2, per = "10m")
    void pacedPair(String user) {}

    @RateLimited(name = "patient", key = "{user}", limit = 1, per = "1h", maxWait = "2h")
    void patient(String user) {
        runs.incrementAndGet();
    }

    @RateLimited(name = "patient", key = "{user}", limit = 1, per = "1h", maxWait = "2h")
    CompletableFuture<Integer> patientLater(String user) {
        return CompletableFuture.completedFuture(runs.incrementAndGet());
    }

    @RateLimited(name = "impatient", key = "{user}", limit = 1, per = "1h", maxWait = "30m")
    CompletableFuture<Integer> impatientLater(String user) {
        return CompletableFuture.completedFuture(runs.incrementAndGet());
    }

    @RateLimited(name = "quote", key = "{user}", limit = 1, per = "1h", fallback = "lastQuote")
    String quote(String user) {
        return "fresh";
    }

    String lastQuote(String user) {
        return "last for " + user;
    }

    @RateLimited(name = "failing", key = "{user}", limit = 1, per = "1h")
    void failing(String user) {
        throw new IllegalStateException("failed for " + user);
    }

    @RateLimited(name = "whole", limit = 2, per = "1h")
    void whole(String user) {}

    @RateLimited(name = "everyone", key = "{user}", limit = 2, per = "1h", global = true)
    void everyone(String user) {}

    @RateLimited(name = "open", key = "{user}", limit = 2, per = "1h", whenDown = WhenDown.ALLOW)
    void open(String user) {}

    @RateLimited(name = "closed", key = "{user}", limit = 2, per = "1h", whenDown = WhenDown.DENY)
    void closed(String user) {}

    @RateLimited(name = "open", key = "{user}", limit = 2, per = "1h", whenDown = WhenDown.ALLOW)
    @RateLimited(name = "sliding", key = "{user}", limit = 10, per = "1h")
    void openAndLocal(String user) {}

    @RateLimited(name = "sliding", key = "{user}", limit = 10, per = "1h")
    @RateLimited(name = "closed", key = "{user}", limit = 2, per = "1h", whenDown = WhenDown.DENY)
    void localAndClosed(String user) {}
}
