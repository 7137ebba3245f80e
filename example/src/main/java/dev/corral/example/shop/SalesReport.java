package dev.corral.example.shop;

import dev.corral.annotations.DistributedLock;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** A job that every JVM schedules and one runs. */
@Component
class SalesReport {
    private final JdbcClient database;

    SalesReport(JdbcClient database) {
        this.database = database;
    }

    /** The job is quick, so the lock is kept for a while: a JVM whose clock is behind must not run it again. */
    @Scheduled(cron = "${shop.report-cron}")
    @DistributedLock(name = "sales-report", skipIfHeld = true, holdAtLeast = "5m")
    public void write() {
        database.sql("INSERT INTO sales_report (items_in_stock) SELECT SUM(quantity) FROM stock")
                .update();
    }
}
