package dev.corral.tests.spring.modes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.corral.testkit.ChildJvm;
import dev.corral.tests.spring.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each mode in a JVM of its own, on a method that admits two calls. */
class WeavingModesTest {
    private static final String SERVICE = """
            public class Service {
              static int runs;
              @RateLimited(name = "call", limit = 2, per = "1h") public void call() { runs++; }
              public void callOnItself() { call(); }
              static void flood(Runnable call) {
                try { for (int i = 0; i < 9; i++) call.run(); } catch (RateLimitExceededException refused) {}
                System.out.println("admitted " + runs + ", traced " + Integer.getInteger("traced", 0));
              }
            }""";
    private static final String PLAIN = """
            public class Plain {
              public static void main(String[] arguments) {
                try (Corral corral = Corral.builder().memory().namespace("modes").start()) {
                  Service.flood(new Service()::callOnItself);
                }
              }
            }""";
    private static final String BOOT = """
            @org.springframework.boot.autoconfigure.ImportAutoConfiguration(dev.corral.internal.spring.CorralAutoConfiguration.class)
            public class Boot {
              public static void main(String[] arguments) {
                var app = new org.springframework.boot.builder.SpringApplicationBuilder(Boot.class, Service.class)
                    .properties("spring.main.web-application-type=none", "corral.store=memory", "corral.namespace=modes");
                try (var context = app.run(arguments)) {
                  Service.flood(context.getBean(Service.class)::call);
                }
              }
            }""";
    private static final String TRACER = """
            @org.aspectj.lang.annotation.Aspect
            public class Tracer {
              @org.aspectj.lang.annotation.AfterReturning("execution(void app.Service.call())")
              public void trace() { System.setProperty("traced", "" + (Integer.getInteger("traced", 0) + 1)); }
            }""";
    private static final String RUNTIME = Project.library("corral-runtime");
    private static final String ASPECTJ_AGENT = "-javaagent:" + Project.library("aspectjweaver");

    private Project project;

    @BeforeEach
    void compile(@TempDir Path folder) throws IOException {
        project = new Project(folder).compile(SERVICE, PLAIN, BOOT);
    }

    @Test
    void theAgentWeavesSilentlyAndLeavesOtherAspectsOff() throws IOException {
        addTracerForLoadTime();
        assertThat(output(jvm("app.Plain")).strip()).isEqualTo("admitted 2, traced 0");
    }

    @Test
    void buildTimeWeavingNeedsNoAgentAndIsNotDoubledByOne() {
        project.weave(RUNTIME);
        assertThat(output(jvm("app.Plain").withoutAgent())).contains("admitted 2,");
        assertThat(output(jvm("app.Plain"))).contains("admitted 2,");
        assertThat(output(jvm("app.Plain").withoutAgent().jvmOptions(ASPECTJ_AGENT)))
                .contains("admitted 2,");
    }

    @Test
    void theAgentKeepsTheApplicationsBuildTimeAspects() throws IOException {
        project.compileWithoutProcessor(TRACER).weave();
        assertThat(output(jvm("app.Plain")).strip()).isEqualTo("admitted 2, traced 2");
    }

    @Test
    void aspectjsOwnAgentWeavesCorralBesideTheApplicationsAspects() throws IOException {
        addTracerForLoadTime();
        assertThat(output(jvm("app.Plain").withoutAgent().jvmOptions(ASPECTJ_AGENT)))
                .containsPattern("admitted 2, traced [23]");
        assertThat(output(jvm("app.Plain").jvmOptions(ASPECTJ_AGENT))).containsPattern("admitted 2, traced [23]");
    }

    @Test
    void withNoWeaverStartUpStopsAndGivesTheFlag() {
        assertThat(output(jvm("app.Boot").withoutAgent()))
                .contains(
                        "APPLICATION FAILED TO START",
                        "app.Service.call has Corral annotations but was not woven",
                        "-javaagent:")
                .doesNotContain("admitted");
    }

    @Test
    void aClassRecompiledAfterWeavingStopsStartUp() throws IOException {
        project.weave(RUNTIME).compileWithoutProcessor(SERVICE);
        assertThat(output(jvm("app.Plain").withoutAgent()))
                .contains("app.Service.call has Corral annotations but was not woven");
    }

    @Test
    void proxiesAloneServeCallsFromOutsideAndWarnOfSelfCalls() {
        assertThat(output(jvm("app.Boot").withoutAgent().property("corral.weaving", "proxy")))
                .contains("admitted 2,", "app.Service seems to call its own call()");
    }

    @Test
    void proxiesAloneStopOnAMethodThatTheyCannotReach() throws IOException {
        project.compile(SERVICE.replace("public void call()", "final void call()"));
        assertThat(output(jvm("app.Boot").withoutAgent().property("corral.weaving", "proxy")))
                .contains("A proxy cannot reach app.Service.call, which is final");
    }

    private void addTracerForLoadTime() throws IOException {
        project.compileWithoutProcessor(TRACER);
        Files.writeString(project.classes().resolve("META-INF/aop.xml"), """
                <aspectj><weaver><include within="app..*"/></weaver><aspects><aspect name="app.Tracer"/></aspects></aspectj>""");
    }

    private ChildJvm.Builder jvm(String main) {
        return ChildJvm.of(main).classPath(project.classPath());
    }

    private static String output(ChildJvm.Builder jvm) {
        try (ChildJvm child = jvm.start()) {
            child.awaitExit();
            return child.output();
        }
    }
}
