package dev.corral.processor.check;

import dev.corral.processor.keys.KeyTypes;
import dev.corral.processor.keys.Paths;
import dev.corral.processor.model.JavaType;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Viewpoint;
import dev.corral.processor.report.Place;
import dev.corral.processor.report.Rejection;
import dev.corral.processor.report.Report;
import java.util.Optional;
import javax.lang.model.element.TypeElement;

/** What the checks of one class share. */
final class Context {
    /** A step that ends in a value or a diagnostic. */
    interface Step<T> {
        T run() throws Rejection;
    }

    final TypeElement type;
    final Mirrors mirrors;
    final Report report;
    final Viewpoint viewpoint;
    final Paths paths;
    final KeyTypes keyTypes;
    final Settings settings;
    final KeyResolver keys = new KeyResolver(this);

    Context(TypeElement type, Mirrors mirrors, Report report) {
        this.type = type;
        this.mirrors = mirrors;
        this.report = report;
        this.viewpoint = new Viewpoint(mirrors, type);
        this.paths = new Paths(mirrors, viewpoint);
        this.keyTypes = new KeyTypes(mirrors, viewpoint, paths);
        this.settings = new Settings(report);
    }

    /** The class, as generated code names it. A class that it cannot see has been reported, and gets no code. */
    JavaType owner() {
        return viewpoint.argument(mirrors.types().erasure(type.asType()));
    }

    /** Runs the step, and reports its diagnostic at this place. */
    <T> Optional<T> attempt(Place place, Step<T> step) {
        try {
            return Optional.of(step.run());
        } catch (Rejection rejection) {
            report.add(place, rejection);
            return Optional.empty();
        }
    }
}
