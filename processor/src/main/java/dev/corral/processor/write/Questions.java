package dev.corral.processor.write;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.corral.generated.Inputs;
import dev.corral.generated.MethodDescription;
import dev.corral.processor.model.Answer.Question;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** The signatures of {@link MethodDescription}'s methods, taken from the interface so that the two cannot drift. */
final class Questions {
    private static final Map<String, Method> METHODS = Arrays.stream(MethodDescription.class.getMethods())
            .collect(Collectors.toMap(Method::getName, method -> method));

    private Questions() {}

    static MethodSpec.Builder override(Question question) {
        Method method = methodOf(question);
        MethodSpec.Builder spec = MethodSpec.methodBuilder(method.getName())
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(method.getGenericReturnType());
        List<String> names = parameterNames(question);
        for (int i = 0; i < names.size(); i++) {
            spec.addParameter(method.getParameterTypes()[i], names.get(i));
        }
        Arrays.stream(method.getExceptionTypes()).map(TypeName::get).forEach(spec::addException);
        return spec;
    }

    /** The call of the interface's default. */
    static String inherited(Question question) {
        return "super." + methodOf(question).getName() + "(" + String.join(", ", parameterNames(question)) + ")";
    }

    private static Method methodOf(Question question) {
        return Objects.requireNonNull(METHODS.get(Identifiers.method(question.name(), "")));
    }

    private static List<String> parameterNames(Question question) {
        List<String> names = new ArrayList<>();
        boolean elementNext = question == Question.ENTRY || question == Question.EVICTED_ENTRY;
        for (Class<?> type : methodOf(question).getParameterTypes()) {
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
