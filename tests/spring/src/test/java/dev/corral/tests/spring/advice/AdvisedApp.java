package dev.corral.tests.spring.advice;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.aspectj.lang.ProceedingJoinPoint;
import org.aspectj.lang.annotation.Around;
import org.aspectj.lang.annotation.Aspect;
import org.aspectj.lang.annotation.Before;
import org.slf4j.MDC;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.core.annotation.Order;
import org.springframework.core.task.SimpleAsyncTaskExecutor;
import org.springframework.core.task.TaskDecorator;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.resilience.annotation.EnableResilientMethods;
import org.springframework.scheduling.annotation.EnableAsync;
import org.springframework.security.config.annotation.method.configuration.EnableMethodSecurity;
import org.springframework.transaction.annotation.EnableTransactionManagement;

/** An application with every kind of advice around Corral and inside it. */
@EnableAsync
@EnableMethodSecurity
@EnableResilientMethods
@EnableTransactionManagement
@Import({Orders.class, Reports.class, AdvisedApp.Routing.class, AdvisedApp.Inner.class, AdvisedApp.Database.class})
class AdvisedApp {
    static final ThreadLocal<String> ROUTE = new ThreadLocal<>();

    @Bean
    DataSourceTransactionManager transactionManager(Database database) {
        return new DataSourceTransactionManager(database);
    }

    @Bean
    SimpleAsyncTaskExecutor taskExecutor() {
        return new SimpleAsyncTaskExecutor("async-");
    }

    @Bean
    TaskDecorator traceCarrier() {
        return task -> {
            String trace = MDC.get("trace");
            return () -> {
                try (MDC.MDCCloseable ignored = MDC.putCloseable("trace", trace)) {
                    task.run();
                }
            };
        };
    }

    static class Database extends DriverManagerDataSource {
        final AtomicInteger connections = new AtomicInteger();

        Database() {
            super("jdbc:h2:mem:");
        }

        @Override
        public Connection getConnection() throws SQLException {
            connections.incrementAndGet();
            return super.getConnection();
        }
    }

    @Retention(RetentionPolicy.RUNTIME)
    @interface Routed {}

    @Retention(RetentionPolicy.RUNTIME)
    @interface Shouted {}

    @Retention(RetentionPolicy.RUNTIME)
    @interface TwiceElsewhere {}

    @Retention(RetentionPolicy.RUNTIME)
    @interface Audited {}

    @Aspect
    @Order(0)
    static class Routing {
        @Around("@annotation(dev.corral.tests.spring.advice.AdvisedApp.Routed)")
        Object route(ProceedingJoinPoint call) throws Throwable {
            ROUTE.set("replica");
            try {
                return call.proceed();
            } finally {
                ROUTE.remove();
            }
        }
    }

    @Aspect
    static class Inner {
        final AtomicInteger audits = new AtomicInteger();

        @Around("@annotation(dev.corral.tests.spring.advice.AdvisedApp.Shouted)")
        Object shout(ProceedingJoinPoint call) throws Throwable {
            return call.proceed() + "!";
        }

        @Before("@annotation(audited)")
        void audit(Audited audited) {
            audits.incrementAndGet();
        }

        @Around("@annotation(dev.corral.tests.spring.advice.AdvisedApp.TwiceElsewhere)")
        Object twiceElsewhere(ProceedingJoinPoint call) throws Throwable {
            call.proceed();
            CompletableFuture<Object> result = new CompletableFuture<>();
            new Thread(() -> {
                        try {
                            result.complete(call.proceed());
                        } catch (Throwable failure) {
                            result.completeExceptionally(failure);
                        }
                    })
                    .start();
            return result.get();
        }
    }
}
