package dev.corral.internal.spring;

import dev.corral.CorralSetupException;
import dev.corral.internal.redis.link.RedisEndpoint;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanWrapperImpl;
import org.springframework.beans.factory.BeanFactoryUtils;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.ssl.SslBundle;
import org.springframework.boot.ssl.SslBundles;
import org.springframework.context.ApplicationContext;
import org.springframework.data.redis.connection.RedisClusterConfiguration;
import org.springframework.data.redis.connection.RedisConfiguration;
import org.springframework.data.redis.connection.RedisNode;
import org.springframework.data.redis.connection.RedisPassword;
import org.springframework.data.redis.connection.RedisSentinelConfiguration;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.util.ClassUtils;

/**
 * The application's Redis: that of a connection-details bean, else of {@code spring.data.redis.*}. Boot 3.5 and 4 name
 * the bean's interface differently, so it is read by property.
 */
final class ApplicationRedis {
    private static final List<String> DETAILS_TYPES = List.of(
            "org.springframework.boot.data.redis.autoconfigure.DataRedisConnectionDetails",
            "org.springframework.boot.autoconfigure.data.redis.RedisConnectionDetails");

    private final ApplicationContext context;
    private final Binder binder;

    ApplicationRedis(ApplicationContext context) {
        this.context = context;
        this.binder = Binder.get(context.getEnvironment());
    }

    RedisEndpoint endpoint() {
        return DETAILS_TYPES.stream()
                .filter(name -> ClassUtils.isPresent(name, context.getClassLoader()))
                .<Object>flatMap(name -> bean(ClassUtils.resolveClassName(name, context.getClassLoader())).stream())
                // Boot's default bean only repeats the properties, and leaves out that a URL asks for TLS.
                .filter(details ->
                        !details.getClass().getSimpleName().matches("Properties(Data)?RedisConnectionDetails"))
                .findFirst()
                .map(details -> fromDetails(new Details(details)))
                .orElseGet(this::fromProperties);
    }

    /** By name where it can, since a search by type makes factory beans, which may need Corral. */
    private <T> Optional<T> bean(Class<T> type) {
        String[] names = BeanFactoryUtils.beanNamesForTypeIncludingAncestors(context, type, true, false);
        return names.length == 0
                ? Optional.empty()
                : Optional.of(names.length == 1 ? context.getBean(names[0], type) : context.getBean(type));
    }

    private RedisEndpoint fromProperties() {
        int database = setting("database", Integer.class).orElse(0);
        String master = text("sentinel.master");
        String url = text("url");
        RedisConfiguration where;
        if (master != null) {
            where = sentinel(
                    master, nodes("sentinel.nodes"), database, text("sentinel.username"), text("sentinel.password"));
        } else if (!nodes("cluster.nodes").isEmpty()) {
            where = cluster(nodes("cluster.nodes"));
        } else if (!nodes("masterreplica.nodes").isEmpty()) {
            throw noPrimary();
        } else if (url != null) {
            RedisEndpoint parsed = RedisEndpoint.parse(url);
            RedisEndpoint.Tls configured = configuredTls();
            return configured == null ? parsed : new RedisEndpoint(parsed.configuration(), configured);
        } else {
            where = standalone(
                    setting("host", String.class).orElse("localhost"),
                    setting("port", Integer.class).orElse(6379),
                    database);
        }
        return endpoint(where, text("username"), text("password"), configuredTls());
    }

    private static RedisEndpoint fromDetails(Details details) {
        RedisConfiguration where;
        if (details.has("sentinel")) {
            where = sentinel(
                    details.text("sentinel.master"),
                    details.nodes("sentinel.nodes"),
                    details.number("sentinel.database"),
                    (String) details.value("sentinel.username"),
                    (String) details.value("sentinel.password"));
        } else if (details.has("cluster")) {
            where = cluster(details.nodes("cluster.nodes"));
        } else if (details.has("standalone")) {
            where = standalone(
                    details.text("standalone.host"),
                    details.number("standalone.port"),
                    details.number("standalone.database"));
        } else {
            throw noPrimary();
        }
        return endpoint(
                where,
                (String) details.value("username"),
                (String) details.value("password"),
                details.value("sslBundle") instanceof SslBundle bundle ? tls(bundle) : null);
    }

