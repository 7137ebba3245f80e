/** Corral in a servlet application. */
@NullMarked
package dev.corral.internal.spring.web;

import org.jspecify.annotations.NullMarked;
