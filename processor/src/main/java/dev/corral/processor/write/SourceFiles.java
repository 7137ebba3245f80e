package dev.corral.processor.write;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.corral.generated.ClassDescription;
import dev.corral.generated.Generated;
import dev.corral.processor.model.ClassPlan;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import javax.annotation.processing.Filer;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.tools.StandardLocation;

/** Writes the files of one class. Each comes from that class alone, which is what Gradle calls isolating. */
public final class SourceFiles {
    private static final AnnotationSpec MARKER =
            AnnotationSpec.builder(Generated.class).build();

    /** What users' own types can provoke in code that only mentions them. */
    private static final AnnotationSpec QUIET = AnnotationSpec.builder(SuppressWarnings.class)
            .addMember(
                    "value",
                    "{$L}",
                    "\"all\", \"auxiliaryclass\", \"cast\", \"deprecation\", \"exports\", \"rawtypes\", \"removal\", \"unchecked\"")
            .build();

    private SourceFiles() {}

    public static void write(ClassPlan plan, Element origin, Filer filer) throws IOException {
        KeysWriter keys = new KeysWriter(plan);
        TypeSpec.Builder description = new DescriptionWriter(plan, keys).type();
        write(keys.type(), MARKER, plan, origin, filer);
        if (!plan.methods().isEmpty()) {
            write(description, markerWithParameterNames(plan), plan, origin, filer);
        }
        filer.createResource(StandardLocation.CLASS_OUTPUT, "", ClassDescription.INDEX + plan.binaryName(), origin)
                .openOutputStream()
                .close();
    }

    private static AnnotationSpec markerWithParameterNames(ClassPlan plan) {
        AnnotationSpec.Builder marker = MARKER.toBuilder();
        for (ClassPlan.Method method : plan.methods()) {
            if (!method.parameterNames().isEmpty()) {
                marker.addMember(
                        "parameterNames", "$S", method.signature() + String.join(",", method.parameterNames()));
            }
        }
        return marker.build();
    }

    private static void write(
            TypeSpec.Builder builder, AnnotationSpec marker, ClassPlan plan, Element origin, Filer filer)
            throws IOException {
        TypeSpec type = builder.addAnnotations(List.of(marker, QUIET))
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .build();
        String packageName = plan.owner().packageName();
        String source = JavaFile.builder(packageName, type)
                .skipJavaLangImports(true)
                .indent("    ")
                .build()
                .toString();
        try (Writer out = filer.createSourceFile(
                        packageName.isEmpty() ? type.name() : packageName + "." + type.name(), origin)
                .openWriter()) {
            out.write(inAscii(source));
        }
    }

    /** Makes names and templates survive whatever encoding the build writes and reads sources in. */
    private static String inAscii(String source) {
        if (source.equals(new String(source.getBytes(StandardCharsets.US_ASCII), StandardCharsets.US_ASCII))) {
            return source;
        }
        StringBuilder ascii = new StringBuilder(source.length());
        for (int i = 0; i < source.length(); i++) {
            char c = source.charAt(i);
            if (c < 0x7F) {
                ascii.append(c);
            } else {
                ascii.append("\\u").append(HexFormat.of().toHexDigits(c));
            }
        }
        return ascii.toString();
    }
}
