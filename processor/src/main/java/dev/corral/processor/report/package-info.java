/** The catalogue of diagnostics, and their way to the user. */
@NullMarked
package dev.corral.processor.report;

import org.jspecify.annotations.NullMarked;
