package dev.corral.tests.spring.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.internal.engine.Engine;
import dev.corral.testkit.Await;
import dev.corral.testkit.RedisServer;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OperationsTest {
    private static final Path DOCS = Path.of(System.getProperty("testkit.root"), "docs");
    private static final JsonMapper JSON = new JsonMapper();

    private final RunningShop shop = new RunningShop();

    @AfterAll
    void close() {
        shop.close();
    }

    @Test
    void aRefusedCallAnswers429AndAClientCannotChooseItsAddress() {
        assertThat(shop.get("/by-address", "X-Forwarded-For", "192.0.2.1").statusCode())
                .isEqualTo(200);
        assertThat(shop.get("/by-address", "X-Forwarded-For", "192.0.2.2").statusCode())
                .isEqualTo(200);
        HttpResponse<String> refused = shop.get("/by-address", "X-Forwarded-For", "192.0.2.3");
        assertThat(refused.statusCode()).isEqualTo(429);
        assertThat(refused.headers().firstValueAsLong("Retry-After").orElseThrow())
                .isBetween(3_400L, 3_700L);
        assertThat(RedisServer.shared().keys("operations:limit:address:*"))
                .singleElement()
                .asString()
                .contains("127.0.0.1");
    }

    @Test
    void eachUserHasABudgetAndAnonymousCallersShareNone() {
        assertThat(List.of("ann", "ann", "bob").stream()
                        .map(user -> shop.get("/by-user", "User", user).statusCode()))
                .containsExactly(200, 429, 200);
        assertThat(shop.get("/by-user").statusCode()).isEqualTo(500);
    }

    @Test
    void aRefusedFutureAnswers429() {
        assertThat(shop.get("/later").statusCode()).isEqualTo(200);
        assertThat(shop.get("/later").statusCode()).isEqualTo(429);
    }

    @Test
    void aBusyLockAnswers409AndAnOverloadedOriginOrAFullQueue503() {
        Shop bean = shop.context.getBean(Shop.class);
        CompletableFuture<HttpResponse<String>> holder = shop.send("/checkout");
        bean.checkout.awaitEntered();
        assertThat(shop.get("/checkout").statusCode()).isEqualTo(409);
        bean.checkout.release();
        assertThat(holder.join().statusCode()).isEqualTo(200);
        assertThat(shop.get("/overloaded").statusCode()).isEqualTo(503);
        assertThat(shop.get("/full").statusCode()).isEqualTo(503);
    }

    @Test
    void aLoadUnderAnOpenInViewSessionIsStoredSinceCorralSawTheRequestBegin() {
        assertThat(shop.get("/token").body())
                .hasSize(36)
                .isEqualTo(shop.get("/token").body());
    }

    @Test
    void theApplicationsOwnHandlerWins() {
        shop.get("/polite");
        assertThat(shop.get("/polite").statusCode()).isEqualTo(202);
    }

    @Test
    void anOutageShowsInHealthWithoutFailingAProbeAndALockAnswers503() {
        awaitHealth("UP");
        shop.relay.cut();
        try {
            awaitHealth("DEGRADED");
            assertThat(shop.get("/checkout").statusCode()).isEqualTo(503);
            for (String probe : List.of("", "/liveness", "/readiness")) {
                assertThat(json("/actuator/health" + probe).path("status").asString())
                        .isEqualTo("UP");
            }
        } finally {
            shop.relay.heal();
            awaitHealth("UP");
        }
    }

    @Test
    void theEndpointListsDeclarationsWithTheirEffectiveSettings() {
        JsonNode report = json("/actuator/corral");
        assertThat(report.at("/caches/order.detail/ttl").asString()).isEqualTo("7m");
        assertThat(report.at("/locks/checkout/lease").asString()).isEqualTo("30s");
        assertThat(report.at("/limits/address/limit").asString()).isEqualTo("2");
        assertThat(report.at("/settings/corral.namespace").asString()).isEqualTo("operations");
        assertThat(report.path("methods")
                        .path(Shop.class.getName() + ".checkOut()")
                        .path(0)
                        .asString())
                .isEqualTo("@DistributedLock(maxWait = \"0s\", name = \"checkout\")");
    }

    @Test
    void metersCountPerName() {
        Shop bean = shop.context.getBean(Shop.class);
        List.of(1L, 2L, 1L).forEach(bean::detail);
        MeterRegistry meters = shop.context.getBean(MeterRegistry.class);
        assertThat(meters.get("corral.cache.misses")
                        .tag("name", "order.detail")
                        .functionCounter()
                        .count())
                .isEqualTo(2);
        assertThat(meters.get("corral.cache.hits").tag("name", "order.detail").functionCounters().stream()
                        .mapToDouble(hits -> hits.count())
                        .sum())
                .isEqualTo(1);
        assertThat(meters.get("corral.cache.loads")
                        .tag("name", "order.detail")
                        .tag("outcome", "success")
                        .timer()
                        .count())
                .isEqualTo(2);
    }

    @Test
    void everyQueryOfTheDashboardNamesSeriesAndLabelsThatExist() throws IOException {
        List<String> scraped = shop.get("/actuator/prometheus").body().lines().toList();
        List<String> queries = JSON.readTree(Files.readString(DOCS.resolve("grafana-dashboard.json")))
                .findValuesAsString("expr");
        assertThat(queries).isNotEmpty().allSatisfy(query -> {
            assertThat(matches("corral_\\w+", query)).isNotEmpty().allSatisfy(name -> {
                String series = scraped.stream()
                        .filter(line -> line.matches(name + "[{ ].*"))
                        .collect(Collectors.joining("\n"));
                assertThat(series).as(name).isNotEmpty();
                matches("(?<=by \\()[^)]+", query).stream()
                        .flatMap(labels -> matches("\\w+", labels).stream())
                        .forEach(label -> assertThat(series).as(name).contains(label + "=\""));
            });
        });
    }

    @Test
    void theManualListsEveryMeter() throws IOException {
        Set<String> meters = shop.context.getBean(MeterRegistry.class).getMeters().stream()
                .map(meter -> meter.getId().getName())
                .filter(name -> name.startsWith("corral."))
                .collect(Collectors.toSet());
        assertThat(matches("(?m)(?<=^\\| `)corral\\.[\\w.]+(?=` \\|)", Files.readString(DOCS.resolve("metrics.md"))))
                .containsExactlyInAnyOrderElementsOf(meters);
    }

    @Test
    void theManualAndTheIdeMetadataListEverySetting() throws Exception {
        Set<String> read = shop.context.getBean(Engine.class).services().settings().effective().keySet().stream()
                .map(name ->
                        name.replaceAll("^(corral\\.(?:caches|locks|limits|queues))\\..+(\\.[^.]+)$", "$1.<name>$2"))
                .collect(Collectors.toCollection(TreeSet::new));
        assertThat(matches(
                        "(?m)(?<=^\\| `)corral\\.[\\w.<>-]+(?=` \\|)",
                        Files.readString(DOCS.resolve("configuration.md"))))
                .containsExactlyInAnyOrderElementsOf(read);
        assertThat(IdeMetadata.completions()).containsExactlyInAnyOrderElementsOf(read);
    }

    private void awaitHealth(String status) {
        Await.until(
                status,
                () -> json("/actuator/health/corral").path("status").asString().equals(status));
    }

    private JsonNode json(String path) {
        HttpResponse<String> response = shop.get(path);
        assertThat(response.statusCode()).as(path).isEqualTo(200);
        return JSON.readTree(response.body());
    }

    private static List<String> matches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
