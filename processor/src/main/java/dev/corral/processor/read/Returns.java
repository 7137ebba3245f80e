package dev.corral.processor.read;

import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * A method's return type, unwrapped.
 *
 * @param result what the method returns, or what its future completes with
 * @param value the result without its {@code Optional}
 */
public record Returns(TypeMirror result, TypeMirror value, boolean future, boolean optional) {
    public static Returns of(AnnotatedMethod method, Mirrors mirrors) {
        TypeMirror declared = method.element().getReturnType();
        String name = Mirrors.nameOf(declared);
        boolean future = name.equals("java.util.concurrent.CompletableFuture")
                || name.equals("java.util.concurrent.CompletionStage");
        TypeMirror result = future ? mirrors.argument(declared, name, 0) : declared;
        boolean optional = Mirrors.nameOf(result).equals("java.util.Optional");
        return new Returns(
                result, optional ? mirrors.argument(result, "java.util.Optional", 0) : result, future, optional);
    }

    public boolean isVoid() {
        return result.getKind() == TypeKind.VOID || Mirrors.nameOf(result).equals("java.lang.Void");
    }
}
