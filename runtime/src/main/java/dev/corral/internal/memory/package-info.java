/** The stores inside one JVM, for users' tests. */
@NullMarked
package dev.corral.internal.memory;

import org.jspecify.annotations.NullMarked;
