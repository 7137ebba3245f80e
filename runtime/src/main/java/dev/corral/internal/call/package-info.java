/** One call's way through the policies of its method. */
@NullMarked
package dev.corral.internal.call;

import org.jspecify.annotations.NullMarked;
