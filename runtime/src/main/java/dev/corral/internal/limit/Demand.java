package dev.corral.internal.limit;

/** What one call asks of one budget. A store sees only costs from one to the rule's capacity. */
public record Demand(String key, Rule rule, long cost) {}
