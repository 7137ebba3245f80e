package dev.corral.tests.spring.contexts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.CorralException;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import dev.corral.tests.spring.Apps;
import dev.corral.tests.spring.Project;
import java.lang.ref.WeakReference;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.CachedIntrospectionResults;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.io.DefaultResourceLoader;

class SeveralContextsTest {
    @Test
    void eachBeanUsesItsOwnContextAndOtherCallsTheEnclosingOrNewestOne() {
        try (RedisServer first = RedisServer.start();
                RedisServer second = RedisServer.start();
                ConfigurableApplicationContext a = start(first)) {
            Counter ofA = a.getBean(Counter.class);
            Counter ofB;
            try (ConfigurableApplicationContext b = start(second)) {
                ofB = b.getBean(Counter.class);
                ofA.own(1);
                ofB.own(2);
                ofA.outer(3);
                Counter.shared(4);
            }
            ofA.own(5);
            Counter.shared(6);
            assertThatThrownBy(() -> ofB.own(7))
                    .isInstanceOf(CorralException.class)
                    .hasMessageContaining("context had closed");

            assertThat(entries(first))
                    .containsExactlyInAnyOrder("own:1", "outer:3", "shared:3", "own:3", "own:5", "shared:6");
            assertThat(entries(second)).containsExactlyInAnyOrder("own:2", "shared:4");
        }
    }

    @Test
    void afterARestartAHitHasTheNewLoadersClassAndTheOldLoaderIsCollected(@TempDir Path folder) throws Exception {
        Project project = new Project(folder).compile("""
                public class Catalog implements java.util.function.Supplier<Object> {
                  public record Item(long loadedAt) {}
                  @StampedeSafe(name = "item", ttl = "1h", local = "1m") Item item() { return new Item(System.nanoTime()); }
                  public Object get() { return item(); }
                }""");
        Run before = runOnce(project);
        Run after = runOnce(project);
        assertThat(after.item()).isEqualTo(before.item());
        Await.until("the old loader is collected", Duration.ofSeconds(20), () -> {
            System.gc();
            return before.loader().refersTo(null);
        });
    }

    private static Run runOnce(Project project) throws Exception {
        try (URLClassLoader loader = project.loader();
                ConfigurableApplicationContext context = Apps.run(
                        Apps.of(loader.loadClass("app.Catalog")).resourceLoader(new DefaultResourceLoader(loader)),
                        "corral.store=redis",
                        "corral.namespace=restart",
                        "corral.redis.uri=" + RedisServer.shared().uri())) {
            Object item = context.getBean("catalog", Supplier.class).get();
            assertThat(item.getClass().getClassLoader()).isSameAs(loader);
            CachedIntrospectionResults.clearClassLoader(loader);
            return new Run(item.toString(), new WeakReference<>(loader));
        }
    }

    private static ConfigurableApplicationContext start(RedisServer redis) {
        return Apps.run(Apps.of(Counter.class), "corral.store=redis", "corral.redis.uri=" + redis.uri());
    }

    private static List<String> entries(RedisServer redis) {
        return redis.keys("test:cache:*").stream()
                .map(key -> key.substring("test:cache:".length()))
                .toList();
    }

    private record Run(String item, WeakReference<ClassLoader> loader) {}
}
