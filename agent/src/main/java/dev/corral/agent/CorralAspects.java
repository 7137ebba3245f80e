package dev.corral.agent;

import java.util.List;
import org.aspectj.weaver.loadtime.DefaultWeavingContext;
import org.aspectj.weaver.loadtime.definition.Definition;
import org.aspectj.weaver.tools.WeavingAdaptor;

/** Stands in for every {@code aop.xml} on the class path, so that nobody else's aspects or includes take part. */
final class CorralAspects extends DefaultWeavingContext {
    private static final String ADVICE = "dev.corral.internal.weave.CorralAspect";
    private static final String MARKER = "dev.corral.internal.weave.WovenMarker";

    CorralAspects(ClassLoader loader) {
        super(loader);
    }

    static boolean visibleTo(ClassLoader loader) {
        return loader.getResource(ADVICE.replace('.', '/') + ".class") != null;
    }

    @Override
    public List<Definition> getDefinitions(ClassLoader loader, WeavingAdaptor adaptor) {
        Definition definition = new Definition();
        definition.getAspectClassNames().addAll(List.of(ADVICE, MARKER));
        // Without overWeaving, a class woven at build time would lose the application's own aspects.
        definition.appendWeaverOptions("-nowarn -Xlint:ignore -XnoInline -Xset:overWeaving=true");
        return List.of(definition);
    }
}
