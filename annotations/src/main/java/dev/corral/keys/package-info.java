/** What generated key builders return. Get them from a generated {@code Keys} class, never by hand. */
@NullMarked
package dev.corral.keys;

import org.jspecify.annotations.NullMarked;
