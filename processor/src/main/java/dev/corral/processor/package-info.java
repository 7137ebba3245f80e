/** The annotation processor: read declarations, check them, write key builders and descriptions. */
@NullMarked
package dev.corral.processor;

import org.jspecify.annotations.NullMarked;
