/**
 * The value types that {@code spring-configuration-metadata.json} names, from which IDEs complete the properties under
 * {@code corral.caches.<name>} and its like. Nothing is bound to them.
 */
@NullMarked
package dev.corral.internal.spring.metadata;

import org.jspecify.annotations.NullMarked;
