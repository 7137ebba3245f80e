package dev.corral.tests.spring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.corral.CorralSetupException;
import dev.corral.RateLimitExceededException;
import dev.corral.internal.spring.CorralAutoConfiguration;
import java.util.Arrays;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.autoconfigure.aop.AopAutoConfiguration;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.NestedExceptionUtils;

/** Small Boot applications that start in a fraction of a second. */
public final class Apps {
    private Apps() {}

    /** An application of these classes, which sees only the annotated classes in the first one's package. */
    public static SpringApplicationBuilder of(Class<?>... sources) {
        return new SpringApplicationBuilder(sources)
                .sources(Essentials.class)
                .web(WebApplicationType.NONE)
                .registerShutdownHook(false)
                .logStartupInfo(false)
                .properties("corral.packages=" + sources[0].getPackageName());
    }

    /** Runs it with properties that outrank every other source. */
    public static ConfigurableApplicationContext run(SpringApplicationBuilder app, String... properties) {
        return app.run(
                Arrays.stream(properties).map(property -> "--" + property).toArray(String[]::new));
    }

    /** The exception that stops the application. */
    public static CorralSetupException stop(SpringApplicationBuilder app, String... properties) {
        Throwable failure = catchThrowable(() -> run(app, properties).close());
        assertThat(failure).as("start-up stops").isNotNull();
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof CorralSetupException stop) {
                return stop;
            }
        }
        throw new AssertionError("Not Corral's stop", NestedExceptionUtils.getMostSpecificCause(failure));
    }

    /** How many of ten calls a rate limit lets through: its limit if it applies once, less if twice, ten if never. */
    public static int admitted(Runnable call) {
        int admitted = 0;
        try {
            for (; admitted < 10; admitted++) {
                call.run();
            }
            return admitted;
        } catch (RateLimitExceededException refused) {
            return admitted;
        }
    }

    @ImportAutoConfiguration({AopAutoConfiguration.class, CorralAutoConfiguration.class})
    static class Essentials {}
}
