package dev.corral.tests.spring.operations;

import dev.corral.OriginOverloadedException;
import dev.corral.QueueFullException;
import dev.corral.RateLimitExceededException;
import dev.corral.annotations.Algorithm;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.EarlyRefresh;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import dev.corral.annotations.WriteBehind;
import dev.corral.testkit.Gate;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Declares one of everything, so that every setting and every meter exists. */
@RestController
class Shop {
    final Gate checkout = new Gate();

    @GetMapping("/by-address")
    @RateLimited(name = "address", key = "{@clientIp}", limit = 2, per = "1h")
    String byAddress() {
        return "ok";
    }

    @GetMapping("/by-user")
    @RateLimited(name = "user", key = "{@principal}", limit = 1, per = "1h", algorithm = Algorithm.TOKEN_BUCKET)
    String byUser() {
        return "ok";
    }

    @GetMapping("/later")
    @RateLimited(name = "later", limit = 1, per = "1h")
    CompletableFuture<String> later() {
        return CompletableFuture.completedFuture("ok");
    }

    @GetMapping("/checkout")
    @DistributedLock(name = "checkout", maxWait = "0s")
    String checkOut() {
        checkout.enter();
        return "ok";
    }

    @GetMapping("/overloaded")
    String overloaded() {
        throw new OriginOverloadedException("The origin is busy.");
    }

    @GetMapping("/full")
    String full() {
        throw new QueueFullException("The queue is full.");
    }

    @GetMapping("/token")
    @StampedeSafe(name = "token", ttl = "1h")
    String token() {
        return UUID.randomUUID().toString();
    }

    @WriteBehind(name = "visits", key = "{id}")
    void recordVisit(long id) {}

    @EarlyRefresh
    @StampedeSafe(name = "order.detail", ttl = "10m", local = "1s")
    String detail(long id) {
        return "detail";
    }

    @RestController
    static class Polite {
        @GetMapping("/polite")
        @RateLimited(name = "polite", limit = 1, per = "1h")
        String polite() {
            return "ok";
        }

        @ExceptionHandler
        ResponseEntity<String> apologize(RateLimitExceededException refused) {
            return ResponseEntity.status(202).body("later");
        }
    }
}
