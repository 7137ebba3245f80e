package dev.corral.tests.spring.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.Corral;
import dev.corral.internal.engine.Engine;
import dev.corral.tests.spring.Apps;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.core.env.SystemEnvironmentPropertySource;

class PropertiesTest {
    private static final String TTL = "corral.caches.wall.time.ttl";

    @Test
    void aVariableOutranksAFileAndAnArgumentOutranksBoth() {
        Map<String, Object> variables = Map.of("CORRAL_CACHES_WALL_TIME_TTL", "${LIFE}", "LIFE", "2m");
        assertThat(effective(withVariables(variables).properties(TTL + "=1m"))).containsEntry(TTL, "2m");
        assertThat(effective(withVariables(variables), TTL + "=3m")).containsEntry(TTL, "3m");
    }

    @Test
    void theVariablesOfAKubernetesServiceAreNotSettings() {
        Map<String, Object> variables =
                Map.of("CORRAL_REDIS_SERVICE_HOST", "x", "CORRAL_REDIS_PORT", "x", "CORRAL_PORT_80_TCP_ADDR", "x");
        assertThat(effective(withVariables(variables))).containsEntry("corral.namespace", "test");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            corral.caches.wall.tiem.ttl=1m | Did you mean corral.caches.wall.time.ttl?
            corral.caches.wall.time.ttl=60 | corral.caches.wall.time.ttl cannot be '60'
            corral.weaving=proxies         | Use one of [aspectj, proxy]
            spring.application.name=       | Set spring.application.name or corral.namespace
            """)
    void aMistakeStopsStartUpEvenWithLazyBeans(String property, String message) {
        assertThat(Apps.stop(Apps.of(Clock.class).lazyInitialization(true), property))
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({
        "corral.caches.wall.time.enabled=false, 2",
        "corral.caches.enabled=false, 2",
        "corral.caches.enabled=true, 1"
    })
    void oneCacheOrAllCanBeSwitchedOff(String property, int secondTick) {
        try (ConfigurableApplicationContext context = Apps.run(Apps.of(Clock.class), property)) {
            Clock clock = context.getBean(Clock.class);
            clock.tick();
            assertThat(clock.tick()).isEqualTo(secondTick);
        }
    }

    @Test
    void theBuilderNeverChoosesMemoryByItself() {
        assertThatThrownBy(Corral.builder().namespace("plain")::start).hasMessageContaining("no Redis");
    }

    @Test
    void theBuilderRejectsUnknownPropertiesAndProxyMode() {
        Corral.Builder builder =
                Corral.builder().memory().namespace("plain").set("packages", Clock.class.getPackageName());
        assertThatThrownBy(builder.set("setle", "1s")::start).hasMessageContaining("Did you mean corral.settle?");
        assertThatThrownBy(builder.set("weaving", "proxy")::start)
                .hasMessageContaining("Only Spring Boot makes proxies");
    }

    private static SpringApplicationBuilder withVariables(Map<String, Object> variables) {
        StandardEnvironment environment = new StandardEnvironment();
        String name = StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME;
        environment.getPropertySources().replace(name, new SystemEnvironmentPropertySource(name, variables));
        return Apps.of(Clock.class).environment(environment);
    }

    private static Map<String, String> effective(SpringApplicationBuilder app, String... properties) {
        try (ConfigurableApplicationContext context = Apps.run(app, properties)) {
            return context.getBean(Engine.class).services().settings().effective();
        }
    }
}
