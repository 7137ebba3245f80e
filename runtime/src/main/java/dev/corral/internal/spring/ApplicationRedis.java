package dev.corral.internal.spring;

import dev.corral.CorralSetupException;
import dev.corral.internal.redis.link.RedisEndpoint;
import dev.corral.internal.redis.link.RedisEndpoint.Login;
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
import org.springframework.data.redis.connection.RedisNode;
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
                .map(Details::new)
                .map(details -> fromDetails(details)
                        .secured(details.value("sslBundle") instanceof SslBundle bundle ? tls(bundle) : null))
                .orElseGet(() -> fromProperties().secured(configuredTls()));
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
        if (master != null) {
            return RedisEndpoint.sentinel(master, nodes("sentinel.nodes"), database, login(""), login("sentinel."));
        } else if (!nodes("cluster.nodes").isEmpty()) {
            return RedisEndpoint.cluster(nodes("cluster.nodes"), login(""));
        } else if (!nodes("masterreplica.nodes").isEmpty()) {
            throw noPrimary();
        } else if (url != null) {
            return RedisEndpoint.parse(url);
        }
        RedisNode node = new RedisNode(
                setting("host", String.class).orElse("localhost"),
                setting("port", Integer.class).orElse(6379));
        return RedisEndpoint.standalone(node, database, login(""));
    }

    private static RedisEndpoint fromDetails(Details details) {
        if (details.has("sentinel")) {
            Details sentinel = details.part("sentinel");
            return RedisEndpoint.sentinel(
                    sentinel.text("master"),
                    sentinel.nodes(),
                    sentinel.number("database"),
                    details.login(),
                    sentinel.login());
        } else if (details.has("cluster")) {
            return RedisEndpoint.cluster(details.part("cluster").nodes(), details.login());
        } else if (details.has("standalone")) {
            Details standalone = details.part("standalone");
            return RedisEndpoint.standalone(standalone.node(), standalone.number("database"), details.login());
        }
        throw noPrimary();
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

    private Login login(String prefix) {
        return new Login(text(prefix + "username"), text(prefix + "password"));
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

    /** A connection-details bean, or a part of one. */
    private record Details(Object bean) {
        @Nullable
        Object value(String name) {
            return new BeanWrapperImpl(bean).getPropertyValue(name);
        }

        boolean has(String name) {
            return value(name) != null;
        }

        Details part(String name) {
            return new Details(required(name));
        }

        String text(String name) {
            return (String) required(name);
        }

        int number(String name) {
            return (Integer) required(name);
        }

        Login login() {
            return new Login((String) value("username"), (String) value("password"));
        }

        RedisNode node() {
            return new RedisNode(text("host"), number("port"));
        }

        List<RedisNode> nodes() {
            return ((List<?>) required("nodes"))
                    .stream().map(Details::new).map(Details::node).toList();
        }

        private Object required(String name) {
            return Objects.requireNonNull(value(name), name);
        }
    }
}
