package dev.corral.internal.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.corral.CorralException;
import dev.corral.CorralSetupException;
import dev.corral.TenantResolver;
import dev.corral.generated.KeyText;
import dev.corral.keys.AppKey;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Spells Redis keys: {@code <namespace>:<kind>:<name>[:<tenant>]:<key>}. */
public final class KeySpace {
    private static final int LONGEST_BYTES = 200;
    private static final int DIGEST_CHARS = 64;

    private final String namespace;
    private final @Nullable TenantResolver tenants;

    public KeySpace(Settings settings, @Nullable TenantResolver tenants) {
        this.namespace = settings.text("namespace", "");
        this.tenants = tenants;
        if (namespace.isEmpty()) {
            throw new CorralSetupException(
                    "Corral has no namespace to start its keys with.",
                    "Set spring.application.name or corral.namespace, or call namespace(...) on the builder.");
        }
        settings.check(
                namespace.matches("[A-Za-z0-9._-]{1,64}"),
                "namespace",
                "Set corral.namespace to at most 64 letters, digits, '.', '-' and '_'.");
    }

    public String namespace() {
        return namespace;
    }

    public boolean hasTenants() {
        return tenants != null;
    }

    /** The keys of one declaration. */
    public Family family(String kind, String name, boolean global) {
        return new Family(kind, name, !global && hasTenants());
    }

    /** This thread's tenant, if it has one. */
    public @Nullable String currentTenant() {
        String tenant = tenants == null ? null : tenants.currentTenant();
        return tenant == null || tenant.isBlank() ? null : tenant;
    }

    /** Runs background work as the tenant that {@link #currentTenant} gave. */
    public <T> T callAs(@Nullable String tenant, Callable<T> work) throws Exception {
        return tenant == null || tenants == null ? work.call() : tenants.callAs(tenant, work);
    }

    public String key(AppKey key) {
        Family family = family("key", key.name(), key.global());
        return shorten(family.join(family.tenant(), key.key().text()), key.hashTag());
    }

    private static String shorten(String key, String hashTag) {
        if (key.length() * 3L <= LONGEST_BYTES) {
            return key;
        }
        byte[] bytes = key.getBytes(UTF_8);
        if (bytes.length <= LONGEST_BYTES) {
            return key;
        }
        // The readable start stops before a hash tag, which follows whole so that the key keeps its slot.
        int end = 0;
        while (end < LONGEST_BYTES - DIGEST_CHARS - 1 - hashTag.length() && bytes[end] > 0 && bytes[end] != '{') {
            end++;
        }
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(bytes);
            return key.substring(0, end) + hashTag + "#" + HexFormat.of().formatHex(digest);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JVM has SHA-256", e);
        }
    }

    /** The keys that share a kind and a name. */
    public final class Family {
        private final String prefix;
        private final String label;
        private final boolean perTenant;

        private Family(String kind, String name, boolean perTenant) {
            this.prefix = namespace + ":" + kind + ":" + name;
            this.label = kind + " '" + name + "'";
            this.perTenant = perTenant;
        }

        public boolean perTenant() {
            return perTenant;
        }

        /** The tenant that this thread's keys hold; null when the family is shared by all. */
        public @Nullable String tenant() {
            String tenant = perTenant ? currentTenant() : null;
            if (perTenant && tenant == null) {
                throw new CorralException("The " + label + " is kept per tenant, but this call has none. Make the call"
                        + " inside TenantResolver.callAs, or declare it with global = true.");
            }
            return tenant;
        }

        /** The key for this thread's tenant. */
        public String key(String text) {
            return key(tenant(), text);
        }

        /** The key for what {@link #tenant} gave. */
        public String key(@Nullable String tenant, String text) {
            return shorten(join(tenant, text), "");
        }

        private String join(@Nullable String tenant, String text) {
            String scope = tenant == null ? prefix : prefix + ":" + KeyText.escape(tenant);
            return text.isEmpty() ? scope : scope + ":" + text;
        }
    }
}