    private static RedisConfiguration standalone(String host, int port, int database) {
        RedisStandaloneConfiguration standalone = new RedisStandaloneConfiguration(host, port);
        standalone.setDatabase(database);
        return standalone;
    }

    private static RedisConfiguration sentinel(
            String master, List<RedisNode> nodes, int database, @Nullable String username, @Nullable String password) {
        RedisSentinelConfiguration sentinel = new RedisSentinelConfiguration().master(master);
        sentinel.setSentinels(nodes);
        sentinel.setDatabase(database);
        sentinel.setSentinelUsername(username);
        sentinel.setSentinelPassword(RedisPassword.of(password));
        return sentinel;
    }

    private static RedisConfiguration cluster(List<RedisNode> nodes) {
        RedisClusterConfiguration cluster = new RedisClusterConfiguration();
        cluster.setClusterNodes(nodes);
        return cluster;
    }

    private static RedisEndpoint endpoint(
            RedisConfiguration where,
            @Nullable String username,
            @Nullable String password,
            RedisEndpoint.@Nullable Tls tls) {
        RedisConfiguration.WithAuthentication login = (RedisConfiguration.WithAuthentication) where;
        login.setUsername(username);
        login.setPassword(RedisPassword.of(password));
        return new RedisEndpoint(where, tls);
    }

    private RedisEndpoint.@Nullable Tls configuredTls() {
        String bundle = text("ssl.bundle");
        if (!setting("ssl.enabled", Boolean.class).orElse(bundle != null)) {
            return null;
        }
        return bundle == null
                ? RedisEndpoint.Tls.DEFAULTS
                : tls(context.getBean(SslBundles.class).getBundle(bundle));
    }

    private static RedisEndpoint.Tls tls(SslBundle bundle) {
        return new RedisEndpoint.Tls(
                bundle.getManagers().getKeyManagerFactory(),
                bundle.getManagers().getTrustManagerFactory(),
                listOf(bundle.getOptions().getCiphers()),
                listOf(bundle.getOptions().getEnabledProtocols()));
    }

    private static List<String> listOf(String @Nullable [] names) {
        return names == null ? List.of() : List.of(names);
    }

    private static CorralSetupException noPrimary() {
        return new CorralSetupException(
                "The application lists a Redis primary and its replicas, and Corral cannot tell which is which.",
                "Set corral.redis.uri to the primary's address, or use Sentinel.");
    }

    private List<RedisNode> nodes(String name) {
        return setting(name, String[].class).stream()
                .flatMap(Arrays::stream)
                .map(RedisNode::fromString)
                .toList();
    }

    private @Nullable String text(String name) {
        return setting(name, String.class).filter(value -> !value.isEmpty()).orElse(null);
    }

    private <T> Optional<T> setting(String name, Class<T> type) {
        return Optional.ofNullable(
                binder.bind("spring.data.redis." + name, Bindable.of(type)).orElse(null));
    }

    private record Details(Object bean) {
        @Nullable
        Object value(String path) {
            return new BeanWrapperImpl(bean).getPropertyValue(path);
        }

        boolean has(String path) {
            return value(path) != null;
        }

        String text(String path) {
            return (String) Objects.requireNonNull(value(path), path);
        }

        int number(String path) {
            return (Integer) Objects.requireNonNull(value(path), path);
        }

        List<RedisNode> nodes(String path) {
            return ((List<?>) Objects.requireNonNull(value(path), path))
                    .stream()
                            .map(Details::new)
                            .map(node -> new RedisNode(node.text("host"), node.number("port")))
                            .toList();
        }
    }
}
