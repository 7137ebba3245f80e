package dev.corral.tests.spring.advice;

import dev.corral.annotations.EarlyRefresh;
import dev.corral.annotations.StampedeSafe;
import dev.corral.testkit.Await;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.slf4j.MDC;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** With such a beta, nearly every hit refreshes. */
class Reports {
    private final BlockingQueue<Run> runs = new LinkedBlockingQueue<>();

    record Run(Thread thread, boolean inTransaction, String route, String trace) {}

    public BlockingQueue<Run> runs() {
        return runs;
    }

    @AdvisedApp.Audited
    @Transactional(readOnly = true)
    @EarlyRefresh(beta = 1e12)
    @StampedeSafe(name = "report", ttl = "1h")
    public String report(int id) {
        return run();
    }

    public String reportOnItself(int id) {
        return plain(id);
    }

    @Transactional(readOnly = true)
    @EarlyRefresh(beta = 1e12)
    @StampedeSafe(name = "plain-report", ttl = "1h")
    public String plain(int id) {
        return run();
    }

    @AdvisedApp.Routed
    @Transactional(readOnly = true)
    @EarlyRefresh(beta = 1e12)
    @StampedeSafe(name = "routed-report", ttl = "1h")
    public String routed(int id) {
        return run();
    }

    private String run() {
        Await.pause(Duration.ofMillis(3));
        runs.add(new Run(
                Thread.currentThread(),
                TransactionSynchronizationManager.isActualTransactionActive(),
                AdvisedApp.ROUTE.get(),
                MDC.get("trace")));
        return "report";
    }
}
