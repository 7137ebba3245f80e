/** What the processor, the code that it generates and the runtime share. Not for applications. */
@NullMarked
package dev.corral.generated;

import org.jspecify.annotations.NullMarked;
