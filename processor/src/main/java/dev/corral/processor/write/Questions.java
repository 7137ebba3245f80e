package dev.corral.processor.write;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.corral.generated.Inputs;
import dev.corral.generated.MethodDescription;
import dev.corral.processor.model.Answer.Question;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import javax.lang.model.element.Modifier;

/** The signatures of {@link MethodDescription}'s methods, taken from the interface so that the two cannot drift. */
final class Questions {
    private static final Map<Question, MethodSpec> SIGNATURES = new EnumMap<>(Question.class);

    static {
        Map<String, Method> methods = new HashMap<>();
        for (Method method : MethodDescription.class.getMethods()) {
            methods.put(method.getName(), method);
        }
        for (Question question : Question.values()) {
            SIGNATURES.put(
                    question,
                    signature(question, Objects.requireNonNull(methods.get(Identifiers.method(question.name(), "")))));
        }
    }

    private Questions() {}

    static MethodSpec.Builder override(Question question) {
        return Objects.requireNonNull(SIGNATURES.get(question)).toBuilder();
    }

    /** The call of the interface's default. */
    static String inherited(Question question) {
        MethodSpec method = Objects.requireNonNull(SIGNATURES.get(question));
        StringJoiner call = new StringJoiner(", ", "super." + method.name() + "(", ")");
        method.parameters().forEach(parameter -> call.add(parameter.name()));
        return call.toString();
    }

    private static MethodSpec signature(Question question, Method method) {
        MethodSpec.Builder spec = MethodSpec.methodBuilder(method.getName())
                .addModifiers(Modifier.PUBLIC)
                .returns(method.getGenericReturnType());
        List<String> names = parameterNames(question, method);
        for (int i = 0; i < names.size(); i++) {
            spec.addParameter(method.getParameterTypes()[i], names.get(i));
        }
        Arrays.stream(method.getExceptionTypes()).map(TypeName::get).forEach(spec::addException);
        return spec.build();
    }

    private static List<String> parameterNames(Question question, Method method) {
        List<String> names = new ArrayList<>();
        boolean elementNext = question == Question.ENTRY || question == Question.EVICTED_ENTRY;
        for (Class<?> type : method.getParameterTypes()) {
            if (type == Object.class) {
                names.add(elementNext ? "element" : "result");
                elementNext = false;
            } else {
                names.add(type == Inputs.class ? "in" : type == int.class ? "index" : "name");
            }
        }
        return names;
    }
}
