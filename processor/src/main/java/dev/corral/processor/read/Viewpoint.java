package dev.corral.processor.read;

import dev.corral.processor.model.JavaType;
import dev.corral.processor.model.JavaType.Kind;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Rejection;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** What the code generated beside one class can see, and how it spells a type. */
public final class Viewpoint {
    private final Mirrors mirrors;
    private final String packageName;

    public Viewpoint(Mirrors mirrors, TypeElement owner) {
        this.mirrors = mirrors;
        this.packageName = packageOf(owner);
    }

    /** Whether a member, or a class with all that enclose it, is visible. */
    public boolean sees(Element element) {
        boolean visible = element.getModifiers().contains(Modifier.PUBLIC)
                || (!element.getModifiers().contains(Modifier.PRIVATE)
                        && packageOf(element).equals(packageName));
        return visible && (!isNested(element) || sees(Mirrors.ownerOf(element)));
    }

    /** The type, with a bound for a type variable and a wildcard for any type argument that cannot be spelled. */
    public JavaType spell(TypeMirror type) throws Rejection {
        if (mirrors.isMissing(type)) {
            throw new Rejection(Message.INACCESSIBLE, type);
        }
        return switch (type.getKind()) {
            case DECLARED -> declared((DeclaredType) type);
            case ARRAY ->
                new JavaType(Kind.ARRAY, "", List.of(), List.of(spell(((ArrayType) type).getComponentType())));
            case TYPEVAR, WILDCARD -> spell(mirrors.upperBound(type));
            default -> new JavaType(Kind.PRIMITIVE, "", List.of(Spelling.of(type)), List.of());
        };
    }

    /** The type as a type argument. */
    public JavaType argument(TypeMirror type) {
        try {
            if (type.getKind() == TypeKind.WILDCARD) {
                WildcardType wildcard = (WildcardType) type;
                boolean lower = wildcard.getSuperBound() != null;
                TypeMirror bound = lower ? wildcard.getSuperBound() : wildcard.getExtendsBound();
                return bound == null || mentionsVariable(bound) ? JavaType.ANY : wildcard(lower, spell(bound));
            }
            if (type.getKind() == TypeKind.TYPEVAR) {
                return JavaType.ANY;
            }
            return mentionsVariable(type) ? wildcard(false, spell(type)) : spell(type);
        } catch (Rejection invisible) {
            return JavaType.ANY;
        }
    }

    /** The type, or an unbounded wildcard when it cannot be spelled as it is. */
    public JavaType exactly(TypeMirror type) {
        JavaType spelled = argument(type);
        return spelled.kind() == Kind.WILDCARD ? JavaType.ANY : spelled;
    }

    private static JavaType wildcard(boolean lower, JavaType bound) {
        return new JavaType(lower ? Kind.SUPER_WILDCARD : Kind.WILDCARD, "", List.of(), List.of(bound));
    }

    private boolean mentionsVariable(TypeMirror type) {
        return switch (type.getKind()) {
            case TYPEVAR -> true;
            case ARRAY -> mentionsVariable(((ArrayType) type).getComponentType());
            case WILDCARD -> mentionsVariable(mirrors.withoutWildcard(type));
            case DECLARED -> {
                boolean any = false;
                for (TypeMirror argument : ((DeclaredType) type).getTypeArguments()) {
                    any |= mentionsVariable(argument);
                }
                yield any;
            }
            default -> false;
        };
    }

    private JavaType declared(DeclaredType type) throws Rejection {
        TypeElement element = Mirrors.elementOf(type);
        if (!sees(element)) {
            throw new Rejection(Message.INACCESSIBLE, element.getQualifiedName());
        }
        List<String> names = new ArrayList<>(List.of(element.getSimpleName().toString()));
        for (Element inner = element; isNested(inner); inner = Mirrors.ownerOf(inner)) {
            names.add(0, Mirrors.ownerOf(inner).getSimpleName().toString());
        }
        List<JavaType> arguments = new ArrayList<>();
        for (TypeMirror argument : type.getTypeArguments()) {
            arguments.add(argument(argument));
        }
        return new JavaType(Kind.CLASS, packageOf(element), names, arguments);
    }

    private static boolean isNested(Element element) {
        return element instanceof TypeElement type && type.getNestingKind().isNested();
    }

    private String packageOf(Element element) {
        return mirrors.elements().getPackageOf(element).getQualifiedName().toString();
    }
}
