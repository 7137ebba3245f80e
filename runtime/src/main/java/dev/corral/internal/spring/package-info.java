/** Starts and stops a runtime with a Spring Boot application, on Boot 3.5 and 4. */
@NullMarked
package dev.corral.internal.spring;

import org.jspecify.annotations.NullMarked;
