package dev.corral.internal.redis.link;

import dev.corral.CorralException;
import dev.corral.RedisUnavailableException;
import io.lettuce.core.RedisCommandExecutionException;
import java.security.cert.CertificateException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Why a command failed. Callers work around an outage, which passes by itself. Anything else is a mistake that they
 * must not hide, so an error reply counts as an outage only when it is known to be one.
 */
record Fault(Kind kind, String message, @Nullable Throwable cause) {
    enum Kind {
        OUTAGE,
        /** An outage that only another connection can end. */
        DEMOTED,
        /** An outage of a primary that has lost its peers, which may have replaced it. */
        CUT_OFF,
        MISTAKE
    }

    // Redis 6.2 puts the script's position before the error of a command that the script called.
    private static final String POSITION = "(?:ERR )?(?:@?user_script: ?\\d+: )*-?";
    private static final Pattern DEMOTED = Pattern.compile(POSITION + "(?:READONLY|MASTERDOWN) ");
    private static final Pattern CUT_OFF = Pattern.compile(POSITION
            + "(?:(?:CLUSTERDOWN|NOREPLICAS) |(?:Lua s|S)cript attempted to execute a .*while the cluster is down)");
    // A script meets a "non local key" when it deletes a key whose slot is moving, and then uses that key again.
    private static final Pattern OUTAGE = Pattern.compile(POSITION
            + "(?:(?:LOADING|BUSY|OOM|TRYAGAIN|MISCONF) |max number of clients"
            + "|(?:Lua s|S)cript attempted to access a non local key)");
    private static final Pattern TLS_REFUSAL = Pattern.compile(
            "Received fatal alert: (\\w*certificate\\w*|unknown_ca|handshake_failure|protocol_version)");
    private static final Pattern ECHOED_ARGUMENTS = Pattern.compile("(?s),? with args beginning with.*");

    static Fault outage(Object where, String what) {
        return new Fault(Kind.OUTAGE, "Redis at " + where + " " + what + ".", null);
    }

    static Fault mistake(Object where, String what) {
        return new Fault(Kind.MISTAKE, "Redis at " + where + " " + what + ".", null);
    }

    /** For an error reply to a command, or to a script of this name. */
    static Fault ofReply(Address where, Object command, String error) {
        String what =
                "refused " + command + ": " + ECHOED_ARGUMENTS.matcher(error).replaceFirst("");
        if (DEMOTED.matcher(error).lookingAt()) {
            return new Fault(Kind.DEMOTED, "Redis at " + where + " is not a primary.", null);
        }
        if (CUT_OFF.matcher(error).lookingAt()) {
            return new Fault(Kind.CUT_OFF, outage(where, what).message(), null);
        }
        return OUTAGE.matcher(error).lookingAt() ? outage(where, what) : mistake(where, what + advice(error));
    }

    /** For a connection that could not be opened, or broke. */
    static Fault ofConnection(Address where, Throwable failure) {
        Throwable root = failure;
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            // Lettuce reports protected mode as a failed connection, with Redis's words as the message.
            if (cause instanceof RedisCommandExecutionException
                    || String.valueOf(cause.getMessage()).startsWith("DENIED ")) {
                return ofReply(where, "Corral", String.valueOf(cause.getMessage()));
            }
            if (cause instanceof CertificateException) {
                return mistake(
                        where,
                        "has a certificate that fails verification: " + cause.getMessage()
                                + ". Trust its issuer, and connect by a name that it holds");
            }
            Matcher alert = TLS_REFUSAL.matcher(String.valueOf(cause.getMessage()));
            if (alert.find()) {
                return mistake(
                        where,
                        "refused the TLS handshake (" + alert.group(1)
                                + "). Give Corral a client certificate and a protocol version that it accepts");
            }
            root = cause;
        }
        return new Fault(Kind.OUTAGE, "Redis at " + where + " cannot be reached (" + root + ").", root);
    }

    boolean isMistake() {
        return kind == Kind.MISTAKE;
    }

    CorralException toException() {
        return isMistake() ? new CorralException(message, cause) : new RedisUnavailableException(message, cause);
    }

    private static String advice(String error) {
        if (error.startsWith("WRONGPASS") || error.startsWith("NOAUTH") || error.startsWith("ERR AUTH")) {
            return " Check the user name and password";
        } else if (error.startsWith("NOPERM")
                || error.contains("The user executing")
                || error.contains("ACL failure")) {
            return ". Grant this user the commands and keys that Corral needs";
        } else if (error.startsWith("MOVED") || error.startsWith("CROSSSLOT")) {
            return ". A Cluster is reached with redis-cluster:// or spring.data.redis.cluster.nodes";
        }
        return "";
    }
}
