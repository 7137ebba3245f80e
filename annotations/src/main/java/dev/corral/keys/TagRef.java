package dev.corral.keys;

/** One tag, which groups entries of any cache. */
public record TagRef(Key key) {}
