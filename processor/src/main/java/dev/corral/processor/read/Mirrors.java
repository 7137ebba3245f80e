package dev.corral.processor.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/**
 * Questions about types, for the check of one class. Code here goes by {@code getKind()}, because one ECJ class
 * implements several mirror interfaces.
 */
public final class Mirrors {
    public static final String OPTIONAL = "java.util.Optional";

    private static final Set<String> STATELESS = Set.of("java.lang.Object", "java.lang.Record", "java.lang.Number");

    private final Types types;
    private final Elements elements;
    private final Map<TypeElement, Map<String, TypeElement>> ancestors = new HashMap<>();
    private final Unsettled unsettled = new Unsettled();

    public Mirrors(Types types, Elements elements) {
        this.types = types;
        this.elements = elements;
    }

    public Types types() {
        return types;
    }

    public Elements elements() {
        return elements;
    }

    public Unsettled unsettled() {
        return unsettled;
    }

    public Optional<TypeElement> find(String qualifiedName) {
        return Optional.ofNullable(elements.getTypeElement(qualifiedName));
    }

    public DeclaredType named(String qualifiedName) {
        return (DeclaredType) find(qualifiedName).orElseThrow().asType();
    }

    public static TypeElement elementOf(TypeMirror declared) {
        return (TypeElement) ((DeclaredType) declared).asElement();
    }

    /** The class that declares a field, method or nested class. */
    public static TypeElement ownerOf(Element member) {
        return (TypeElement) Objects.requireNonNull(member.getEnclosingElement());
    }

    /** The qualified name of a class or interface type; empty for other types. */
    public static String nameOf(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                ? elementOf(type).getQualifiedName().toString()
                : "";
    }

    /** Whether it is a member class that holds an object of the class around it. */
    public static boolean isInner(TypeElement type) {
        return type.getNestingKind() == NestingKind.MEMBER
                && type.getKind() == ElementKind.CLASS
                && !type.getModifiers().contains(Modifier.STATIC);
    }

    /** Whether it is an interface or an abstract class. */
    public static boolean isAbstract(TypeElement type) {
        return type.getKind().isInterface() || type.getModifiers().contains(Modifier.ABSTRACT);
    }

    public static boolean isJdk(TypeMirror type) {
        String name = nameOf(type);
        return name.startsWith("java.") || name.startsWith("javax.");
    }

    public static boolean isFromJdk(Element member) {
        return isJdk(ownerOf(member).asType());
    }

    public static boolean isVoid(TypeMirror type) {
        return type.getKind() == TypeKind.VOID || nameOf(type).equals("java.lang.Void");
    }

    /** The erased type as {@link Class#getTypeName} spells it. */
    public String runtimeName(TypeMirror type) {
        TypeMirror erased = isMissing(type) ? type : types.erasure(type);
        return switch (erased.getKind()) {
            case ARRAY -> runtimeName(((ArrayType) erased).getComponentType()) + "[]";
            case DECLARED -> elements.getBinaryName(elementOf(erased)).toString();
            default -> Spelling.of(erased);
        };
    }

    public boolean isMissing(TypeMirror type) {
        if (type.getKind() == TypeKind.ERROR) {
            unsettled.noteMissing(type.toString());
        }
        return type.getKind() == TypeKind.ERROR;
    }

    /** The class itself and everything that it extends or implements, by name, nearest first. */
    public Map<String, TypeElement> ancestors(TypeElement type) {
        Map<String, TypeElement> all = ancestors.get(type);
        if (all == null) {
            all = new LinkedHashMap<>();
            all.put(type.getQualifiedName().toString(), type);
            ancestors.put(type, all);
            List<TypeMirror> parents = new ArrayList<>(type.getInterfaces());
            parents.add(0, type.getSuperclass());
            for (TypeMirror parent : parents) {
                if (!isMissing(parent) && parent.getKind() == TypeKind.DECLARED) {
                    ancestors(elementOf(parent)).forEach(all::putIfAbsent);
                }
            }
        }
        return all;
    }

    public boolean isA(TypeMirror type, String qualifiedName) {
        return type.getKind() == TypeKind.DECLARED && ancestors(elementOf(type)).containsKey(qualifiedName);
    }

