package dev.corral.tests.spring.advice;

import dev.corral.HeldLock;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import jakarta.annotation.PostConstruct;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import org.slf4j.MDC;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.resilience.annotation.Retryable;
import org.springframework.scheduling.annotation.Async;
import org.springframework.security.access.prepost.PreAuthorize;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.transaction.annotation.Transactional;

class Orders {
    private final AtomicInteger loads = new AtomicInteger();
    private final ObjectProvider<Orders> proxy;

    Orders(ObjectProvider<Orders> proxy) {
        this.proxy = proxy;
    }

    @PostConstruct
    void prepare() {
        greeting("early");
    }

    public int loads() {
        return loads.get();
    }

    @Transactional(readOnly = true)
    @StampedeSafe(name = "order", ttl = "1h")
    public String find(long id) {
        return "order " + id + " load " + loads.incrementAndGet();
    }

    @Transactional(readOnly = true)
    public String findInTransaction(long id) {
        return find(id);
    }

    @Transactional(readOnly = true)
    @StampedeSafe(name = "line", ttl = "1h", each = "ids")
    public Map<Long, String> lines(List<Long> ids) {
        return ids.stream().collect(Collectors.toMap(id -> id, id -> "loaded with " + ids));
    }

    @DistributedLock(name = "pack")
    public CompletableFuture<String> pack(CompletableFuture<?> packed) {
        String caller = SecurityContextHolder.getContext().getAuthentication().getName() + " " + MDC.get("trace");
        return packed.thenApply(done -> caller);
    }

    public String findOnItself(long id) {
        return find(id);
    }

    @PreAuthorize("hasRole('CLERK')")
    @StampedeSafe(name = "ledger", ttl = "1h")
    public String ledger() {
        return "ledger";
    }

    @AdvisedApp.Shouted
    @StampedeSafe(name = "greeting", ttl = "1h")
    public String greeting(String name) {
        return name;
    }

    public String greetingOnItself(String name) {
        return greeting(name);
    }

    @Transactional
    @RateLimited(name = "place", limit = 4, per = "1h")
    public void place() {}

    @Transactional
    @RateLimited(name = "recurse", limit = 6, per = "1h")
    public void recurse(int depth) {
        if (depth == 2) {
            recurse(1);
        } else if (depth == 1) {
            proxy.getObject().recurse(0);
        }
    }

    @AdvisedApp.TwiceElsewhere
    @RateLimited(name = "twice", limit = 4, per = "1h")
    public void twice() {}

    @Retryable(includes = IllegalStateException.class, maxRetries = 9, delay = 1)
    @RateLimited(name = "flaky", limit = 3, per = "1h")
    public void flaky() {
        loads.incrementAndGet();
        throw new IllegalStateException("flaky");
    }

    @Async
    @DistributedLock(name = "ship")
    public CompletableFuture<String> ship() {
        HeldLock.current().ensureHeld();
        return CompletableFuture.completedFuture(Thread.currentThread().getName());
    }
}
