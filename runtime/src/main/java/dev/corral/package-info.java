/** Corral's public types. Everything under {@code dev.corral.internal} may change in any release. */
@NullMarked
package dev.corral;

import org.jspecify.annotations.NullMarked;
