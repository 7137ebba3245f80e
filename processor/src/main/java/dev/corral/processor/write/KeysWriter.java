package dev.corral.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.corral.generated.Refs;
import dev.corral.keys.AppKey;
import dev.corral.keys.Key;
import dev.corral.keys.LimitRef;
import dev.corral.keys.LockRef;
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
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/**
 * Writes the {@code Keys} class: a static method for each distinct builder.
 *
 * <p>A body puts its key in a variable and spells out type arguments, because nested calls and inference are most of
 * what javac would spend on this class.
 */
final class KeysWriter {
    private static final ClassName REFS = ClassName.get(Refs.class);
    private static final ClassName LOCK_REF = ClassName.get(LockRef.class);
    private static final ClassName LIMIT_REF = ClassName.get(LimitRef.class);
    private static final ClassName TAG_REF = ClassName.get(TagRef.class);
    private static final ClassName APP_KEY = ClassName.get(AppKey.class);
    private static final ClassName KEY = ClassName.get(Key.class);
    private static final TypeName TAGS = ParameterizedTypeName.get(ClassName.get(List.class), TAG_REF);
    private static final MethodSpec CONSTRUCTOR =
            MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build();

    private final ClassPlan plan;
    private final ClassName className;
    private final KeyExpressions expressions;
    private final Identifiers constants = new Identifiers();
    private final Map<String, FieldSpec> refs = new LinkedHashMap<>();
    private final Map<String, Builder> bySignature = new HashMap<>();
    private final List<MethodSpec> methods = new ArrayList<>();

    KeysWriter(ClassPlan plan) {
        this.plan = plan;
        this.className = ClassName.get(
                plan.owner().packageName(), String.join("_", plan.owner().names()) + "Keys");
        this.expressions = new KeyExpressions(plan.layouts());
    }

    ClassName className() {
        return className;
    }

