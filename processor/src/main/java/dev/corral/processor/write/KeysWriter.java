package dev.corral.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.corral.keys.AppKey;
import dev.corral.keys.CacheRef;
import dev.corral.keys.Key;
import dev.corral.keys.LimitRef;
import dev.corral.keys.LockRef;
import dev.corral.keys.Source;
import dev.corral.keys.TagRef;
import dev.corral.processor.model.Builder;
import dev.corral.processor.model.ClassPlan;
import dev.corral.processor.model.Input;
import dev.corral.processor.model.JavaType;
import dev.corral.processor.model.KeyPart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** Writes the {@code Keys} class: a static method for each distinct builder. */
final class KeysWriter {
    private static final ClassName CACHE_REF = ClassName.get(CacheRef.class);
    private static final ClassName LOCK_REF = ClassName.get(LockRef.class);
    private static final ClassName LIMIT_REF = ClassName.get(LimitRef.class);
    private static final ClassName TAG_REF = ClassName.get(TagRef.class);
    private static final ClassName APP_KEY = ClassName.get(AppKey.class);
    private static final ClassName KEY = ClassName.get(Key.class);
    private static final ClassName SOURCE = ClassName.get(Source.class);
    private static final ClassName LIST = ClassName.get(List.class);

    private record Overload(String name, List<JavaType> erasedParameters) {}

    private record Declaration(JavaType owner, String name) {}

    private final ClassPlan plan;
    private final ClassName className;
    private final KeyExpressions expressions;
    private final Identifiers constants = new Identifiers();
    private final Map<Declaration, FieldSpec> sources = new LinkedHashMap<>();
    private final Map<Overload, Builder> overloads = new HashMap<>();
    private final List<MethodSpec> methods = new ArrayList<>();

    KeysWriter(ClassPlan plan) {
        this.plan = plan;
        this.className = ClassName.get(
                plan.owner().packageName(), String.join("_", plan.owner().names()) + "Keys");
        this.expressions = new KeyExpressions(plan.layouts(), new Identifiers());
    }

    ClassName className() {
        return className;
    }

    /** Adds the builder that this annotated method needs, unless an equal one is there, and returns its name. */
    String add(Builder builder, String annotatedMethod) {
        List<Input> inputs = builder.inputs();
        List<JavaType> erased =
                inputs.stream().map(input -> input.type().erased()).toList();
        String wanted = nameOf(builder, annotatedMethod);
        String name = wanted;
        for (int attempt = 1; ; attempt++) {
            Builder earlier = overloads.putIfAbsent(new Overload(name, erased), builder);
            if (earlier == null) {
                methods.add(method(name, builder, inputs));
                return name;
            }
            if (meaning(earlier).equals(meaning(builder))) {
                return name;
            }
            name = wanted
                    + (isPublic(builder) ? "For" + Identifiers.capitalized(annotatedMethod) : "")
                    + (attempt > 1 || !isPublic(builder) ? attempt + 1 : "");
        }
    }

