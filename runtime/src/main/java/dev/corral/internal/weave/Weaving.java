package dev.corral.internal.weave;

/** The values of {@code corral.weaving}. */
public enum Weaving {
    /** Every annotated method is woven, at load time or at build time. */
    ASPECTJ,
    /** Only calls through Spring's proxies get the annotations. */
    PROXY
}
