package dev.corral.benchmarks.work;

import java.io.Serializable;

/** A flat immutable value. */
public record Price(long id, String currency, long cents) implements Serializable {}
