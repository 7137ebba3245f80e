package dev.corral.processor;

import dev.corral.generated.ClassDescription;
import dev.corral.processor.read.Annotation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Filer;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/** The floor of the {@link CompileBenchmark}: writes the files that Corral's processor does, with empty classes in them. */
@SupportedAnnotationTypes("dev.corral.annotations.*")
public final class EmptyFilesProcessor extends AbstractProcessor {
    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        for (Element type : round.getRootElements()) {
            if (type.getEnclosedElements().stream().anyMatch(Annotation::hasCorral)) {
                write(type, processingEnv.getFiler());
            }
        }
        return false;
    }

    private static void write(Element type, Filer filer) {
        String name = type.getSimpleName().toString();
        try {
            for (String generated : List.of(name + "Keys", ClassDescription.nameFor(name))) {
                try (Writer out =
                        filer.createSourceFile("shop." + generated, type).openWriter()) {
                    out.write("package shop; public class " + generated + " {}");
                }
            }
            filer.createResource(StandardLocation.CLASS_OUTPUT, "", ClassDescription.INDEX + "shop." + name, type)
                    .openOutputStream()
                    .close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
