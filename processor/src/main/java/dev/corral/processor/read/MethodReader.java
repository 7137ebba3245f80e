package dev.corral.processor.read;

import dev.corral.generated.ClassDescription;
import dev.corral.generated.Generated;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Finds the annotated methods that a class declares. */
public final class MethodReader {

    private MethodReader() {}

    public static List<AnnotatedMethod> read(TypeElement type, Mirrors mirrors) {
        mirrors.unsettled().notice(type);
        List<AnnotatedMethod> methods = new ArrayList<>();
        for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
            if (!Annotation.hasCorral(method)) {
                continue;
            }
            List<Annotation> annotations = Annotation.on(method);
            if (areResolved(annotations)) {
                String signature = signature(method, mirrors);
                methods.add(new AnnotatedMethod(
                        method, signature, parameterNames(method, signature, mirrors), annotations));
            } else {
                mirrors.unsettled().noteMissing("a value in an annotation on " + method.getSimpleName() + "()");
            }
        }
        return methods;
    }

    private static boolean areResolved(List<Annotation> annotations) {
        for (Annotation annotation : annotations) {
            if (annotation.isCorral() && !annotation.isResolved()) {
                return false;
            }
        }
        return true;
    }

    private static String signature(ExecutableElement method, Mirrors mirrors) {
        StringJoiner signature = new StringJoiner(",", method.getSimpleName() + "(", ")");
        for (VariableElement parameter : method.getParameters()) {
            signature.add(mirrors.runtimeName(parameter.asType()));
        }
        return signature.toString();
    }

    /** A class file need not keep the names, so the description that was generated with it has them too. */
    private static List<String> parameterNames(ExecutableElement method, String signature, Mirrors mirrors) {
        List<String> names = new ArrayList<>();
        boolean madeUp = !method.getParameters().isEmpty();
        for (VariableElement parameter : method.getParameters()) {
            String name = parameter.getSimpleName().toString();
            madeUp &= name.equals("arg" + names.size());
            names.add(name);
        }
        if (!madeUp) {
            return names;
        }
        return mirrors.find(ClassDescription.nameFor(
                        mirrors.runtimeName(Mirrors.ownerOf(method).asType())))
                .flatMap(description -> Annotation.find(description, Generated.class.getName()))
                .flatMap(marker -> marker.strings("parameterNames").stream()
                        .filter(line -> line.startsWith(signature))
                        .findFirst())
                .map(line -> List.of(line.substring(signature.length()).split(",", -1)))
                .orElse(names);
    }
}
