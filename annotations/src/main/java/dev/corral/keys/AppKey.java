package dev.corral.keys;

/**
 * One of the application's own Redis keys, still without namespace and tenant.
 *
 * @param name the text before the template's first colon
 * @param hashTag the part of the key's text, braces included, that picks the Cluster slot; empty for none
 */
public record AppKey(String name, Key key, String hashTag, boolean global) {}
