package dev.corral.tests.cache.outbox;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.transaction.support.TransactionTemplate;

/** As a child JVM it commits two writes once it is told to, and then waits to be killed. */
@SpringBootApplication
public class OutboxApp {
    static ConfigurableApplicationContext start(List<String> arguments, String... more) {
        List<String> all = new ArrayList<>(arguments);
        all.addAll(List.of(more));
        all.addAll(List.of(
                "--spring.main.web-application-type=none",
                "--corral.packages=" + OutboxApp.class.getPackageName(),
                "--corral.outbox.enabled=true",
                "--spring.data.redis.repositories.enabled=false"));
        return SpringApplication.run(OutboxApp.class, all.toArray(String[]::new));
    }

    public static void main(String[] args) throws IOException {
        ConfigurableApplicationContext context = start(List.of(args));
        Prices prices = context.getBean(Prices.class);
        System.out.println("ready");
        System.in.read();
        prices.change("own", 2);
        context.getBean(TransactionTemplate.class).executeWithoutResult(status -> prices.changeByTag("callers", 2));
        System.out.println("committed");
        System.in.readAllBytes();
    }
}
