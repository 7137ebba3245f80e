package dev.corral.example.shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.springframework.boot.test.context.SpringBootTest.WebEnvironment.RANDOM_PORT;

import dev.corral.testkit.Await;
import dev.corral.testkit.Recording;
import dev.corral.testkit.RedisServer;
import java.math.BigDecimal;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;
import org.springframework.boot.test.web.server.LocalServerPort;
import org.springframework.data.domain.PageRequest;
import org.springframework.http.HttpMethod;
import org.springframework.http.ResponseEntity;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.web.client.RestClient;

@SpringBootTest(webEnvironment = RANDOM_PORT, properties = "shop.report-cron=-")
@DirtiesContext
class ShopTest {
    private static final RedisServer REDIS = RedisServer.shared();
    private static final BigDecimal LIST_PRICE = new BigDecimal("5.00");
    private static final BigDecimal NEW_PRICE = new BigDecimal("7.50");

    @Autowired
    private Catalog catalog;

    @Autowired
    private GiftCards giftCards;

    @Autowired
    private SalesReport report;

    @Autowired
    private JdbcClient database;

    private RestClient http;

    @DynamicPropertySource
    static void redis(DynamicPropertyRegistry properties) {
        properties.add("spring.data.redis.url", REDIS::uri);
    }

    @BeforeEach
    void connect(@LocalServerPort int port) {
        http = RestClient.create("http://127.0.0.1:" + port);
    }

    @Test
    void featuredProductsAreCachedAtStartUp() {
        repriceBehindCorralsBack(20, 21);

        assertThat(catalog.priceOf(20)).isEqualTo(LIST_PRICE);
        assertThat(catalog.priceOf(21)).isEqualTo(NEW_PRICE);
    }

    @Test
    void aSelfCallAndABulkCallShareEntries() {
        catalog.priceOf(101);
        repriceBehindCorralsBack(101, 102);

        assertThat(catalog.findAll(List.of(101L, 102L, 9999L)).values())
                .extracting(Product::price)
                .containsExactlyInAnyOrder(LIST_PRICE, NEW_PRICE);
    }

    @Test
    void repricingRefreshesTheProductAndOnlyItsCategorysSearches() {
        assertThat(List.of(firstMatch("tea", "331"), firstMatch("coffee", "332"), catalog.priceOf(331)))
                .containsOnly(LIST_PRICE);
        repriceBehindCorralsBack(332);

        catalog.reprice(331, NEW_PRICE);

        assertThat(catalog.priceOf(331)).isEqualTo(NEW_PRICE);
        assertThat(firstMatch("tea", "331")).isEqualTo(NEW_PRICE);
        assertThat(firstMatch("coffee", "332")).isEqualTo(LIST_PRICE);
    }

    @Test
    void aDiscontinuedProductIsGoneAtOnce() {
        assertThat(call("GET /products/401").getBody()).contains("Blend no. 401");

        call("DELETE /products/401");

        assertThat(call("GET /products/401/price").getStatusCode().value()).isEqualTo(404);
    }

    @Test
    void aSaleReachesTheLeaderboardTheQueueAndTheChannel() {
        try (Recording commands = REDIS.record()) {
            call("POST /customers/c1/purchases?product=7");

            assertThat(commands.commands())
                    .anyMatch(command -> command.matches("\"PUBLISH\" \"shop:.*sales:7\" \"c1\""));
        }
        assertThat(call("GET /ranking").getBody()).isEqualTo("[\"7\"]");
        assertThat(call("POST /parcels/next").getBody()).isEqualTo("7 for c1");
    }

    @Test
    void eachCustomerHasACart() {
        call("POST /customers/c2/cart?product=3");
        call("POST /customers/c2/cart?product=3");

        assertThat(call("GET /customers/c2/cart").getBody()).isEqualTo("{\"3\":\"2\"}");
        assertThat(call("GET /customers/c3/cart").getBody()).isEqualTo("{}");
    }

    @Test
    void theDatabaseRefusesAPaymentWithAnOldFencingToken() {
        assertThat(giftCards.pay("WELCOME", BigDecimal.TEN)).isEqualTo(BigDecimal.TEN);
        database.sql("UPDATE gift_card SET fence = ?").param(Long.MAX_VALUE).update();

        assertThatThrownBy(() -> giftCards.pay("WELCOME", BigDecimal.TEN))
                .isInstanceOf(ConcurrentModificationException.class);
        assertThat(number("SELECT balance FROM gift_card")).isEqualTo(15);
    }

    @Test
    void theReportIsNotWrittenTwiceInARow() {
        report.write();
        report.write();

        assertThat(number("SELECT COUNT(*) FROM sales_report")).isEqualTo(1);
    }

    @Test
    void theCouponAfterTheHundredthIsRefused() {
        assertThat(Stream.generate(() -> call("POST /coupons")).limit(100))
                .allMatch(answer -> answer.getStatusCode().is2xxSuccessful());

        ResponseEntity<String> refused = call("POST /coupons");

        assertThat(refused.getStatusCode().value()).isEqualTo(429);
        assertThat(refused.getHeaders().getFirst("Retry-After")).containsOnlyDigits();
    }

    @Test
    void aViewReachesTheDatabaseLater() {
        call("PUT /customers/c4/last-viewed?product=9");

        Await.until(
                "the view is stored",
                () -> "9".equals(call("GET /customers/c4/last-viewed").getBody()));
    }

    private BigDecimal firstMatch(String category, String text) {
        return catalog.search(new Search(category, text, ""), PageRequest.of(0, 5))
                .getContent()
                .get(0)
                .price();
    }

    private void repriceBehindCorralsBack(Integer... ids) {
        database.sql("UPDATE product SET price = :price WHERE id IN (:ids)")
                .param("price", NEW_PRICE)
                .param("ids", List.of(ids))
                .update();
    }

    private int number(String query) {
        return database.sql(query).query(Integer.class).single();
    }

    private ResponseEntity<String> call(String request) {
        String[] words = request.split(" ", 2);
        return http.method(HttpMethod.valueOf(words[0]))
                .uri(words[1])
                .retrieve()
                .onStatus(status -> status.is4xxClientError(), (sent, answer) -> {})
                .toEntity(String.class);
    }
}
