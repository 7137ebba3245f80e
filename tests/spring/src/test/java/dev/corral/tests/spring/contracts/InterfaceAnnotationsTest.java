package dev.corral.tests.spring.contracts;

import static dev.corral.tests.spring.Apps.admitted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;

import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import dev.corral.tests.spring.Apps;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.springframework.aop.support.AopUtils;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Scope;
import org.springframework.context.annotation.ScopedProxyMode;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class InterfaceAnnotationsTest {
    private final ConfigurableApplicationContext context = Apps.run(
            Apps.of(Prices.class, Chicken.class, Egg.class, Scoped.class, Sealed.class, More.class),
            "spring.main.allow-circular-references=true");
    private final Prices prices = context.getBean(Prices.class);

    @AfterAll
    void close() {
        context.close();
    }

    @Test
    void aGenericInterfacesAnnotationAppliesThroughEitherType() {
        Pricing<String> erased = prices;
        prices.quote("a");
        assertThat(admitted(() -> erased.quote("a"))).isEqualTo(3);
    }

    @Test
    void anAnnotationRepeatedOnTheImplementationCountsOnce() {
        assertThat(admitted(prices::repeated)).isEqualTo(4);
    }

    @Test
    void differentAnnotationsOnInterfaceAndImplementationBothApply() {
        assertThat(prices.both()).isEqualTo(prices.both());
        assertThat(admitted(prices::both)).isEqualTo(2);
    }

    @Test
    void anOverriddenDefaultMethodKeepsItsAnnotationWithOrWithoutSuper() {
        assertThat(admitted(prices::replaced)).isEqualTo(4);
        assertThat(admitted(prices::extended)).isEqualTo(4);
    }

    @Test
    void aLambdaBeanGetsItsInterfacesAnnotationOnceUnderEitherName() {
        context.getBean("ping", Ping.class).ping();
        assertThat(admitted(context.getBean("alias", Ping.class)::ping)).isEqualTo(3);
    }

    @Test
    void aMockOfAnAnnotatedInterfaceIsLeftAlone() {
        Ping mock = context.getBean("mockedPing", Ping.class);
        assertThat(admitted(mock::ping)).isEqualTo(10);
        verify(mock, times(10)).ping();
    }

    @Test
    void aCircularReferenceHoldsTheAdvisedProxy() {
        Chicken chicken = context.getBean(Egg.class).chicken;
        assertThat(chicken).isSameAs(context.getBean(Chicken.class));
        assertThat(admitted(chicken::lay)).isEqualTo(4);
    }

    @Test
    void aScopedProxyAddsNoSecondAdvice() {
        assertThat(admitted(context.getBean(Scoped.class)::visit)).isEqualTo(4);
    }

    @Test
    void aWovenBeanGetsNoProxyAndMayBeFinal() {
        Sealed sealed = context.getBean(Sealed.class);
        assertThat(AopUtils.isAopProxy(sealed)).isFalse();
        assertThat(admitted(sealed::call)).isEqualTo(4);
    }

    interface Pricing<K> {
        @RateLimited(name = "quote", limit = 4, per = "1h")
        int quote(K key);

        @RateLimited(name = "repeated", limit = 4, per = "1h")
        void repeated();

        @RateLimited(name = "both", limit = 4, per = "1h")
        int both();

        @RateLimited(name = "replaced", limit = 4, per = "1h")
        default void replaced() {}

        @RateLimited(name = "extended", limit = 4, per = "1h")
        default void extended() {}
    }

    static class Prices implements Pricing<String> {
        private int runs;

        @Override
        public int quote(String key) {
            return 1;
        }

        @Override
        @RateLimited(name = "repeated", limit = 4, per = "1h")
        public void repeated() {}

        @Override
        @StampedeSafe(name = "both", ttl = "1h")
        public int both() {
            return ++runs;
        }

        @Override
        public void replaced() {}

        @Override
        public void extended() {
            runs++;
            Pricing.super.extended();
        }
    }

    interface Ping {
        @RateLimited(name = "ping", limit = 4, per = "1h")
        void ping();
    }

    static class More {
        @Bean
        Ping ping() {
            return () -> {};
        }

        @Bean
        Ping mockedPing() {
            return mock(Ping.class);
        }

        @Bean
        Ping alias(Ping ping) {
            return ping;
        }
    }

    interface Laying {
        @RateLimited(name = "lay", limit = 4, per = "1h")
        void lay();
    }

    static class Chicken implements Laying {
        @Autowired
        Egg egg;

        @Override
        public void lay() {}
    }

    static class Egg {
        @Autowired
        Chicken chicken;
    }

    interface Visiting {
        @RateLimited(name = "visit", limit = 4, per = "1h")
        void visit();
    }

    @Scope(value = "prototype", proxyMode = ScopedProxyMode.TARGET_CLASS)
    static class Scoped implements Visiting {
        @Override
        public void visit() {}
    }

    static final class Sealed {
        @RateLimited(name = "sealed", limit = 4, per = "1h")
        void call() {}
    }
}
