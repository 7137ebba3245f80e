package dev.corral.tests.consumers;

import static dev.corral.tests.consumers.Checkout.snippet;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Boot 3.5 configures Redis for any application that has Corral's dependencies. */
class BootRedisSupportTest extends Consumer {
    @Test
    void addingCorralSwitchesNeitherTheCacheManagerNorTheClientNorHealth() throws Exception {
        project.sources("catalog", "boot");
        project.write("src/main/java/shop/Caching.java", """
                package shop;

                @org.springframework.context.annotation.Configuration
                @org.springframework.cache.annotation.EnableCaching
                class Caching {
                    Caching(org.springframework.context.ApplicationContext context) {
                        System.out.println("redis health: " + context.containsBean("redisHealthContributor"));
                    }
                }
                """);
        String dependencies = Poms.starter("-actuator")
                + Poms.dependency("redis.clients", "jedis", "")
                + snippet(SETUP, "xml", "corral-runtime");
        project.write("pom.xml", Poms.boot(Poms.BOOT_3, dependencies, snippet(SETUP, "xml", "corral-processor")));
        project.maven("package");

        assertThat(start("")).contains("APPLICATION FAILED TO START", "spring.cache.type=simple");
        assertThat(start("--spring.cache.type=simple")).contains("APPLICATION FAILED TO START", "client-type=jedis");
        String chosen = "--spring.cache.type=simple --spring.data.redis.client-type=jedis";
        String output = start(chosen);
        assertSelfCallsApplied(output);
        assertThat(output).contains("redis health: false");
        assertThat(start(chosen + " --management.health.redis.enabled=true")).contains("redis health: true");
    }

    private String start(String arguments) throws IOException, InterruptedException {
        return project.shell(
                "java -XX:TieredStopAtLevel=1 '-javaagent:%s' -jar target/app.jar --spring.application.name=shop --spring.data.redis.url=%s %s || true"
                        .formatted(Checkout.AGENT, redis.uri(), arguments));
    }
}