    /** What a type gives an ancestor's type parameter: the upper bound of a wildcard, and {@code Object} when raw. */
    public TypeMirror argument(TypeMirror type, String ancestor, int index) {
        if (nameOf(type).equals(ancestor)) {
            List<? extends TypeMirror> arguments = ((DeclaredType) type).getTypeArguments();
            return arguments.isEmpty() ? named("java.lang.Object") : withoutWildcard(arguments.get(index));
        }
        TypeMirror parent = types.directSupertypes(type).stream()
                .filter(candidate -> isA(candidate, ancestor))
                .findFirst()
                .orElseThrow();
        return argument(parent, ancestor, index);
    }

    public TypeMirror withoutWildcard(TypeMirror type) {
        if (type.getKind() != TypeKind.WILDCARD) {
            return type;
        }
        TypeMirror bound = ((WildcardType) type).getExtendsBound();
        return bound == null ? named("java.lang.Object") : withoutWildcard(bound);
    }

    public TypeMirror withoutOptional(TypeMirror type) {
        return nameOf(type).equals(OPTIONAL) ? argument(type, OPTIONAL, 0) : type;
    }

    /** The type whose members a value of this type has: for a type variable, its first bound. */
    public TypeMirror upperBound(TypeMirror type) {
        return switch (type.getKind()) {
            case TYPEVAR -> {
                TypeMirror bound = ((TypeVariable) type).getUpperBound();
                yield bound.getKind() == TypeKind.DECLARED ? bound : types.erasure(type);
            }
            case WILDCARD -> upperBound(withoutWildcard(type));
            default -> type;
        };
    }

    public TypeMirror boxed(TypeMirror type) {
        return type.getKind().isPrimitive()
                ? types.boxedClass((PrimitiveType) type).asType()
                : type;
    }

    /** The type of a field, or the return type of a method, as a member of this type. */
    public TypeMirror memberType(TypeMirror owner, Element member) {
        TypeMirror type = ownerOf(member).getTypeParameters().isEmpty()
                ? member.asType()
                : types.asMemberOf((DeclaredType) owner, member);
        return withoutWildcard(member.getKind() == ElementKind.METHOD ? ((ExecutableType) type).getReturnType() : type);
    }

    /** The instance fields of a class and its superclasses, up to the first that belongs to the JDK. */
    public List<VariableElement> fields(TypeElement type) {
        List<VariableElement> fields = new ArrayList<>();
        for (TypeElement ancestor : ancestors(type).values()) {
            if (!isJdk(ancestor.asType())) {
                for (VariableElement field : ElementFilter.fieldsIn(ancestor.getEnclosedElements())) {
                    if (!field.getModifiers().contains(Modifier.STATIC)) {
                        fields.add(field);
                    }
                }
            }
        }
        return fields;
    }

    /**
     * The nearest JDK class that a class inherits state from. It goes by name,
     * since {@code --release} hides private fields.
     */
    public Optional<TypeElement> jdkStateOf(TypeElement type) {
        for (Map.Entry<String, TypeElement> named : ancestors(type).entrySet()) {
            TypeElement ancestor = named.getValue();
            if (ancestor.getKind() == ElementKind.CLASS
                    && isJdk(ancestor.asType())
                    && !STATELESS.contains(named.getKey())) {
                return Optional.of(ancestor);
            }
        }
        return Optional.empty();
    }

    /** The methods of a class and its ancestors, nearest first, so that an override comes before what it overrides. */
    public List<ExecutableElement> methods(TypeElement type) {
        List<ExecutableElement> methods = new ArrayList<>();
        for (TypeElement ancestor : ancestors(type).values()) {
            unsettled.notice(ancestor);
            for (ExecutableElement method : ElementFilter.methodsIn(ancestor.getEnclosedElements())) {
                boolean inherited = !(ancestor.getKind().isInterface()
                        && method.getModifiers().contains(Modifier.STATIC));
                if (inherited || ancestor.equals(type)) {
                    methods.add(method);
                }
            }
        }
        return methods;
    }

    public boolean throwsChecked(ExecutableElement method) {
        for (TypeMirror thrown : method.getThrownTypes()) {
            if (!isUnchecked(thrown)) {
                return true;
            }
        }
        return false;
    }

    public boolean isUnchecked(TypeMirror exception) {
        return isA(upperBound(exception), "java.lang.RuntimeException")
                || isA(upperBound(exception), "java.lang.Error");
    }
}
