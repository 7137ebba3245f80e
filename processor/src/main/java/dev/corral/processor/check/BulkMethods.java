package dev.corral.processor.check;

import dev.corral.processor.keys.KeyScope;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Returns;
import dev.corral.processor.read.Spelling;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Rejection;
import java.util.Set;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Checks the signature of a cached method that has an {@code each} parameter. */
final class BulkMethods {
    private static final String MAP = "java.util.Map";
    private static final Set<String> ARGUMENTS = Set.of(
            "java.lang.Iterable",
            "java.util.Collection",
            "java.util.List",
            "java.util.Set",
            "java.util.ArrayList",
            "java.util.HashSet",
            "java.util.LinkedHashSet");
    private static final Set<String> RESULTS = Set.of(MAP, "java.util.HashMap", "java.util.LinkedHashMap");

    private BulkMethods() {}

    /** The type of the values in the method's map, with their {@code Optional} if they have one. */
    static TypeMirror mapValue(KeyScope scope) throws Rejection {
        Mirrors mirrors = scope.mirrors();
        int position = scope.position(scope.each(), "each");
        TypeMirror collection = scope.method().parameterType(position);
        if (collection.getKind() != TypeKind.ARRAY && !ARGUMENTS.contains(Mirrors.nameOf(collection))) {
            throw new Rejection(
                    Message.BULK_METHOD,
                    scope.each(),
                    "Corral calls the method with only the missing elements, so declare it as a Collection, List, Set or array");
        }
        TypeMirror element = scope.parameterType(position);
        TypeMirror result = Returns.of(scope.method(), mirrors).result();
        if (!RESULTS.contains(Mirrors.nameOf(result))
                || !Spelling.qualified(mirrors.argument(result, MAP, 0)).equals(Spelling.qualified(element))) {
            throw new Rejection(
                    Message.BULK_METHOD,
                    scope.each(),
                    "a bulk method tells which value belongs to which element. Return Map<" + Spelling.of(element)
                            + ", V>");
        }
        return mirrors.argument(result, MAP, 1);
    }
}
