package dev.corral.generated;

import java.util.List;

/** Generated for each class or interface with methods that Corral guards, with a public no-argument constructor. */
public interface ClassDescription {
    /** The folder that holds one empty resource per processed class, named by the class's binary name. */
    String INDEX = "META-INF/corral/";

    /** The binary name of the description of the class with this binary name. */
    static String nameFor(String binaryName) {
        return binaryName.replace('$', '_') + "_Corral";
    }

    /** The annotated methods that the class itself declares. */
    List<MethodDescription> methods();
}
