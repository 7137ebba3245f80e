package dev.corral.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.corral.keys.AppKey;
import dev.corral.processor.model.ClassPlan;
import dev.corral.processor.model.Input;
import java.util.List;
import java.util.function.Function;
import javax.lang.model.element.Modifier;

/** Writes the {@code of} method that implements an interface of {@code RedisKey} methods. */
final class AppKeysWriter {
    private AppKeysWriter() {}

    static MethodSpec factory(ClassPlan plan, KeysWriter keys) {
        Identifiers scope = new Identifiers();
        plan.appKeys().stream()
                .flatMap(key -> key.parameters().stream())
                .map(Input::name)
                .distinct()
                .forEach(scope::unique);
        String resolver = scope.unique("resolver");
        ClassName owner = TypeNames.raw(plan.owner());
        TypeSpec.Builder implementation = TypeSpec.anonymousClassBuilder("").addSuperinterface(owner);
        for (ClassPlan.AppKey key : plan.appKeys()) {
            MethodSpec.Builder method = MethodSpec.methodBuilder(key.method())
                    .addAnnotation(Override.class)
                    .addModifiers(Modifier.PUBLIC)
                    .returns(String.class);
            key.parameters().forEach(input -> method.addParameter(TypeNames.of(input.type()), input.name()));
            List<CodeBlock> arguments = key.builder().inputs().stream()
                    .map(input -> argument(input, owner))
                    .toList();
            method.addStatement(
                    "return $L.apply($T.$L($L))",
                    resolver,
                    keys.className(),
                    keys.add(key.builder(), key.method()),
                    CodeBlock.join(arguments, ", "));
            implementation.addMethod(method.varargs(key.varargs()).build());
        }
        return MethodSpec.methodBuilder("of")
                .addJavadoc(
                        "Implements the interface. Pass {@code corral::key}, which adds the namespace and tenant.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(owner)
                .addParameter(ParameterizedTypeName.get(Function.class, AppKey.class, String.class), resolver)
                .addCode("return $L;\n", implementation.build())
                .build();
    }

    private static CodeBlock argument(Input input, ClassName owner) {
        return switch (input.origin()) {
            case METHOD -> CodeBlock.of("$L()", input.name());
            case STATIC_METHOD -> CodeBlock.of("$T.$L()", owner, input.name());
            default -> CodeBlock.of("$L", input.name());
        };
    }
}
