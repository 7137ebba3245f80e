package dev.corral.processor.check;

import dev.corral.generated.KeyShapes;
import dev.corral.processor.keys.Ignored;
import dev.corral.processor.keys.ResolvedKey;
import dev.corral.processor.model.KeyPart;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeMirror;

/**
 * One method's declaration of a cache, with a key that resolved.
 *
 * @param result what one entry gives its caller: without the future or bulk map around it
 * @param valueType the result, boxed and without its {@code Optional}
 */
record Cache(
        AnnotatedMethod method,
        Annotation annotation,
        ResolvedKey key,
        Ignored ignored,
        List<KeyPart> guards,
        List<ResolvedKey> tags,
        TypeMirror result,
        TypeMirror valueType) {
    String shape() {
        List<String> shapes = new ArrayList<>();
        for (ResolvedKey tag : tags) {
            shapes.add(tag.shape());
        }
        return KeyShapes.ofEntry(key.shape(), shapes);
    }

    String name() {
        return annotation.string("name");
    }
}
