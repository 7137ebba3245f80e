package dev.corral.tests.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.Corral;
import dev.corral.testkit.Await;
import dev.corral.testkit.ChildJvm;
import dev.corral.testkit.RedisServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Three real JVMs. The last test kills one. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class AcrossJvmsTest {
    static final String NAMESPACE = Nodes.newNamespace();
    static List<ChildJvm> jvms;

    @BeforeAll
    static void start() {
        jvms = Stream.generate(() ->
                        ChildJvm.start(CatalogNode.class, RedisServer.shared().uri(), NAMESPACE))
                .limit(3)
                .toList();
        jvms.forEach(jvm -> jvm.awaitLine("ready"));
    }

    @AfterAll
    static void stop() {
        jvms.forEach(ChildJvm::close);
    }

    @Test
    @Order(1)
    void threeHundredMissesLoadOnceThoughTheLoadOutlastsItsLease() {
        assertThat(askAll("find 1 100", "loads")).containsExactly("1", "0", "0");
        Await.pause(Duration.ofSeconds(5));
        assertThat(askAll("go", "served")).containsExactly("100 with 1", "100 with 0", "100 with 0");
    }

    @Test
    @Order(2)
    void oneRefreshRunsAcrossAllJvms() {
        try (Corral corral = Nodes.builder(
                        Map.of("redis.uri", RedisServer.shared().uri()), NAMESPACE)
                .start()) {
            corral.get(CatalogKeys.eagerQuery(new Catalog.Query(2)), () -> new Shelf().read(2));
        }
        assertThat(askAll("eager 2 20", "loads")).containsExactly("1", "0", "0");
        assertThat(askAll("go", "served")).containsExactly("20 with 1", "20 with 0", "20 with 0");
    }

    @Test
    @Order(3)
    void anotherJvmTakesOverFromAKilledLoaderWhenItsLeaseEnds() {
        assertThat(askAll("find 3 20", "loads")).containsExactly("1", "0", "0");
        jvms.get(0).kill();
        assertThat(RedisServer.shared().number("PTTL", NAMESPACE + ":cache:product:3"))
                .isLessThanOrEqualTo(4000);

        List<ChildJvm> survivors = jvms.subList(1, 3);
        survivors.forEach(jvm -> jvm.send("go"));
        assertThat(survivors.stream().map(jvm -> jvm.awaitLine("served")))
                .containsExactlyInAnyOrder("20 with 1", "20 with 0");
    }

    private static List<String> askAll(String line, String reply) {
        return jvms.stream().map(jvm -> jvm.ask(line, reply)).toList();
    }
}
