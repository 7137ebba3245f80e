package dev.corral.processor.write;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.corral.generated.ClassDescription;
import dev.corral.generated.MethodTable;
import dev.corral.processor.model.Answer;
import dev.corral.processor.model.Answer.Question;
import dev.corral.processor.model.Builder;
import dev.corral.processor.model.ClassPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Writes the {@link MethodTable} that describes a class to the runtime. */
final class DescriptionWriter {
    /** Keeps each switch below the size at which HotSpot stops compiling a method. */
    private static final int CASES_PER_TABLE = 64;

    private static final ClassName TABLE = ClassName.get(MethodTable.class);

    private final ClassPlan plan;
    private final KeysWriter keys;
    private final ClassName owner;

    DescriptionWriter(ClassPlan plan, KeysWriter keys) {
        this.plan = plan;
        this.keys = keys;
        this.owner = TypeNames.raw(plan.owner());
    }

    TypeSpec.Builder type() {
        List<Table> tables = tables();
        Table first = tables.get(0);
        String name = ClassDescription.nameFor(plan.binaryName());
        TypeSpec.Builder type = TypeSpec.classBuilder(name.substring(name.lastIndexOf('.') + 1))
                .addJavadoc(
                        "Describes the annotated methods of {@code $L} to the runtime.\n",
                        String.join(".", owner.simpleNames()));
        for (int i = 1; i < tables.size(); i++) {
            String part = "Part" + (i + 1);
            type.addType(tables.get(i)
                    .addTo(TypeSpec.classBuilder(part).addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL))
                    .build());
            first.constructor.addStatement("include(new $L())", part);
        }
        for (ClassPlan.FieldCount count : plan.fieldCounts()) {
            first.constructor.addStatement(
                    "expectFields($T.class, $L, $T.class)", TypeNames.of(count.type()), count.fields(), owner);
        }
        first.constructor.addJavadoc("Called by the runtime.\n").addModifiers(Modifier.PUBLIC);
        return first.addTo(type);
    }

    private List<Table> tables() {
        List<Table> tables = new ArrayList<>(List.of(new Table()));
        for (ClassPlan.Method method : plan.methods()) {
            if (tables.get(tables.size() - 1).size >= CASES_PER_TABLE) {
                tables.add(new Table());
            }
            tables.get(tables.size() - 1).add(method);
        }
        return tables;
    }

    /** The method of {@code MethodRow} that takes an answer. */
    private static String setter(Question question) {
        return switch (question) {
            case ENTRY -> "withEntry";
            case CONDITION -> "withCondition";
            case UNLESS -> "withUnless";
            case EVICTED_ENTRY -> "withEvictedEntry";
            case EVICTED_TAGS -> "withEvictedTags";
            case WRITTEN_ENTRY -> "withWrittenEntry";
            case LOCK -> "withLock";
            case LIMIT -> "withLimit";
            case COST -> "withCost";
            case QUEUE_KEY -> "withQueueKey";
            case FALLBACK -> "withFallback";
        };
    }

    private final class Table {
        final MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
        final Switches switches = new Switches(owner, keys);
        int size;

        void add(ClassPlan.Method method) {
            constructor.addCode("$[method($S)", method.signature());
            for (String template : method.templates()) {
                constructor.addCode("$Z.withTemplate($S)", template);
            }
            for (Map.Entry<String, Integer> each : method.eachPositions().entrySet()) {
                constructor.addCode("$Z.withParameter($S, $L)", each.getKey(), each.getValue());
            }
            if (method.callsMethods()) {
                constructor.addCode("$Z.withMethodCalls()");
            }
            for (Answer answer : method.answers()) {
                constructor.addCode(
                        "$Z$L", "." + setter(answer.question()) + "(" + switches.add(answer, method.name()));
                for (Object fact : answer.facts()) {
                    constructor.addCode(fact instanceof String ? ", $S" : ", $L", fact);
                }
                constructor.addCode(")");
            }
            constructor.addCode(";\n$]");
            for (Builder tag : method.tags()) {
                keys.add(tag, method.name());
            }
            size += Math.max(1, method.answers().size());
        }

        TypeSpec.Builder addTo(TypeSpec.Builder type) {
            return type.superclass(TABLE).addMethod(constructor.build()).addMethods(switches.methods());
        }
    }
}
