/** What passed the checks, as plain records that hold nothing of the compiler's. */
@NullMarked
package dev.corral.processor.model;

import org.jspecify.annotations.NullMarked;
