package dev.corral.processor.read;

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
        return new Returns(
                result,
                mirrors.withoutOptional(result),
                future,
                Mirrors.nameOf(result).equals(Mirrors.OPTIONAL));
    }

    public boolean isVoid() {
        return Mirrors.isVoid(result);
    }
}
