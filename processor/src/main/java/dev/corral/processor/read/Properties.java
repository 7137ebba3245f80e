package dev.corral.processor.read;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Lists the properties of a type: its record components, fields and getters. */
public final class Properties {
    public static final String PAGEABLE = "org.springframework.data.domain.Pageable";

    private static final Set<String> PAGING_STATE = Set.of("pageNumber", "pageSize", "sort");

    private final Mirrors mirrors;
    private final Viewpoint viewpoint;
    private final Map<String, Map<String, Property>> known = new HashMap<>();

    public Properties(Mirrors mirrors, Viewpoint viewpoint) {
        this.mirrors = mirrors;
        this.viewpoint = viewpoint;
    }

    /** A record's components in their order, and everything else by name: compilers differ in the order of fields. */
    public Map<String, Property> of(TypeMirror declared) {
        TypeMirror type = mirrors.upperBound(declared);
        if (type.getKind() == TypeKind.ARRAY) {
            return Map.of("size", size("length"));
        }
        return mirrors.isMissing(type) || type.getKind() != TypeKind.DECLARED
                ? Map.of()
                : known.computeIfAbsent(Spelling.qualified(type), name -> read(type));
    }

    private Map<String, Property> read(TypeMirror type) {
        TypeElement element = Mirrors.elementOf(type);
        Map<String, ExecutableElement> readers = readers(element);
        Map<String, Property> byName = new TreeMap<>();
        for (VariableElement field : mirrors.fields(element)) {
            Property property = held(type, field, readers);
            // A field that a subclass hides is state as well, but no name reaches it.
            if (byName.putIfAbsent(property.name(), property) != null
                    && property.state()
                    && property.accessor() != null
                    && property.accessor().equals(property.name())) {
                String hidden = "super." + property.name();
                byName.put(hidden, new Property(hidden, property.type(), null, field, true));
            }
        }
        readers.forEach((method, reader) -> {
            boolean declares = element.getKind().isInterface()
                    && reader.getModifiers().contains(Modifier.ABSTRACT)
                    && !Mirrors.isFromJdk(reader);
            String name = propertyName(method);
            if (declares || !name.equals(method)) {
                byName.putIfAbsent(
                        name, new Property(name, mirrors.memberType(type, reader), method + "()", null, declares));
            }
        });
        if (mirrors.isA(type, PAGEABLE) && Mirrors.nameOf(type).startsWith("org.springframework.")) {
            byName.replaceAll((name, property) ->
                    new Property(name, property.type(), property.accessor(), null, PAGING_STATE.contains(name)));
        }
        if (mirrors.isA(type, "java.util.Collection") || mirrors.isA(type, "java.util.Map")) {
            byName.put("size", size("size()"));
        }
        Map<String, Property> ordered = new LinkedHashMap<>();
        if (element.getKind() == ElementKind.RECORD) {
            element.getRecordComponents()
                    .forEach(component -> ordered.put(
                            component.getSimpleName().toString(),
                            byName.get(component.getSimpleName().toString())));
        }
        ordered.putAll(byName);
        return ordered;
    }

    private Property held(TypeMirror owner, VariableElement field, Map<String, ExecutableElement> readers) {
        String name = field.getSimpleName().toString();
        String capitalized = Character.toUpperCase(name.charAt(0)) + name.substring(1);
        boolean isRecord = Mirrors.elementOf(owner).getKind() == ElementKind.RECORD;
        boolean kept = !field.getModifiers().contains(Modifier.TRANSIENT) && !name.startsWith("$");
        List<String> getters = isRecord
                ? List.of(name)
                : List.of(
                        "get" + capitalized,
                        "is" + capitalized,
                        name,
                        "get" + name,
                        "get" + name.substring(name.startsWith("is") ? 2 : 0));
        for (String getter : getters) {
            ExecutableElement reader = readers.get(getter);
            if (reader != null) {
                return new Property(
                        name,
                        mirrors.memberType(owner, reader),
                        getter + "()",
                        field,
                        kept || reader.getModifiers().contains(Modifier.PUBLIC));
            }
        }
        return new Property(name, mirrors.memberType(owner, field), viewpoint.sees(field) ? name : null, field, kept);
    }

    private Map<String, ExecutableElement> readers(TypeElement type) {
        Map<String, ExecutableElement> readers = new TreeMap<>();
        for (ExecutableElement method : mirrors.methods(type)) {
            if (method.getParameters().isEmpty()
                    && method.getReturnType().getKind() != TypeKind.VOID
                    && !method.getModifiers().contains(Modifier.STATIC)
                    && !Mirrors.nameOf(Mirrors.ownerOf(method).asType()).equals("java.lang.Object")
                    && !mirrors.throwsChecked(method)
                    && viewpoint.sees(method)) {
                readers.putIfAbsent(method.getSimpleName().toString(), method);
            }
        }
        return readers;
    }

    private Property size(String accessor) {
        return new Property("size", mirrors.types().getPrimitiveType(TypeKind.INT), accessor, null, false);
    }

    /** {@code shopId} for {@code getShopId}; any other name as it is. */
    public static String propertyName(String method) {
        String name = method.substring(method.startsWith("get") ? 3 : method.startsWith("is") ? 2 : method.length());
        if (name.isEmpty() || !Character.isUpperCase(name.charAt(0))) {
            return method;
        }
        boolean acronym = name.length() > 1 && Character.isUpperCase(name.charAt(1));
        return acronym ? name : Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }
}
