package dev.corral.internal.call;

import java.util.Locale;
import java.util.concurrent.Executor;

/** What the framework keeps on a caller's thread. The ambient values throw a {@code CorralException} when absent. */
public interface CallerContext {
    String principal();

    String clientIp();

    Locale locale();

    /** Captures what the application propagates to its own tasks. The result runs work on the thread that calls it. */
    Executor forTask();

    /**
     * As {@link #forTask}, with the security, request, locale and logging contexts too: it is still the caller's call.
     */
    Executor forFuture();
}
