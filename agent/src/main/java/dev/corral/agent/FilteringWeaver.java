package dev.corral.agent;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.instrument.ClassFileTransformer;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import org.aspectj.weaver.loadtime.ClassLoaderWeavingAdaptor;
import org.jspecify.annotations.Nullable;

/**
 * Weaves the classes whose bytes name a Corral annotation. Parsing all the others is what makes AspectJ's agent slow.
 */
final class FilteringWeaver implements ClassFileTransformer {
    private final Map<ClassLoader, ClassLoaderWeavingAdaptor> weavers =
            Collections.synchronizedMap(new WeakHashMap<>());

    @Override
    public byte @Nullable [] transform(
            @Nullable ClassLoader loader,
            @Nullable String name,
            @Nullable Class<?> redefined,
            ProtectionDomain domain,
            byte[] bytes) {
        if (loader == null || name == null || !needsWeaving(bytes) || !CorralAspects.visibleTo(loader)) {
            return null;
        }
        // The weaver is not thread-safe and defines classes in this loader, so any other lock could deadlock with it.
        synchronized (loader) {
            ClassLoaderWeavingAdaptor weaver = weaverOf(loader);
            if (redefined != null) {
                weaver.flushGeneratedClassesFor(name);
            }
            weaver.setActiveProtectionDomain(domain);
            try {
                return weaver.weaveClass(name, bytes, false);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } finally {
                weaver.setActiveProtectionDomain(null);
            }
        }
    }

    private ClassLoaderWeavingAdaptor weaverOf(ClassLoader loader) {
        ClassLoaderWeavingAdaptor weaver = weavers.get(loader);
        if (weaver == null) {
            weaver = new ClassLoaderWeavingAdaptor();
            weaver.initialize(loader, new CorralAspects(loader));
            weavers.put(loader, weaver);
        }
        return weaver;
    }

    private static boolean needsWeaving(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        return text.contains("Ldev/corral/annotations/")
                && text.contains("RuntimeVisibleAnnotations")
                && !text.contains("Ldev/corral/internal/weave/Woven;");
    }
}
