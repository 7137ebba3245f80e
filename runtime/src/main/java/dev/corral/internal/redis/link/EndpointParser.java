package dev.corral.internal.redis.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.corral.CorralSetupException;
import dev.corral.internal.redis.link.RedisEndpoint.Login;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.data.redis.connection.RedisNode;
import org.springframework.data.redis.connection.RedisPassword;
import org.springframework.util.StringUtils;

/**
 * Reads a Redis URI. Lettuce's parser has no Cluster scheme, and its errors quote their input. These never do, since
 * any part of a malformed URI may be part of a password.
 */
final class EndpointParser {
    private static final int REDIS_PORT = 6379;
    private static final int SENTINEL_PORT = 26379;
    private static final Pattern URI = Pattern.compile("redis(?<tls>s)?(?:-(?<kind>sentinel|cluster))?://"
            + "(?:(?<login>[^/?#]*)@)?(?<hosts>[^/?#@]+)(?:/(?<database>\\d{1,9})?)?"
            + "(?:\\?sentinelLogin=(?<sentinelLogin>[^#&]+))?(?:#(?<primary>[^#@]+))?");
    private static final Pattern HOST =
            Pattern.compile("(?:\\[(?<ipv6>[\\p{XDigit}:.]+)]|(?<name>[\\w.-]+))(?::(?<port>\\d{1,5}))?");

    private EndpointParser() {}

    static RedisEndpoint parse(String text) {
        Matcher uri = URI.matcher(text);
        require(uri.matches(), "has an unknown scheme, an unknown option or a stray character");
        return plain(uri).secured(uri.group("tls") == null ? null : RedisEndpoint.Tls.DEFAULTS);
    }

    private static RedisEndpoint plain(Matcher uri) {
        String kind = uri.group("kind");
        String primary = uri.group("primary");
        String sentinelLogin = uri.group("sentinelLogin");
        int database = uri.group("database") == null ? 0 : Integer.parseInt(uri.group("database"));
        Login login = login(uri.group("login"));
        if ("sentinel".equals(kind)) {
            require(primary != null, "does not end in # and the name of the primary");
            return RedisEndpoint.sentinel(
                    decode(primary), nodes(uri, SENTINEL_PORT), database, login, login(sentinelLogin));
        }
        require(primary == null && sentinelLogin == null, "has a part that only redis-sentinel:// takes");
        List<RedisNode> nodes = nodes(uri, REDIS_PORT);
        if ("cluster".equals(kind)) {
            require(database == 0, "names a database, but Corral uses only database 0 of a Cluster");
            return RedisEndpoint.cluster(nodes, login);
        }
        require(nodes.size() == 1, "names several hosts, which only redis-sentinel:// and redis-cluster:// take");
        return RedisEndpoint.standalone(nodes.get(0), database, login);
    }

    private static List<RedisNode> nodes(Matcher uri, int defaultPort) {
        return Arrays.stream(uri.group("hosts").split(",", -1))
                .map(text -> node(text, defaultPort))
                .toList();
    }

    private static RedisNode node(String text, int defaultPort) {
        Matcher host = HOST.matcher(text);
        require(host.matches(), "has a bad host or port");
        int port = host.group("port") == null ? defaultPort : Integer.parseInt(host.group("port"));
        require(port >= 1 && port <= 65_535, "has a port outside 1 to 65535");
        return new RedisNode(host.group(host.group("name") == null ? "ipv6" : "name"), port);
    }

    private static Login login(@Nullable String text) {
        if (text == null) {
            return new Login(null, RedisPassword.none());
        }
        int colon = text.indexOf(':');
        return new Login(colon > 0 ? decode(text.substring(0, colon)) : null, decode(text.substring(colon + 1)));
    }

    private static String decode(String text) {
        require(!Pattern.compile("%(?!\\p{XDigit}{2})").matcher(text).find(), "has a % that starts no escape");
        return StringUtils.uriDecode(text, UTF_8);
    }

    private static void require(boolean holds, String problem) {
        if (!holds) {
            throw new CorralSetupException(
                    "The Redis URI " + problem + ".",
                    "Write redis://user:password@host:6379/0, redis-sentinel://host:26379,host:26379#name or"
                            + " redis-cluster://host:6379,host:6379, with rediss in place of redis for TLS."
                            + " Percent-encode any / ? # & or % in a password.");
        }
    }
}
