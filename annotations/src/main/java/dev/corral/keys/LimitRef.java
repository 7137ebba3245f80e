package dev.corral.keys;

/** One budget of a rate limit. */
public record LimitRef(Source source, Key key) {}
