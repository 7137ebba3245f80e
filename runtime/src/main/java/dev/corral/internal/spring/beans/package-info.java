/** Checks each bean, binds it to its context's runtime, and puts Corral in its place among the advice of its proxy. */
@NullMarked
package dev.corral.internal.spring.beans;

import org.jspecify.annotations.NullMarked;
