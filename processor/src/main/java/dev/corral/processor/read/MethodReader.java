package dev.corral.processor.read;

import dev.corral.generated.ClassDescription;
import dev.corral.generated.Generated;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Finds the annotated methods that a class declares. */
public final class MethodReader {
    private static final Pattern MADE_UP_NAME = Pattern.compile("arg\\d+");

    private MethodReader() {}

    public static List<AnnotatedMethod> read(TypeElement type, Mirrors mirrors) {
        mirrors.notice(type);
        List<AnnotatedMethod> methods = new ArrayList<>();
        for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
            if (!Annotation.hasCorral(method)) {
                continue;
            }
            List<Annotation> annotations = Annotation.on(method);
            if (annotations.stream().allMatch(annotation -> !annotation.isCorral() || annotation.isResolved())) {
                String signature = method.getParameters().stream()
                        .map(parameter -> mirrors.runtimeName(parameter.asType()))
                        .collect(Collectors.joining(",", method.getSimpleName() + "(", ")"));
                methods.add(new AnnotatedMethod(
                        method, signature, parameterNames(method, signature, mirrors), annotations));
            } else {
                mirrors.noteMissing("a value in an annotation on " + method.getSimpleName() + "()");
            }
        }
        return methods;
    }

    /** A class file need not keep the names, so the description that was generated with it has them too. */
    private static List<String> parameterNames(ExecutableElement method, String signature, Mirrors mirrors) {
        List<String> names = method.getParameters().stream()
                .map(parameter -> parameter.getSimpleName().toString())
                .toList();
        if (names.isEmpty() || !names.stream().allMatch(MADE_UP_NAME.asMatchPredicate())) {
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
