package dev.corral.tests.spring.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import dev.corral.Corral;
import dev.corral.CorralSetupException;
import dev.corral.RateLimitExceededException;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class WovenShapesTest {
    private final Corral corral = Corral.builder()
            .memory()
            .namespace("shapes")
            .set("packages", Shapes.class.getPackageName())
            .start();

    @AfterEach
    void close() {
        corral.close();
    }

    static Stream<Named<Supplier<?>>> calls() {
        Shapes.Plain plain = new Shapes.Plain();
        return Stream.of(
                named("public", plain::open),
                named("private through this", plain::viaThis),
                named("lambda", plain.viaLambda()::getAsInt),
                named("method reference", plain.viaReference()::getAsInt),
                named("static", Shapes.Plain::shared),
                named("final varargs", () -> plain.sealed("a", "b")),
                named("repeated annotation", plain::repeated),
                named("default", new Shapes.WithDefault() {}::greet),
                named("bridge", new Shapes.Bridged()),
                named("super", new Shapes.Delegating()::work));
    }

    @ParameterizedTest
    @MethodSource("calls")
    void aCallGetsItsAnnotationExactlyOnce(Supplier<?> call) {
        assertThat(call.get()).isEqualTo(call.get());
        assertThatThrownBy(call::get).isInstanceOf(RateLimitExceededException.class);
    }

    @Test
    void anOverrideAndItsSuperMethodEachGetTheirOwn() {
        Shapes.Annotated annotated = new Shapes.Annotated();
        annotated.work();
        annotated.work();
        assertThatThrownBy(annotated::work).hasMessageContaining("base");
        assertThatThrownBy(annotated::work).hasMessageContaining("override");
    }

    @Test
    void recursiveCallsAreCachedOneByOne() {
        Shapes.Plain plain = new Shapes.Plain();
        assertThat(plain.fibonacci(30)).isEqualTo(832_040);
        assertThat(plain.loads).hasValue(31);
    }

    @Test
    void aCallWithNoRuntimeIsAnError() {
        corral.close();
        assertThatThrownBy(Shapes.Plain::shared)
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContainingAll("Plain.shared", "Corral.builder()");
    }
}
