package dev.corral.keys;

/** One lock. */
public record LockRef(Source source, Key key) {}
