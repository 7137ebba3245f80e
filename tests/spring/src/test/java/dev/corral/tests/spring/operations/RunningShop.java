package dev.corral.tests.spring.operations;

import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import dev.corral.tests.spring.Apps;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.CompletableFuture;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.security.authentication.AnonymousAuthenticationToken;
import org.springframework.security.authentication.TestingAuthenticationToken;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContextHolder;

/** The shop on a real web server, with the actuator, and a Redis that a test can cut off. */
final class RunningShop implements AutoCloseable {
    final Relay relay = Relay.to(RedisServer.shared());
    final ConfigurableApplicationContext context = Apps.run(
            Apps.of(Shop.class, Everything.class).web(WebApplicationType.SERVLET),
            "spring.jpa.open-in-view=true",
            "corral.store=redis",
            "corral.outbox.enabled=true",
            "spring.sql.init.schema-locations=classpath:dev/corral/outbox/h2.sql",
            "corral.namespace=operations",
            "corral.redis.timeout=5s",
            "corral.caches.order.detail.ttl=7m",
            "spring.data.redis.url=" + relay.uri(),
            "management.endpoints.web.exposure.include=health,corral,prometheus",
            "management.endpoint.health.show-details=always",
            "management.endpoint.health.probes.enabled=true");
    private final HttpClient client = HttpClient.newHttpClient();

    HttpResponse<String> get(String path, String... headers) {
        return send(path, headers).join();
    }

    CompletableFuture<HttpResponse<String>> send(String path, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                URI.create("http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port") + path));
        return client.sendAsync(
                (headers.length == 0 ? request : request.headers(headers)).build(),
                HttpResponse.BodyHandlers.ofString());
    }

    @Override
    public void close() {
        context.close();
        relay.close();
    }

    @EnableAutoConfiguration
    static class Everything {
        /** Stands in for a login. */
        @Bean
        Filter signIn() {
            return (request, response, chain) -> {
                String user = ((HttpServletRequest) request).getHeader("User");
                SecurityContextHolder.getContext()
                        .setAuthentication(
                                user == null
                                        ? new AnonymousAuthenticationToken(
                                                "key", "anonymousUser", AuthorityUtils.createAuthorityList("ANY"))
                                        : new TestingAuthenticationToken(user, "", "ANY"));
                try {
                    chain.doFilter(request, response);
                } finally {
                    SecurityContextHolder.clearContext();
                }
            };
        }
    }
}
