package dev.corral.processor.check;

import dev.corral.processor.model.Answer;
import dev.corral.processor.model.Answer.Question;
import dev.corral.processor.model.Input;
import dev.corral.processor.model.Input.Origin;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Spelling;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Rejection;
import dev.corral.processor.report.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Finds the methods that {@code fallback}, {@code condition} and {@code unless} name, and checks that they fit. */
final class References {
    /** One list of arguments that the named method may take. */
    private record Offer(Origin origin, List<? extends TypeMirror> types) {}

    private final Context context;
    private final Types types;

    References(Context context) {
        this.context = context;
        this.types = context.mirrors.types();
    }

    void fallback(MethodDraft draft, Annotation annotation) {
        AnnotatedMethod method = draft.method();
        TypeMirror returned = method.element().getReturnType();
        find(draft, annotation, "fallback", returned, List.of(arguments(method)), candidate -> {
                    if (candidate.equals(method.element())) {
                        return "is the annotated method itself";
                    }
                    ExecutableType type = typeOf(candidate);
                    if (!returns(type.getReturnType(), returned, candidate)) {
                        return "returns " + Spelling.of(type.getReturnType());
                    }
                    return undeclaredException(type, method);
                })
                .ifPresent(draft::fallback);
    }

    void condition(MethodDraft draft, Annotation annotation) {
        predicate(
                        draft,
                        annotation,
                        "condition",
                        List.of(arguments(draft.method()), new Offer(Origin.PARAMETER, List.of())))
                .ifPresent(invoke -> draft.answer(Question.CONDITION, invoke));
    }

    /** The method may take the result as it is, or without its {@code Optional}. */
    void unless(MethodDraft draft, Annotation annotation, TypeMirror result, TypeMirror value) {
        if (result.getKind() != TypeKind.VOID) {
            predicate(
                            draft,
                            annotation,
                            "unless",
                            List.of(
                                    new Offer(Origin.RESULT, List.of(result)),
                                    new Offer(Origin.UNWRAPPED_RESULT, List.of(value))))
                    .ifPresent(invoke -> draft.answer(Question.UNLESS, invoke));
        }
    }

    private Optional<Answer.Invoke> predicate(
            MethodDraft draft, Annotation annotation, String attribute, List<Offer> offers) {
        return find(
                draft,
                annotation,
                attribute,
                types.getPrimitiveType(TypeKind.BOOLEAN),
                offers,
                candidate -> candidate.getReturnType().getKind() == TypeKind.BOOLEAN
                                || Mirrors.nameOf(candidate.getReturnType()).equals("java.lang.Boolean")
                        ? undeclaredException(typeOf(candidate), draft.method())
                        : "returns " + Spelling.of(candidate.getReturnType()));
    }

    private Optional<Answer.Invoke> find(
            MethodDraft draft,
            Annotation annotation,
            String attribute,
            TypeMirror returned,
            List<Offer> offers,
            Function<ExecutableElement, String> flaw) {
        String name = annotation.string(attribute);
        if (name.isEmpty()) {
            return Optional.empty();
        }
        return context.attempt(annotation.place(attribute), () -> {
            boolean needsStatic = draft.method().is(Modifier.STATIC);
            String problem = "takes other parameters";
            for (Offer offer : offers) {
                for (ExecutableElement candidate : candidates(name, attribute, offer)) {
                    boolean isStatic = candidate.getModifiers().contains(Modifier.STATIC);
                    problem = !context.viewpoint.sees(candidate)
                            ? "is private, or else hidden from generated code"
                            : needsStatic && !isStatic
                                    ? "is not static, as the annotated method is"
                                    : flaw.apply(candidate);
                    if (problem.isEmpty()) {
                        return new Answer.Invoke(
                                name,
                                isStatic,
                                candidate.getReturnType().getKind() == TypeKind.VOID,
                                inputs(candidate, offer));
                    }
                }
            }
            String wanted = (needsStatic ? "static " : "") + Spelling.of(returned) + " " + name
                    + offers.get(0).types().stream().map(Spelling::of).collect(Collectors.joining(", ", "(", ")"));
            throw new Rejection(Message.UNFIT_REFERENCE, attribute, name, problem, wanted);
        });
    }

