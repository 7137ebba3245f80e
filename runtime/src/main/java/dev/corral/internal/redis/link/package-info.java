/** The connection to Redis: merging, timeouts, the breaker and topologies. Only this package knows Lettuce. */
@NullMarked
package dev.corral.internal.redis.link;

import org.jspecify.annotations.NullMarked;
