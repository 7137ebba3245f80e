/** All that Corral knows about Spring's transactions and JPA's open sessions. */
@NullMarked
package dev.corral.internal.tx;

import org.jspecify.annotations.NullMarked;
