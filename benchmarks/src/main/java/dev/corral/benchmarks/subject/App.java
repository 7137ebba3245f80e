package dev.corral.benchmarks.subject;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.springframework.aop.framework.AopProxyUtils;
import org.springframework.boot.Banner;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Import;

/** A running application with Corral's beans. */
public record App(ConfigurableApplicationContext context) implements AutoCloseable {
    @EnableAutoConfiguration
    @Import({CorralProducts.class, CorralGuards.class})
    static class Beans {}

    public static App start(String redisUri, Class<?>... moreBeans) {
        return start(redisUri, List.of(), moreBeans);
    }

    public static App start(String redisUri, List<String> properties, Class<?>... moreBeans) {
        return new App(new SpringApplicationBuilder(Beans.class)
                .sources(moreBeans)
                .web(WebApplicationType.NONE)
                .bannerMode(Banner.Mode.OFF)
                .properties("corral.namespace=bench", "corral.redis.uri=" + redisUri)
                .properties(properties.toArray(String[]::new))
                .run());
    }

    public CorralProducts products() {
        return context.getBean(CorralProducts.class);
    }

    public CorralGuards guards() {
        return context.getBean(CorralGuards.class);
    }

    /** The object behind a proxy from {@link Proxies}. Calling it takes the woven path, as a self-call does. */
    public <T> T woven(Class<T> type) {
        return type.cast(requireNonNull(AopProxyUtils.getSingletonTarget(context.getBean(type))));
    }

    @Override
    public void close() {
        context.close();
    }
}
