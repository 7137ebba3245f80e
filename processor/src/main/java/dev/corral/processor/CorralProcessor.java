package dev.corral.processor;

import com.google.auto.service.AutoService;
import dev.corral.generated.Generated;
import dev.corral.processor.check.ClassCheck;
import dev.corral.processor.model.ClassPlan;
import dev.corral.processor.read.Annotation;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Unsettled;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Place;
import dev.corral.processor.report.Report;
import dev.corral.processor.write.SourceFiles;
import java.io.IOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * Checks Corral's annotations and generates key builders.
 *
 * <p>A class waits for a later round while it mentions something that is not generated yet. It also waits once when it
 * leans on a class that uses Lombok, which may not have had its turn. Only names are kept between rounds.
 */
@AutoService(Processor.class)
public final class CorralProcessor extends AbstractProcessor {
    private final Set<String> postponed = new LinkedHashSet<>();

    /** Called by the compiler. */
    public CorralProcessor() {}

    @Override
    public Set<String> getSupportedAnnotationTypes() {
        // Claiming the marker keeps -Xlint:processing quiet about generated files.
        return Set.of("dev.corral.annotations.*", Generated.class.getName());
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed, they would fail a build with -Xlint:all -Werror.
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Set<String> waited = Set.copyOf(postponed);
        Map<String, TypeElement> classes = new LinkedHashMap<>();
        postponed.forEach(
                name -> classes.put(name, processingEnv.getElementUtils().getTypeElement(name)));
        postponed.clear();
        collect(round.getRootElements(), classes);
        classes.forEach((name, type) -> process(type, waited.contains(name), round.processingOver()));
        return true;
    }

    /** One walk serves all annotations, and also finds nested records, which ECJ's own search passes over. */
    private static void collect(Collection<? extends Element> elements, Map<String, TypeElement> classes) {
        for (Element element : elements) {
            if (element.getKind().isClass() || element.getKind().isInterface()) {
                TypeElement type = (TypeElement) element;
                if (Annotation.hasCorral(type)
                        || type.getEnclosedElements().stream().anyMatch(Annotation::hasCorral)) {
                    classes.put(type.getQualifiedName().toString(), type);
                }
                collect(type.getEnclosedElements(), classes);
            }
        }
    }

    private void process(TypeElement type, boolean waited, boolean lastRound) {
        Mirrors mirrors = new Mirrors(processingEnv.getTypeUtils(), processingEnv.getElementUtils());
        Report report = new Report();
        Optional<ClassPlan> plan = ClassCheck.run(type, mirrors, report);
        Unsettled unsettled = mirrors.unsettled();
        if (!lastRound && (unsettled.missing().isPresent() || (unsettled.sawLombok() && !waited))) {
            postponed.add(type.getQualifiedName().toString());
            return;
        }
        if (unsettled.missing().isPresent()) {
            // Whatever else was found may be a mere consequence.
            report = new Report();
            report.add(
                    Place.of(type),
                    Message.UNRESOLVED,
                    type.getSimpleName(),
                    unsettled.missing().get());
        } else if (plan.isPresent()) {
            try {
                SourceFiles.write(plan.get(), type, processingEnv.getFiler());
            } catch (IOException e) {
                report.add(Place.of(type), Message.CANNOT_WRITE, type.getSimpleName(), String.valueOf(e.getMessage()));
            }
        }
        report.print(processingEnv.getMessager());
    }
}
