package dev.corral.processor.check;

import dev.corral.processor.read.FetchPlan;
import dev.corral.processor.read.Jpa;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Properties;
import dev.corral.processor.read.Spelling;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Finds the parts of a type that the runtime's codec could not bring back equal. It follows fields, as the codec does.
 */
final class ValueTypes {
    private static final int MOST_FLAWS = 5;
    private static final int LONGEST_TYPE = 2000;
    private static final int MOST_NESTED_USES = 12;
    private static final String REAL_TYPE = "Declare the real type";

    private record Flaw(String path, String why, String fix) {}

    private final Context context;
    private final Mirrors mirrors;
    private final Map<String, List<Flaw>> known = new HashMap<>();

    ValueTypes(Context context) {
        this.context = context;
        this.mirrors = context.mirrors;
    }

    void checkResult(TypeMirror type, FetchPlan fetched, Place place) {
        if (Mirrors.isVoid(type)) {
            context.report.add(
                    place,
                    Message.VALUE_TYPE,
                    "The result",
                    "is void, so there is nothing to cache",
                    "Return a value; to run a method once at a time, use @DistributedLock");
        } else if (Mirrors.nameOf(type).equals("java.lang.Object")) {
            context.report.add(
                    place,
                    Message.VALUE_TYPE,
                    "The result",
                    "is a bare Object, so nothing says which class to make",
                    REAL_TYPE);
        } else {
            check(type, fetched, place);
        }
    }

    void check(TypeMirror type, FetchPlan fetched, Place place) {
        String walk = Spelling.qualified(type) + fetched.paths() + fetched.unknown();
        for (Flaw flaw : known.computeIfAbsent(walk, key -> new Walk(fetched).from(type))) {
            context.report.add(place, Message.VALUE_TYPE, flaw.path(), flaw.why(), flaw.fix());
        }
    }

    private final class Walk {
        private final Set<String> seen = new HashSet<>();
        private final Map<String, Integer> nestedUses = new HashMap<>();
        private final List<Flaw> flaws = new ArrayList<>();
        private final Deque<String> fieldNames = new ArrayDeque<>();
        private final FetchPlan fetched;
        private boolean endless;

        Walk(FetchPlan fetched) {
            this.fetched = fetched;
        }

        List<Flaw> from(TypeMirror type) {
            visit(type, Spelling.of(type));
            return flaws;
        }

        private void visit(TypeMirror slot, String path) {
            TypeMirror type = mirrors.withoutWildcard(slot);
            if (type.getKind() == TypeKind.TYPEVAR) {
                flaw(path, "is the type variable " + Spelling.of(type) + ", which is unknown at run time", REAL_TYPE);
            } else if (type.getKind() == TypeKind.ARRAY) {
                visit(((ArrayType) type).getComponentType(), path + "[]");
            } else if (!mirrors.isMissing(type)
                    && type.getKind() == TypeKind.DECLARED
                    && !endless
                    && flaws.size() < MOST_FLAWS) {
                String spelled = Spelling.qualified(type);
                String name = Mirrors.nameOf(type);
                boolean tooDeep = nestedUses.merge(name, 1, Integer::sum) > MOST_NESTED_USES && !CodecTypes.has(name);
                if (tooDeep || spelled.length() > LONGEST_TYPE) {
                    endless = true;
                    flaw(
                            Mirrors.elementOf(type).getSimpleName().toString(),
                            "is a generic type that grows without end",
                            "Bound the recursion");
                } else if (seen.add(spelled)) {
                    declared((DeclaredType) type, path);
                }
                nestedUses.merge(name, -1, Integer::sum);
            }
        }

        private void declared(DeclaredType type, String path) {
            TypeElement element = Mirrors.elementOf(type);
            if (CodecTypes.has(Mirrors.nameOf(type))) {
                if (!Mirrors.nameOf(type).equals("java.lang.Comparable")) {
                    type.getTypeArguments().forEach(argument -> visit(argument, path + "[]"));
                }
            } else if (element.getKind() == ElementKind.ENUM) {
                return;
            } else if (Mirrors.isJdk(type)) {
                flaw(
                        path,
                        "is of type " + Spelling.of(type) + ", which holds more than data",
                        "Use a record, a collection or a scalar");
            } else {
                List<TypeMirror> subtypes = new Subtypes(mirrors).of(type);
                subtypes.forEach(subtype ->
                        visit(subtype, path + "<" + Mirrors.elementOf(subtype).getSimpleName() + ">"));
                if (!Mirrors.isAbstract(element)) {
                    fields(type, path);
                } else if (subtypes.isEmpty()) {
                    flaw(
                            path,
                            "is of type " + Spelling.of(type) + ", which any class may implement",
                            "Copy its data into a record or a collection; if the type is your own, you can also seal it or give it @JsonSubTypes");
                }
            }
        }

        private void fields(DeclaredType type, String path) {
            TypeElement element = Mirrors.elementOf(type);
            if (Mirrors.isInner(element)) {
                flaw(
                        path,
                        "is of the inner class " + Spelling.of(type) + ", which also holds its outer object",
                        "Make the class static");
            }
            mirrors.jdkStateOf(element)
                    .ifPresent(base -> flaw(
                            path,
                            "is of type " + Spelling.of(type) + ", which inherits fields from " + base.getSimpleName(),
                            "Hold the data in a field"));
            for (TypeElement ancestor : mirrors.ancestors(element).values()) {
                if (!Mirrors.isJdk(ancestor.asType())) {
                    lazyGetters(ancestor, path);
                }
            }
            for (VariableElement field : mirrors.fields(element)) {
                String inner = path + "." + field.getSimpleName();
                if (Jpa.isLazy(field) && !isFetched(field.getSimpleName().toString())) {
                    lazy(inner);
                } else if (!field.getModifiers().contains(Modifier.TRANSIENT)) {
                    fieldNames.addLast(field.getSimpleName().toString());
                    visit(
                            isRaw(type) && field.asType().getKind() == TypeKind.TYPEVAR
                                    ? mirrors.types().erasure(field.asType())
                                    : mirrors.memberType(type, field),
                            inner);
                    fieldNames.removeLast();
                }
            }
        }

        private void lazyGetters(TypeElement type, String path) {
            for (ExecutableElement getter : ElementFilter.methodsIn(type.getEnclosedElements())) {
                if (Jpa.isLazy(getter)
                        && !isFetched(
                                Properties.propertyName(getter.getSimpleName().toString()))) {
                    lazy(path + "." + getter.getSimpleName() + "()");
                }
            }
        }

        private boolean isFetched(String property) {
            return fetched.loads(String.join(".", fieldNames) + (fieldNames.isEmpty() ? "" : ".") + property);
        }

        private void lazy(String path) {
            flaw(
                    path,
                    "is a lazy association, which a hit could not load",
                    "Make it eager, fetch it with @EntityGraph on this method, or return a record");
        }

        private void flaw(String path, String why, String fix) {
            flaws.add(new Flaw(path, why, fix));
        }
    }

    private static boolean isRaw(DeclaredType type) {
        return type.getTypeArguments().isEmpty()
                && !Mirrors.elementOf(type).getTypeParameters().isEmpty();
    }
}
