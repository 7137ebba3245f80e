package dev.corral.processor.model;

import java.util.List;

/**
 * The way from a value to the part of it that a key holds.
 *
 * @param accessors source text for each step, such as {@code getId()}
 * @param identity whether that part stands for its whole object, so that null says nothing about the object
 */
public record Projection(List<String> accessors, KeyType type, boolean identity) {}
