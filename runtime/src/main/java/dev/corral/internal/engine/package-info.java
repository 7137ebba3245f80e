/** Puts one runtime together, and composes each method's chain. */
@NullMarked
package dev.corral.internal.engine;

import org.jspecify.annotations.NullMarked;