    /** Adds the builder that this annotated method needs, unless an equal one is there, and returns its name. */
    String add(Builder builder, String annotatedMethod) {
        StringBuilder parameters = new StringBuilder();
        for (Input input : builder.inputs()) {
            parameters.append(' ').append(input.type().erasedName());
        }
        for (int attempt = 0; ; attempt++) {
            String name = BuilderNames.name(builder, annotatedMethod, attempt);
            Builder earlier = bySignature.putIfAbsent(name + parameters, builder);
            if (earlier == null) {
                methods.add(method(name, builder));
                return name;
            }
            if (meaning(earlier).equals(meaning(builder))) {
                return name;
            }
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
                .addFields(refs.values())
                .addMethod(CONSTRUCTOR)
                .addMethods(methods)
                .addMethods(expressions.helpers());
    }

    /** What a builder does, whatever its parameters are called. */
    private List<Object> meaning(Builder builder) {
        return List.of(
                builder.inputs().stream().map(Input::type).toList(),
                returnType(builder),
                body(builder, input -> "p" + input.indexIn(builder.inputs()), "key"));
    }

    private MethodSpec method(String name, Builder builder) {
        MethodSpec.Builder method =
                MethodSpec.methodBuilder(name).addModifiers(Modifier.STATIC).returns(returnType(builder));
        if (BuilderNames.isPublic(builder)) {
            method.addModifiers(Modifier.PUBLIC).addJavadoc("$L", BuilderNames.summary(builder));
        }
        Identifiers scope = new Identifiers();
        List<String> parameters = new ArrayList<>();
        for (Input input : builder.inputs()) {
            String parameter = scope.unique(input.name());
            parameters.add(parameter);
            method.addParameter(TypeNames.of(input.type()), parameter);
        }
        return method.addCode(
                        body(builder, input -> parameters.get(input.indexIn(builder.inputs())), scope.unique("key")))
                .build();
    }

    private static TypeName returnType(Builder builder) {
        return switch (builder.kind()) {
            case CACHE, EVICTED_ENTRY, WRITTEN_ENTRY -> TypeNames.cacheRef(builder.valueType());
            case LOCK -> LOCK_REF;
            case LIMIT -> LIMIT_REF;
            case TAG -> TAG_REF;
            case APP_KEY, GLOBAL_APP_KEY -> APP_KEY;
            case EVICTED_TAGS -> TAGS;
            case QUEUE -> KEY;
            case COST -> TypeName.LONG;
        };
    }

    private CodeBlock body(Builder builder, Function<Input, String> names, String variable) {
        CodeBlock.Builder body = CodeBlock.builder();
        String key = "\"\"";
        if (!builder.key().isEmpty() && builder.kind() != Builder.Kind.COST) {
            body.addStatement("$T $L = $L", TypeNames.STRING, variable, expressions.text(builder.key(), names));
            key = variable;
        }
        return body.addStatement("return $L", result(builder, names, key)).build();
    }

    private CodeBlock result(Builder builder, Function<Input, String> names, String key) {
        return switch (builder.kind()) {
            case CACHE, EVICTED_ENTRY, WRITTEN_ENTRY -> entry(builder, names, key);
            case LOCK -> CodeBlock.of("$L", refs(builder) + ".lock(" + key + ")");
            case LIMIT -> CodeBlock.of("$L", refs(builder) + ".limit(" + key + ")");
            case TAG -> CodeBlock.of("$T.tag($L)", REFS, key);
            case APP_KEY, GLOBAL_APP_KEY -> appKey(builder, names, key);
            case EVICTED_TAGS -> CodeBlock.of("$T.tags($L)", REFS, tags(builder, names));
            case QUEUE -> CodeBlock.of("$T.key($L)", KeyExpressions.TEXT, key);
            case COST -> expressions.number((KeyPart.Value) builder.key().get(0), names);
        };
    }

    private CodeBlock entry(Builder builder, Function<Input, String> names, String key) {
        TypeName value = builder.valueType().kind() == JavaType.Kind.WILDCARD
                ? ClassName.OBJECT
                : TypeNames.of(builder.valueType());
        return builder.tags().isEmpty()
                ? CodeBlock.of("$L.<$T>$L", refs(builder), value, "entry(" + key + ")")
                : CodeBlock.of("$L.<$T>taggedEntry($L,$W$L)", refs(builder), value, key, tags(builder, names));
    }

    private CodeBlock appKey(Builder builder, Function<Input, String> names, String key) {
        CodeBlock hashTag = CodeBlock.of("\"\"");
        for (KeyPart part : builder.key()) {
            if (part instanceof KeyPart.Value value && value.hashTag()) {
                hashTag =
                        CodeBlock.of("$T.key($L).text()", KeyExpressions.TEXT, expressions.text(List.of(value), names));
            }
        }
        return CodeBlock.of(
                "new $T($S, $T.key($L),$W$L, $L)",
                APP_KEY,
                builder.name(),
                KeyExpressions.TEXT,
                key,
                hashTag,
                builder.kind() == Builder.Kind.GLOBAL_APP_KEY);
    }

    private CodeBlock tags(Builder builder, Function<Input, String> names) {
        CodeBlock.Builder tags = CodeBlock.builder();
        for (List<KeyPart> tag : builder.tags()) {
            tags.add(tags.isEmpty() ? "" : ",$W").add(expressions.text(tag, names));
        }
        return tags.build();
    }

    /** The name of the constant for the builder's cache, lock or limit. */
    private String refs(Builder builder) {
        String declaration = builder.owner().erasedName() + " " + builder.name();
        FieldSpec field = refs.get(declaration);
        if (field == null) {
            field = FieldSpec.builder(
                            REFS,
                            constants.unique(Identifiers.constant(builder.name()) + "_REFS"),
                            Modifier.PRIVATE,
                            Modifier.STATIC,
                            Modifier.FINAL)
                    .initializer("new $T($T.class, $S)", REFS, TypeNames.raw(builder.owner()), builder.name())
                    .build();
            refs.put(declaration, field);
        }
        return field.name();
    }
}
