/** Corral as a Spring Boot application uses it, with default settings. */
@NullMarked
package dev.corral.benchmarks.subject;

import org.jspecify.annotations.NullMarked;
