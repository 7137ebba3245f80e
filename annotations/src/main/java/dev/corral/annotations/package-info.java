/** The annotations that an application puts on its methods. */
@NullMarked
package dev.corral.annotations;

import org.jspecify.annotations.NullMarked;
