package dev.corral.tests.cache.jpa;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.RedisServer;
import jakarta.persistence.EntityManagerFactory;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import org.hibernate.SessionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Hibernate in a web application, whose session stays open for the whole request. */
class OpenInViewTest {
    static ConfigurableApplicationContext context;
    static Items items;
    static long id;

    @SpringBootApplication
    @RestController
    static class App {
        static volatile Runnable handler;

        @GetMapping("/")
        String handle() {
            handler.run();
            return "done";
        }
    }

    @BeforeAll
    static void start() {
        context = SpringApplication.run(
                App.class,
                "--server.port=0",
                "--server.address=127.0.0.1",
                "--spring.application.name=jpa",
                "--spring.jpa.open-in-view=true",
                "--spring.jpa.properties.hibernate.generate_statistics=true",
                "--corral.redis.timeout=20s",
                "--corral.redis.uri=" + RedisServer.shared().uri());
        items = context.getBean(Items.class);
    }

    @AfterAll
    static void stop() {
        context.close();
    }

    @BeforeEach
    void newItem() {
        items.create(++id);
        Items.LOADS.set(0);
    }

    @Test
    void aMissInARequestIsStoredAndAHitOpensNoConnection() throws Exception {
        inRequest(() -> items.find(id));
        var statistics = context.getBean(EntityManagerFactory.class)
                .unwrap(SessionFactory.class)
                .getStatistics();
        long connections = statistics.getConnectCount();
        inRequest(() -> assertThat(items.find(id).price).isEqualTo(1));

        assertThat(Items.LOADS).hasValue(1);
        assertThat(statistics.getConnectCount()).isEqualTo(connections);
    }

    @Test
    void anEntityThatTheSessionReadBeforeAnEvictIsNotStored() throws Exception {
        inRequest(() -> {
            items.managed(id);
            CompletableFuture.runAsync(() -> items.reprice(id, 2)).join();
            assertThat(items.find(id).price)
                    .as("the session answers from memory")
                    .isEqualTo(1);
        });
        assertThat(items.find(id).price).isEqualTo(2);
    }

    @Test
    void anUnsavedChangeToAManagedEntityIsNotStored() throws Exception {
        inRequest(() -> {
            items.managed(id).price = 99;
            items.find(id);
        });
        assertThat(items.find(id).price).isEqualTo(1);
    }

    @Test
    void aWriteThroughNeverKeepsTheRevisionFromBeforeTheFlush() throws Exception {
        inRequest(() -> items.save(id, 2));
        assertThat(items.find(id).revision).isEqualTo(1);
        assertThat(Items.LOADS).hasValue(0);

        context.getBean(TransactionTemplate.class).executeWithoutResult(status -> items.save(id, 3));
        assertThat(items.find(id).revision).isEqualTo(2);
    }

    @Test
    void aChangeThatAReadOnlyTransactionWillNeverSaveIsNotStored() {
        TransactionTemplate readOnly = new TransactionTemplate(context.getBean(PlatformTransactionManager.class));
        readOnly.setReadOnly(true);
        readOnly.executeWithoutResult(status -> {
            items.managed(id).price = 99;
            items.find(id);
        });
        assertThat(items.find(id).price).isEqualTo(1);
    }

    @Test
    void aLoadedEntityThatItsTransactionGoesOnToChangeIsNotStored() {
        context.getBean(TransactionTemplate.class).executeWithoutResult(status -> items.find(id).price = 2);
        assertThat(items.find(id).price).isEqualTo(2);
    }

    private static void inRequest(Runnable work) throws Exception {
        App.handler = work;
        URI uri = URI.create("http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port"));
        assertThat(HttpClient.newHttpClient()
                        .send(HttpRequest.newBuilder(uri).build(), HttpResponse.BodyHandlers.ofString())
                        .body())
                .isEqualTo("done");
    }
}
