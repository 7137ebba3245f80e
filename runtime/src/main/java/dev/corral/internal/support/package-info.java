/** Small parts that caches, locks, limits and queues share. */
@NullMarked
package dev.corral.internal.support;

import org.jspecify.annotations.NullMarked;
