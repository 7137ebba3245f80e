/** What the public types read from the current thread. It depends on nothing, so that they can. */
@NullMarked
package dev.corral.internal.scope;

import org.jspecify.annotations.NullMarked;
