package dev.corral.agent;

import java.lang.instrument.Instrumentation;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Proxy;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.aspectj.weaver.loadtime.Agent;

/** The entry point of {@code -javaagent:corral-agent.jar}. */
public final class CorralAgent {
    private static final Pattern ASPECTJ_AGENT =
            Pattern.compile("-javaagent:(.*[/\\\\])?aspectjweaver[^/\\\\]*\\.jar(=.*)?");
    private static final AtomicBoolean installed = new AtomicBoolean();

    private CorralAgent() {}

    /** Installs the weaver, unless AspectJ's own agent runs: that one finds Corral's aspects by itself. */
    public static void premain(String options, Instrumentation instrumentation) {
        boolean besideAspectj = ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .anyMatch(ASPECTJ_AGENT.asMatchPredicate());
        if (!besideAspectj && !installed.getAndSet(true)) {
            // AspectJ defines its closure classes through the instrumentation that its own agent was given.
            Agent.premain(options, ignoringTransformers(instrumentation));
            instrumentation.addTransformer(new FilteringWeaver());
        }
    }

    private static Instrumentation ignoringTransformers(Instrumentation real) {
        return (Instrumentation) Proxy.newProxyInstance(
                CorralAgent.class.getClassLoader(),
                new Class<?>[] {Instrumentation.class},
                (proxy, method, arguments) ->
                        method.getName().equals("addTransformer") ? null : method.invoke(real, arguments));
    }
}
