package dev.corral.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.corral.generated.ClassDescription;
import dev.corral.generated.KeyGroups;
import dev.corral.generated.MethodDescription;
import dev.corral.generated.NumberedMethod;
import dev.corral.processor.model.Answer;
import dev.corral.processor.model.Answer.Question;
import dev.corral.processor.model.ClassPlan;
import dev.corral.processor.model.Input;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/**
 * Writes the {@link ClassDescription}, which hands a call's inputs to the builders
 * and to the methods that annotations name.
 */
final class DescriptionWriter {
    /** Keeps each switch below the size at which HotSpot stops compiling a method. */
    private static final int METHODS_PER_CLASS = 64;

    private static final ParameterizedTypeName DESCRIPTIONS =
            ParameterizedTypeName.get(List.class, MethodDescription.class);

    private final ClassPlan plan;
    private final KeysWriter keys;
    private final ClassName owner;

    DescriptionWriter(ClassPlan plan, KeysWriter keys) {
        this.plan = plan;
        this.keys = keys;
        this.owner = TypeNames.raw(plan.owner());
    }

    TypeSpec.Builder type() {
        String name = ClassDescription.nameFor(plan.binaryName());
        TypeSpec.Builder type = TypeSpec.classBuilder(name.substring(name.lastIndexOf('.') + 1))
                .addJavadoc(
                        "Describes the annotated methods of {@code $L} to the runtime.\n",
                        String.join(".", owner.simpleNames()))
                .addSuperinterface(ClassDescription.class)
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("Called by the runtime.\n")
                        .addModifiers(Modifier.PUBLIC)
                        .build());
        MethodSpec.Builder methods = MethodSpec.methodBuilder("methods")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(DESCRIPTIONS);
        plan.fieldCounts()
                .forEach((keyType, count) -> methods.addStatement(
                        "$T.requireUnchanged($T.class, $L, $T.class)",
                        KeyGroups.class,
                        TypeNames.of(keyType),
                        count,
                        owner));
        methods.addStatement("$T methods = new $T<>()", DESCRIPTIONS, ArrayList.class);
        List<ClassPlan.Method> all = plan.methods();
        for (int from = 0; from < all.size(); from += METHODS_PER_CLASS) {
            String group = "Described" + (from / METHODS_PER_CLASS + 1);
            type.addType(group(group, all.subList(from, Math.min(all.size(), from + METHODS_PER_CLASS))));
            methods.addStatement("$L.addTo(methods)", group);
        }
        return type.addMethod(methods.addStatement("return methods").build());
    }

    private TypeSpec group(String name, List<ClassPlan.Method> methods) {
        MethodSpec.Builder addTo =
                MethodSpec.methodBuilder("addTo").addModifiers(Modifier.STATIC).addParameter(DESCRIPTIONS, "methods");
        Map<Question, CodeBlock.Builder> cases = new EnumMap<>(Question.class);
        for (int number = 0; number < methods.size(); number++) {
            ClassPlan.Method method = methods.get(number);
            CodeBlock.Builder templates = CodeBlock.builder();
            method.templates().forEach(template -> templates.add(", $S", template));
            addTo.addCode("methods.add(new $L($L, $S$L));\n", name, number, method.signature(), templates.build());
            Map<Question, List<Answer>> byQuestion = new EnumMap<>(Question.class);
            method.answers()
                    .forEach(answer -> byQuestion
                            .computeIfAbsent(answer.question(), question -> new ArrayList<>())
                            .add(answer));
            for (Map.Entry<Question, List<Answer>> answers : byQuestion.entrySet()) {
                cases.computeIfAbsent(answers.getKey(), question -> CodeBlock.builder())
                        .add("case $L -> $L // $L\n", number, choose(answers.getValue(), method.name()), method.name());
            }
            method.tags().forEach(tag -> keys.add(tag, method.name()));
        }
        TypeSpec.Builder type = TypeSpec.classBuilder(name)
                .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
                .superclass(NumberedMethod.class)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(int.class, "number")
                        .addParameter(String.class, "signature")
                        .addParameter(String[].class, "templates")
                        .varargs()
                        .addStatement("super(number, signature, templates)")
                        .build())
                .addMethod(addTo.build());
        cases.forEach((question, code) -> type.addMethod(Questions.override(question)
                .addCode(
                        "return switch (number) {\n$>$Ldefault -> $L;\n$<};\n",
                        code.build(),
                        Questions.inherited(question))
                .build()));
        return type.build();
    }

    private CodeBlock choose(List<Answer> answers, String method) {
        Answer first = answers.get(0);
        if (first.selector().isEmpty()
                || (answers.size() == 1 && !first.question().hasDefault())) {
            return reply(first, method);
        }
        boolean byName = first.question() == Question.PARAMETER || first.question() == Question.FALLBACK;
        CodeBlock.Builder code = CodeBlock.builder().add("switch ($L) {\n$>", byName ? "name" : "index");
        answers.forEach(answer ->
                code.add(byName ? "case $S -> $L\n" : "case $L -> $L\n", answer.selector(), reply(answer, method)));
        return code.add("default -> $L;\n$<};", Questions.inherited(first.question()))
                .build();
    }

    private CodeBlock reply(Answer answer, String method) {
        if (answer.reply() instanceof Answer.Build build) {
            return CodeBlock.of(
                    "$T.$L($L);",
                    keys.className(),
                    keys.add(build.builder(), method),
                    arguments(build.builder().inputs()));
        }
        if (answer.reply() instanceof Answer.Invoke invoke) {
            CodeBlock call = call(invoke.isStatic(), invoke.method(), arguments(invoke.arguments()));
            return CodeBlock.of(invoke.returnsVoid() ? "{\n$>$L;\nyield null;\n$<}" : "$L;", call);
        }
        Object constant = ((Answer.Constant) answer.reply()).value();
        return CodeBlock.of(constant instanceof String ? "$S;" : constant instanceof Long ? "$LL;" : "$L;", constant);
    }

    private CodeBlock call(boolean isStatic, String method, CodeBlock arguments) {
        return CodeBlock.of(isStatic ? "$T.$L($L)" : "(($T) in.target()).$L($L)", owner, method, arguments);
    }

    private CodeBlock arguments(List<Input> inputs) {
        return CodeBlock.join(inputs.stream().map(this::argument).toList(), ", ");
    }

    private CodeBlock argument(Input input) {
        CodeBlock value = switch (input.origin()) {
            case PARAMETER -> CodeBlock.of("in.arguments()[$L]", input.position());
            case ELEMENT -> CodeBlock.of("element");
            case RESULT -> CodeBlock.of("result");
            case UNWRAPPED_RESULT -> CodeBlock.of("unwrap(result)");
            case AMBIENT -> CodeBlock.of("in.$L()", input.name());
            case METHOD, STATIC_METHOD ->
                call(input.origin() == Input.Origin.STATIC_METHOD, input.name(), CodeBlock.of(""));
            case SELF -> throw new IllegalArgumentException("Only a type's own template reads the object itself");
        };
        return input.origin() == Input.Origin.AMBIENT
                ? value
                : CodeBlock.of("($T) $L", TypeNames.of(input.type()), value);
    }
}