    /** The methods of that name which take these arguments, an exact match first. */
    private List<ExecutableElement> candidates(String name, String attribute, Offer offer) throws Rejection {
        List<ExecutableElement> all = context.mirrors.methods(context.type);
        List<ExecutableElement> named = all.stream()
                .filter(method -> method.getSimpleName().contentEquals(name))
                .toList();
        if (named.isEmpty()) {
            List<String> known = all.stream()
                    .filter(method -> !Mirrors.isFromJdk(method))
                    .map(method -> method.getSimpleName().toString())
                    .toList();
            String hint = SourceVersion.isIdentifier(name)
                    ? Report.suggest(name, known)
                    : "Write the name of a method; there is no expression language.";
            throw new Rejection(Message.MISSING_REFERENCE, attribute, context.type.getSimpleName(), name, hint);
        }
        List<ExecutableElement> fitting = new ArrayList<>();
        for (ExecutableElement method : named) {
            List<? extends TypeMirror> parameters = typeOf(method).getParameterTypes();
            boolean fits = parameters.size() == offer.types().size();
            boolean exact = fits;
            for (int i = 0; fits && i < parameters.size(); i++) {
                fits = widens(offer.types().get(i), parameters.get(i))
                        || accepts(parameters.get(i), offer.types().get(i), method);
                exact &= Spelling.qualified(parameters.get(i))
                        .equals(Spelling.qualified(offer.types().get(i)));
            }
            if (fits) {
                fitting.add(exact ? 0 : fitting.size(), method);
            }
        }
        return fitting;
    }

    private boolean widens(TypeMirror argument, TypeMirror parameter) {
        return argument.getKind().isPrimitive()
                && parameter.getKind().isPrimitive()
                && types.isAssignable(argument, parameter);
    }

    /** Values travel boxed, so a primitive takes only its own kind; a box may be null. */
    private boolean accepts(TypeMirror parameter, TypeMirror argument, ExecutableElement method) {
        if (parameter.getKind().isPrimitive()) {
            return parameter.getKind() == argument.getKind();
        }
        TypeMirror boxed = context.mirrors.boxed(argument);
        return method.getTypeParameters().isEmpty()
                ? types.isAssignable(boxed, parameter)
                : types.isAssignable(types.erasure(boxed), types.erasure(parameter));
    }

    private boolean returns(TypeMirror actual, TypeMirror wanted, ExecutableElement method) {
        boolean anyVoid = wanted.getKind() == TypeKind.VOID || actual.getKind() == TypeKind.VOID;
        return anyVoid ? actual.getKind() == wanted.getKind() : accepts(wanted, actual, method);
    }

    private String undeclaredException(ExecutableType candidate, AnnotatedMethod method) {
        return candidate.getThrownTypes().stream()
                .filter(thrown -> !context.mirrors.isUnchecked(thrown)
                        && method.element().getThrownTypes().stream()
                                .noneMatch(declared -> types.isSubtype(types.erasure(thrown), types.erasure(declared))))
                .map(thrown -> "throws " + Spelling.of(thrown) + ", which the annotated method does not")
                .findFirst()
                .orElse("");
    }

    private List<Input> inputs(ExecutableElement method, Offer offer) throws Rejection {
        List<Input> inputs = new ArrayList<>();
        for (TypeMirror parameter : typeOf(method).getParameterTypes()) {
            // A box must be opened as what it is; the call then widens it.
            TypeMirror cast = parameter.getKind().isPrimitive() ? offer.types().get(inputs.size()) : parameter;
            inputs.add(
                    new Input(offer.origin(), "", context.viewpoint.spell(cast).erased(), inputs.size()));
        }
        return inputs;
    }

    private static Offer arguments(AnnotatedMethod method) {
        return new Offer(
                Origin.PARAMETER,
                method.element().getParameters().stream().map(Element::asType).toList());
    }

    private ExecutableType typeOf(ExecutableElement method) {
        return (ExecutableType)
                (Mirrors.ownerOf(method).equals(context.type)
                        ? method.asType()
                        : types.asMemberOf((DeclaredType) context.type.asType(), method));
    }
}
