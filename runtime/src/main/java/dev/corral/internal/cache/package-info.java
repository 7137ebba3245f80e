/** Caching: who loads, what is kept, and when it goes. */
@NullMarked
package dev.corral.internal.cache;

import org.jspecify.annotations.NullMarked;