    TypeSpec.Builder type() {
        if (!plan.appKeys().isEmpty()) {
            methods.add(AppKeysWriter.factory(plan, this));
        }
        return TypeSpec.classBuilder(className)
                .addJavadoc(
                        "The keys that {@code $L} declares.\n",
                        String.join(".", plan.owner().names()))
                .addFields(sources.values())
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build())
                .addMethods(methods)
                .addMethods(expressions.helpers());
    }

    private static String nameOf(Builder builder, String annotatedMethod) {
        return switch (builder.kind()) {
            case CACHE -> Identifiers.method(builder.name(), "");
            case LOCK -> Identifiers.method(builder.name(), "Lock");
            case LIMIT -> Identifiers.method(builder.name(), "Limit");
            case TAG -> Identifiers.method(builder.name(), "Tag");
            case APP_KEY, GLOBAL_APP_KEY -> annotatedMethod;
            case EVICTED_ENTRY -> "entryEvictedBy" + Identifiers.capitalized(annotatedMethod);
            case EVICTED_TAGS -> "tagsEvictedBy" + Identifiers.capitalized(annotatedMethod);
            case WRITTEN_ENTRY -> "entryWrittenBy" + Identifiers.capitalized(annotatedMethod);
            case QUEUE -> "queueKeyOf" + Identifiers.capitalized(annotatedMethod);
            case COST -> "costOf" + Identifiers.capitalized(annotatedMethod);
        };
    }

    private static boolean isPublic(Builder builder) {
        return switch (builder.kind()) {
            case CACHE, LOCK, LIMIT, TAG, APP_KEY, GLOBAL_APP_KEY -> true;
            default -> false;
        };
    }

    /** What a builder does, whatever its parameters are called. */
    private List<Object> meaning(Builder builder) {
        List<Input> inputs = builder.inputs();
        return List.of(
                inputs.stream().map(Input::type).toList(),
                returnType(builder),
                body(builder, input -> "p" + inputs.indexOf(input)));
    }

    private MethodSpec method(String name, Builder builder, List<Input> inputs) {
        MethodSpec.Builder method =
                MethodSpec.methodBuilder(name).addModifiers(Modifier.STATIC).returns(returnType(builder));
        if (isPublic(builder)) {
            method.addModifiers(Modifier.PUBLIC).addJavadoc("$L\n", summary(builder));
        }
        Identifiers scope = new Identifiers();
        Map<Input, String> names = new HashMap<>();
        for (Input input : inputs) {
            String parameter = scope.unique(input.name());
            names.put(input, parameter);
            method.addParameter(TypeNames.of(input.type()), parameter);
        }
        return method.addStatement("return $L", body(builder, input -> Objects.requireNonNull(names.get(input))))
                .build();
    }

    private static String summary(Builder builder) {
        String subject = switch (builder.kind()) {
            case CACHE -> "An entry of cache " + builder.name();
            case LOCK -> "Lock " + builder.name();
            case LIMIT -> "A budget of limit " + builder.name();
            case TAG -> "A tag";
            default -> "A key";
        };
        return subject + (builder.template().isEmpty() ? "." : ": <code>" + asComment(builder.template()) + "</code>.");
    }

    /** Keeps a template from ending the comment, or from being read as a Unicode escape, a tag or HTML. */
    private static String asComment(String template) {
        StringBuilder text = new StringBuilder();
        template.codePoints()
                .forEach(c -> text.append(
                        c < ' ' || c > '~' || "*\\@<>&".indexOf(c) >= 0 ? "&#" + c + ";" : Character.toString(c)));
        return text.toString();
    }

    private static TypeName returnType(Builder builder) {
        return switch (builder.kind()) {
            case CACHE, EVICTED_ENTRY, WRITTEN_ENTRY ->
                ParameterizedTypeName.get(CACHE_REF, TypeNames.of(builder.valueType()));
            case LOCK -> LOCK_REF;
            case LIMIT -> LIMIT_REF;
            case TAG -> TAG_REF;
            case APP_KEY, GLOBAL_APP_KEY -> APP_KEY;
            case EVICTED_TAGS -> ParameterizedTypeName.get(LIST, TAG_REF);
            case QUEUE -> KEY;
            case COST -> TypeName.LONG;
        };
    }

    private CodeBlock body(Builder builder, Function<Input, String> names) {
        return switch (builder.kind()) {
            case CACHE, EVICTED_ENTRY, WRITTEN_ENTRY -> entry(builder, names);
            case LOCK, LIMIT ->
                CodeBlock.of("new $T($N, $L)", returnType(builder), source(builder), key(builder.key(), names));
            case TAG -> tag(builder.key(), names);
            case APP_KEY, GLOBAL_APP_KEY -> appKey(builder, names);
            case EVICTED_TAGS -> tags(builder, names);
            case QUEUE -> key(builder.key(), names);
            case COST -> expressions.number((KeyPart.Value) builder.key().get(0), names);
        };
    }

    /** Spells out the type argument, because inference is a large part of what javac spends on this class. */
    private CodeBlock entry(Builder builder, Function<Input, String> names) {
        TypeName type = builder.valueType().kind() == JavaType.Kind.WILDCARD
                ? ParameterizedTypeName.get(CACHE_REF, ClassName.OBJECT)
                : returnType(builder);
        return CodeBlock.of(
                "new $T($N, $L,$W$L)",
                type,
                source(builder),
                key(builder.key(), names),
                builder.tags().isEmpty() ? CodeBlock.of("$T.NO_TAGS", CACHE_REF) : tags(builder, names));
    }

    private CodeBlock appKey(Builder builder, Function<Input, String> names) {
        CodeBlock hashTag = CodeBlock.of("\"\"");
        for (KeyPart part : builder.key()) {
            if (part instanceof KeyPart.Value value && value.hashTag()) {
                hashTag = CodeBlock.of("$L.text()", key(List.of(value), names));
            }
        }
        boolean global = builder.kind() == Builder.Kind.GLOBAL_APP_KEY;
        return CodeBlock.of(
                "new $T($S, $L,$W$L, $L)", APP_KEY, builder.name(), key(builder.key(), names), hashTag, global);
    }

    private CodeBlock key(List<KeyPart> parts, Function<Input, String> names) {
        return parts.isEmpty()
                ? CodeBlock.of("$T.NONE", KEY)
                : CodeBlock.of("$T.key($L)", KeyExpressions.TEXT, expressions.text(parts, names));
    }

    private CodeBlock tag(List<KeyPart> parts, Function<Input, String> names) {
        return CodeBlock.of("new $T($L)", TAG_REF, key(parts, names));
    }

    private CodeBlock tags(Builder builder, Function<Input, String> names) {
        return CodeBlock.of(
                "$T.<$T>of($L)",
                LIST,
                TAG_REF,
                CodeBlock.join(
                        builder.tags().stream().map(tag -> tag(tag, names)).toList(), ",$W"));
    }

    private FieldSpec source(Builder builder) {
        return sources.computeIfAbsent(
                new Declaration(builder.owner(), builder.name()),
                declaration -> FieldSpec.builder(
                                SOURCE,
                                constants.unique(Identifiers.constant(builder.name()) + "_SOURCE"),
                                Modifier.PRIVATE,
                                Modifier.STATIC,
                                Modifier.FINAL)
                        .initializer("new $T($T.class, $S)", SOURCE, TypeNames.raw(builder.owner()), builder.name())
                        .build());
    }
}
