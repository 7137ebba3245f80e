package dev.corral.tests.failures;

import static org.assertj.core.api.Assertions.catchThrowable;

import dev.corral.Corral;
import dev.corral.LockUnavailableException;
import dev.corral.testkit.Await;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.test.system.OutputCaptureExtension;
import org.springframework.context.ConfigurableApplicationContext;

/** Starts what a test needs, and closes it in reverse order. The shop's annotations use the runtime started last. */
@ExtendWith(OutputCaptureExtension.class)
abstract class Scenario {
    /** For tests that wait a timeout out. The others have one that a busy machine does not reach. */
    static final String SHORT_TIMEOUT = "redis.timeout=400ms";

    static final Runnable NOTHING = () -> {};

    final Shop shop = new Shop();
    private final Deque<AutoCloseable> opened = new ArrayDeque<>();

    @EnableAutoConfiguration
    static class ShopApplication {}

    @AfterEach
    void closeAll() throws Exception {
        while (!opened.isEmpty()) {
            opened.pop().close();
        }
    }

    <T extends AutoCloseable> T own(T resource) {
        opened.push(resource);
        return resource;
    }

    /** Takes settings as {@code name=value}. */
    Corral.Builder builder(String uri, String... settings) {
        Corral.Builder builder = Corral.builder().redis(uri).namespace("shop");
        Stream.concat(Stream.of("redis.timeout=20s", "shutdown-timeout=20s"), Arrays.stream(settings))
                .map(setting -> setting.split("=", 2))
                .forEach(setting -> builder.set(setting[0], setting[1]));
        return builder;
    }

    Corral start(String uri, String... settings) {
        return own(builder(uri, settings).start());
    }

    ConfigurableApplicationContext boot(Class<?> bean, String... properties) {
        return own(new SpringApplicationBuilder(ShopApplication.class, bean)
                .properties("spring.application.name=shop", "spring.main.banner-mode=off", "corral.redis.timeout=20s")
                .properties(properties)
                .registerShutdownHook(false)
                .run());
    }

    /** Waits until locks are granted and values cached. */
    void awaitNormalService() {
        Await.until("service is normal", () -> {
            String item = UUID.randomUUID().toString();
            Throwable refusal = catchThrowable(() -> shop.locked(item, NOTHING));
            if (refusal != null && !(refusal instanceof LockUnavailableException)) {
                throw new AssertionError(refusal);
            }
            shop.price(item);
            shop.set(item, 2);
            return refusal == null && shop.price(item) == 1;
        });
    }

    static <T> CompletableFuture<T> onNewThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task, "caller").start());
    }
}
