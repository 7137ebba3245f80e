/** The stores on Redis. Each atomic step is a script under {@code dev/corral/lua}. */
@NullMarked
package dev.corral.internal.redis;

import org.jspecify.annotations.NullMarked;
