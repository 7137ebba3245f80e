package dev.corral.internal.cache;

/**
 * A value to store. No bytes stand for null.
 *
 * @param staleMillis how long it is kept once no longer fresh
 */
@SuppressWarnings("ArrayRecordComponent") // Nobody changes or compares it.
public record Payload(byte[] bytes, long freshMillis, long staleMillis, long loadMicros) {}
