package dev.corral.tests.values;

import static dev.corral.tests.values.Trips.trip;
import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.internal.codec.Immutability;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import lombok.Builder;
import lombok.Data;
import lombok.EqualsAndHashCode;
import lombok.Singular;
import lombok.Value;
import lombok.experimental.SuperBuilder;
import org.junit.jupiter.api.Test;

class LombokTest {
    @Value
    @Builder
    @EqualsAndHashCode(cacheStrategy = EqualsAndHashCode.CacheStrategy.LAZY)
    static class Quote {
        BigDecimal total;

        @Builder.Default
        String note = "none";
    }

    @Value
    @Builder
    static class Basket {
        @Singular
        List<String> items;

        @Singular
        Map<Long, Integer> counts;
    }

    @Data
    @SuperBuilder
    static class Audited<I> {
        private I id;
    }

    @Data
    @SuperBuilder
    @EqualsAndHashCode(callSuper = true)
    static class Customer extends Audited<Long> {
        private boolean isActive;
        private Map<String, Object> extras;
    }

    @Test
    void aValueWithOnlyABuilderKeepsANullOverItsDefault() throws Exception {
        Quote quote = Quote.builder().total(new BigDecimal("2.50")).note(null).build();
        int cachedHash = quote.hashCode();

        assertThat(trip(Quote.class, quote)).isEqualTo(quote);
        assertThat(trip(Quote.class, quote).hashCode()).isEqualTo(cachedHash);
    }

    @Test
    void singularCollectionsStayUnmodifiableSoTheValueCanBeShared() throws Exception {
        Basket basket = Basket.builder().item("a").item("b").count(1L, 2).build();

        assertThat(trip(Basket.class, basket)).isEqualTo(basket).matches(Immutability::ofDecoded);
    }

    @Test
    void aDataClassKeepsWhatItInheritsAndIsNotShared() throws Exception {
        Customer customer =
                Customer.builder().id(7L).isActive(true).extras(Map.of("n", 1L)).build();

        assertThat(trip(Customer.class, customer)).isEqualTo(customer).matches(back -> !Immutability.ofDecoded(back));
    }
}
