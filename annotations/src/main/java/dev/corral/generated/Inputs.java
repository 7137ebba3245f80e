package dev.corral.generated;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What generated code may read of one call. The ambient values throw when there is none. */
public interface Inputs {
    /** The object called; null for a static method. */
    @Nullable
    Object target();

    /** The arguments, boxed. */
    @Nullable
    Object[] arguments();

    /** The caller's name, for {@code {@principal}}. */
    String principal();

    /** The caller's address, for {@code {@clientIp}}. */
    String clientIp();

    /** The caller's locale, for {@code {@locale}}. */
    Locale locale();
}
