package dev.corral.processor.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.corral.generated.Inputs;
import dev.corral.generated.MethodTable;
import dev.corral.processor.model.Answer;
import dev.corral.processor.model.Input;
import dev.corral.processor.model.JavaType;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * Writes the switches of one {@link MethodTable}, whose cases hand a call's inputs to the builders and to the methods
 * that annotations name.
 */
final class Switches {
    private static final List<ParameterSpec> COMMON = List.of(
            parameter(TypeName.INT, "number"),
            parameter(ClassName.get(Inputs.class), "in"),
            parameter(ArrayTypeName.of(ClassName.OBJECT), "arguments"));
    private static final ParameterSpec ELEMENT = parameter(ClassName.OBJECT, "element");
    private static final ParameterSpec RESULT = parameter(ClassName.OBJECT, "result");
    private static final MethodSpec ENTRY =
            header(TypeNames.cacheRef(JavaType.ANY), "entry", List.of(ELEMENT)).build();
    private static final MethodSpec BUILD =
            header(ClassName.OBJECT, "build", List.of(ELEMENT, RESULT)).build();
    private static final MethodSpec CALL = header(ClassName.OBJECT, "call", List.of(RESULT))
            .addException(Throwable.class)
            .build();

    private final ClassName owner;
    private final KeysWriter keys;
    private final Switch entries = new Switch(ENTRY);
    private final Switch builds = new Switch(BUILD);
    private final Switch calls = new Switch(CALL);
    private int size;

    Switches(ClassName owner, KeysWriter keys) {
        this.owner = owner;
        this.keys = keys;
    }

    /** Adds the case that gives this answer of an annotated method, and returns its number. */
    int add(Answer answer, String method) {
        Switch target = answer.reply() instanceof Answer.Invoke
                ? calls
                : answer.question() == Answer.Question.ENTRY ? entries : builds;
        CodeBlock.Builder code = target.cases().add("case " + size + " -> ");
        if (answer.reply() instanceof Answer.Build build) {
            code.add("$T.$L", keys.className(), keys.add(build.builder(), method));
            arguments(code, build.builder().inputs()).add(";");
        } else if (answer.reply() instanceof Answer.Invoke invoke) {
            receiver(code.add(invoke.returnsVoid() ? "{\n$>" : ""), invoke.isStatic())
                    .add("$L", invoke.method());
            arguments(code, invoke.arguments()).add(invoke.returnsVoid() ? ";\nyield null;\n$<}" : ";");
        } else {
            code.add("$LL;", ((Answer.Permits) answer.reply()).count());
        }
        code.add("$L", " // " + method + "\n");
        return size++;
    }

    List<MethodSpec> methods() {
        List<MethodSpec> methods = new ArrayList<>();
        for (Switch each : List.of(entries, builds, calls)) {
            if (!each.cases().isEmpty()) {
                methods.add(each.header().toBuilder()
                        .addCode(
                                "return switch (number) {\n$>$Ldefault -> throw noCase(number);\n$<};\n",
                                each.cases().build())
                        .build());
            }
        }
        return methods;
    }

    private CodeBlock.Builder arguments(CodeBlock.Builder code, List<Input> inputs) {
        String before = "(";
        for (Input input : inputs) {
            code.add(before + "($T) ", TypeNames.of(input.type()));
            before = ", ";
            switch (input.origin()) {
                case PARAMETER -> code.add("arguments[" + input.position() + "]");
                case ELEMENT -> code.add("element");
                case RESULT -> code.add("result");
                case UNWRAPPED_RESULT -> code.add("unwrap(result)");
                case AMBIENT -> code.add("in.$L()", input.name());
                case METHOD -> receiver(code, false).add("$L()", input.name());
                case STATIC_METHOD -> receiver(code, true).add("$L()", input.name());
                case SELF -> throw new IllegalArgumentException("Only a type's own template reads the object itself");
            }
        }
        return code.add(inputs.isEmpty() ? "()" : ")");
    }

    private CodeBlock.Builder receiver(CodeBlock.Builder code, boolean isStatic) {
        return code.add(isStatic ? "$T." : "(($T) in.target()).", owner);
    }

    private static MethodSpec.Builder header(TypeName returned, String name, List<ParameterSpec> more) {
        return MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PROTECTED)
                .returns(returned)
                .addParameters(COMMON)
                .addParameters(more);
    }

    private static ParameterSpec parameter(TypeName type, String name) {
        return ParameterSpec.builder(type, name).build();
    }

    private record Switch(MethodSpec header, CodeBlock.Builder cases) {
        Switch(MethodSpec header) {
            this(header, CodeBlock.builder());
        }
    }
}
