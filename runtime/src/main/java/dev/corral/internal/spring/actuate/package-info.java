/** Meters, health and the actuator endpoint. */
@NullMarked
package dev.corral.internal.spring.actuate;

import org.jspecify.annotations.NullMarked;
