package dev.corral.processor.check;

import dev.corral.annotations.RedisKey;
import dev.corral.processor.keys.Ignored;
import dev.corral.processor.keys.KeyScope;
import dev.corral.processor.model.Builder;
import dev.corral.processor.model.ClassPlan;
import dev.corral.processor.model.Input;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Template;
import dev.corral.processor.read.TemplateParser;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

/** Checks {@code RedisKey}, and that generated code can implement its interface. */
final class AppKeyCheck {
    private static final String LABEL = "@RedisKey";

    private final Context context;
    private final SharedNames names;

    AppKeyCheck(Context context, SharedNames names) {
        this.context = context;
        this.names = names;
    }

    Optional<ClassPlan.AppKey> check(AnnotatedMethod method, Annotation annotation) {
        if (!isWellPlaced(method, annotation)) {
            return Optional.empty();
        }
        Place place = annotation.place("value");
        String source = annotation.string("value");
        int colon = source.indexOf(':');
        String name = colon < 0 ? source : source.substring(0, colon);
        Optional<Template> template =
                context.attempt(place, () -> TemplateParser.parse(source, TemplateParser.Dialect.APP_KEY));
        if (template.isEmpty() || !context.settings.requireLegal(name, place)) {
            return Optional.empty();
        }
        List<String> texts = new ArrayList<>(template.get().texts());
        texts.set(0, colon < 0 ? "" : texts.get(0).substring(colon + 1));
        Template rest = new Template(texts, template.get().placeholders());
        return context.keys
                .resolve(
                        context.keys.scope(method, annotation, ""),
                        rest,
                        Ignored.NOTHING,
                        KeyScope::readsId,
                        placeholder -> place)
                .map(key -> {
                    names.appKey(method, annotation, name, key);
                    return new ClassPlan.AppKey(
                            method.name(),
                            parameters(method, rest),
                            method.element().isVarArgs(),
                            Builder.of(
                                    annotation.flag("global") ? Builder.Kind.GLOBAL_APP_KEY : Builder.Kind.APP_KEY,
                                    name,
                                    context.owner(),
                                    source,
                                    key.parts()));
                });
    }

    /** Every abstract method of the interface needs a template, or nothing could implement it. */
    void checkInterface() {
        List<ExecutableElement> methods = context.mirrors.methods(context.type);
        for (ExecutableElement method : methods) {
            boolean own = Mirrors.ownerOf(method).equals(context.type);
            if (method.getModifiers().contains(Modifier.ABSTRACT)
                    && !(own
                            && Annotation.find(method, RedisKey.class.getName()).isPresent())
                    && methods.stream()
                            .noneMatch(other -> context.mirrors.elements().overrides(other, method, context.type))) {
                context.report.add(
                        Place.of(own ? method : context.type),
                        Message.MISPLACED,
                        LABEL,
                        "beside the abstract method " + method.getSimpleName()
                                + "(), because generated code implements the interface",
                        "Declare that method here with a @RedisKey, or give it a default body");
            }
        }
    }

    private boolean isWellPlaced(AnnotatedMethod method, Annotation annotation) {
        boolean fits = context.type.getKind() == ElementKind.INTERFACE
                && !context.type.getModifiers().contains(Modifier.SEALED)
                && context.type.getTypeParameters().isEmpty()
                && method.element().getTypeParameters().isEmpty()
                && method.is(Modifier.ABSTRACT)
                && Mirrors.nameOf(method.element().getReturnType()).equals("java.lang.String")
                && method.annotations().stream().filter(Annotation::isCorral).count() == 1;
        if (!fits) {
            context.report.add(
                    annotation.place(),
                    Message.MISPLACED,
                    LABEL,
                    "here",
                    "Put it, as Corral's only annotation, on an abstract method that returns String, in an interface that is neither generic nor sealed");
        }
        return fits;
    }

    private List<Input> parameters(AnnotatedMethod method, Template template) {
        List<Input> parameters = new ArrayList<>();
        for (int i = 0; i < method.parameterNames().size(); i++) {
            int position = i;
            String name = method.parameterNames().get(i);
            if (template.placeholders().stream()
                    .noneMatch(placeholder -> placeholder.root().equals(name))) {
                context.report.add(method.parameterPlace(i), Message.UNUSED_PARAMETER, name);
            }
            context.attempt(method.parameterPlace(i), () -> context.viewpoint.spell(method.parameterType(position)))
                    .ifPresent(type -> parameters.add(new Input(Input.Origin.PARAMETER, name, type, position)));
        }
        return parameters;
    }
}
