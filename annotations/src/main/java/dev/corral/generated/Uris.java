package dev.corral.generated;

import java.net.URI;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spells a URI so that two have the same text exactly when they are equal. */
final class Uris {
    private static final Pattern ESCAPED_OCTET = Pattern.compile("%\\p{XDigit}{2}");

    private Uris() {}

    static String canonical(URI uri) {
        String text = (uri.getScheme() == null ? "" : uri.getScheme().toLowerCase(Locale.ROOT) + ":")
                + (uri.isOpaque()
                        ? uri.getRawSchemeSpecificPart()
                        : authority(uri) + uri.getRawPath() + part("?", uri.getRawQuery()))
                + part("#", uri.getRawFragment());
        return ESCAPED_OCTET.matcher(text).replaceAll(octet -> octet.group().toUpperCase(Locale.ROOT));
    }

    private static String authority(URI uri) {
        if (uri.getHost() != null) {
            return "//" + (uri.getRawUserInfo() == null ? "" : uri.getRawUserInfo() + "@")
                    + uri.getHost().toLowerCase(Locale.ROOT)
                    + (uri.getPort() < 0 ? "" : ":" + uri.getPort());
        }
        // Without an empty authority before it, a path that starts with two slashes would read as a host.
        return uri.getRawAuthority() == null && uri.getRawPath().startsWith("//")
                ? "//"
                : part("//", uri.getRawAuthority());
    }

    private static String part(String mark, @Nullable String text) {
        return text == null ? "" : mark + text;
    }
}
