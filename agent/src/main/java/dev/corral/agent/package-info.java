/** The Java agent: AspectJ's weaver, shown only the classes that use Corral and only Corral's aspects. */
@NullMarked
package dev.corral.agent;

import org.jspecify.annotations.NullMarked;
