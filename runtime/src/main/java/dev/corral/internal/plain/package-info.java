/** Corral without Spring Boot. */
@NullMarked
package dev.corral.internal.plain;

import org.jspecify.annotations.NullMarked;
