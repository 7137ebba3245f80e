package dev.corral.keys;

/**
 * Where a cache, lock or limit is declared.
 *
 * @param owner the class or interface whose method carries the annotation
 * @param name the annotation's {@code name}
 */
public record Source(Class<?> owner, String name) {}
