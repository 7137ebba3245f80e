package dev.corral.processor.keys;

import dev.corral.processor.model.Input;
import dev.corral.processor.model.Input.Origin;
import dev.corral.processor.model.KeyPart;
import dev.corral.processor.model.Projection;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Returns;
import dev.corral.processor.read.Template;
import dev.corral.processor.read.Template.Placeholder;
import dev.corral.processor.read.Viewpoint;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Rejection;
import dev.corral.processor.report.Report;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * What the templates of one annotation can name.
 *
 * @param each the parameter whose name stands for one of its elements; empty for none
 * @param withoutAmbient where the call runs when that has no principal, address or locale; empty when it has them
 */
public record KeyScope(
        Mirrors mirrors,
        Viewpoint viewpoint,
        Paths paths,
        KeyTypes keyTypes,
        AnnotatedMethod method,
        String each,
        boolean readsResult,
        String withoutAmbient) {
    private static final Map<String, String> AMBIENT =
            Map.of("@principal", "java.lang.String", "@clientIp", "java.lang.String", "@locale", "java.util.Locale");

    record Root(Input input, TypeMirror type) {}

    public KeyPart.Value value(Placeholder placeholder, Ignored ignored, boolean identity) throws Rejection {
        Root root = root(placeholder.root(), placeholder);
        paths.follow(root.type(), placeholder.steps(), placeholder);
        Projection projection = keyTypes.project(
                root.type(), placeholder.steps(), ignored, identity, String.join(".", placeholder.path()));
        return new KeyPart.Value(root.input(), projection, placeholder.hashed(), placeholder.hashTag());
    }

    /** Whether a placeholder names a property called {@code id}, which may stand for its whole object. */
    public static boolean readsId(Placeholder placeholder) {
        return Paths.endsInId(placeholder.steps());
    }

    /** Checks that a dotted path starts at a parameter and follows properties. */
    public void requireInput(String dotted, String label) throws Rejection {
        List<String> path = Template.steps(dotted);
        paths.requireProperties(parameterType(position(path.get(0), label)), path.subList(1, path.size()), label);
    }

    public int position(String parameter, Object label) throws Rejection {
        int position = method.parameterNames().indexOf(parameter);
        if (position < 0) {
            String hint = method.parameterNames().isEmpty()
                    ? "It has no parameters."
                    : Report.suggest(parameter, method.parameterNames());
            throw new Rejection(Message.UNKNOWN_PARAMETER, label, parameter, hint);
        }
        return position;
    }

    /** The parameter's type or, for the {@code each} parameter, that of its elements. */
    public TypeMirror parameterType(int position) {
        TypeMirror type = method.parameterType(position);
        if (!method.parameterNames().get(position).equals(each)) {
            return type;
        }
        return type.getKind() == TypeKind.ARRAY
                ? mirrors.boxed(((ArrayType) type).getComponentType())
                : mirrors.argument(mirrors.upperBound(type), "java.lang.Iterable", 0);
    }

    Root root(String name, Object label) throws Rejection {
        if (name.startsWith("@")) {
            return ambient(name, label);
        }
        if (name.endsWith("()")) {
            ExecutableElement called = paths.method(method.owner(), name, label);
            boolean isStatic = called.getModifiers().contains(Modifier.STATIC);
            if (method.is(Modifier.STATIC) && !isStatic) {
                throw new Rejection(
                        Message.UNFIT_METHOD,
                        label,
                        called.getSimpleName(),
                        "needs an object, and this method is static. Make it static too");
            }
            return root(
                    isStatic ? Origin.STATIC_METHOD : Origin.METHOD,
                    called.getSimpleName().toString(),
                    mirrors.memberType(method.owner().asType(), called),
                    -1);
        }
        if (name.equals("result") && !method.parameterNames().contains(name)) {
            Returns returns = Returns.of(method, mirrors);
            if (!readsResult || returns.isVoid()) {
                throw new Rejection(Message.NO_RESULT, label);
            }
            return root(
                    returns.optional() ? Origin.UNWRAPPED_RESULT : Origin.RESULT,
                    name,
                    mirrors.boxed(returns.value()),
                    -1);
        }
        int position = position(name, label);
        return root(name.equals(each) ? Origin.ELEMENT : Origin.PARAMETER, name, parameterType(position), position);
    }

    private Root ambient(String name, Object label) throws Rejection {
        String type = AMBIENT.get(name);
        if (type == null) {
            throw new Rejection(Message.UNKNOWN_AMBIENT, label, Report.suggest(name, AMBIENT.keySet()));
        }
        if (!withoutAmbient.isEmpty()) {
            throw new Rejection(Message.NO_AMBIENT, label, withoutAmbient);
        }
        return root(Origin.AMBIENT, name.substring(1), mirrors.named(type), -1);
    }

    private Root root(Origin origin, String name, TypeMirror type, int position) throws Rejection {
        return new Root(new Input(origin, name, viewpoint.spell(type), position), type);
    }
}
