package dev.corral.processor.check;

import dev.corral.generated.KeyShapes;
import dev.corral.processor.keys.Ignored;
import dev.corral.processor.keys.ResolvedKey;
import dev.corral.processor.model.KeyPart;
import dev.corral.processor.read.AnnotatedMethod;
import dev.corral.processor.read.Annotation;
import java.util.List;
import javax.lang.model.type.TypeMirror;

/**
 * One method's declaration of a cache, with a key that resolved.
 *
 * @param valueType boxed, and without the future, {@code Optional} or bulk map around it
 */
record Cache(
        AnnotatedMethod method,
        Annotation annotation,
        ResolvedKey key,
        Ignored ignored,
        List<KeyPart> guards,
        List<ResolvedKey> tags,
        TypeMirror valueType) {
    String shape() {
        return KeyShapes.ofEntry(
                key.shape(), tags.stream().map(ResolvedKey::shape).toList());
    }

    String name() {
        return annotation.string("name");
    }
}
