package dev.corral.processor.read;

import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Remembers why the check of one class may come out otherwise in a later round. */
public final class Unsettled {
    private @Nullable String missing;
    private boolean sawLombok;

    /** The first thing that was not there, and that another processor may still generate. */
    public Optional<String> missing() {
        return Optional.ofNullable(missing);
    }

    public void noteMissing(String what) {
        missing = missing == null ? what : missing;
    }

    /** Whether a class that was read may still get members from Lombok. */
    public boolean sawLombok() {
        return sawLombok;
    }

    /** Called before the members of a class are relied on. */
    void notice(TypeElement type) {
        if (!Mirrors.isJdk(type.asType())) {
            sawLombok |= hasLombok(type);
            for (Element member : type.getEnclosedElements()) {
                sawLombok |= member.getKind().isField() && hasLombok(member);
            }
        }
    }

    private static boolean hasLombok(Element element) {
        for (AnnotationMirror annotation : element.getAnnotationMirrors()) {
            String name = Mirrors.nameOf(annotation.getAnnotationType());
            // These two stay in class files, where Lombok has long had its turn.
            if (name.startsWith("lombok.") && !name.equals("lombok.NonNull") && !name.equals("lombok.Generated")) {
                return true;
            }
        }
        return false;
    }
}
