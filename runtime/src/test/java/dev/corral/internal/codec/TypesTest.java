package dev.corral.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.corral.internal.codec.Trips.Of;
import java.lang.reflect.Type;
import java.time.DayOfWeek;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.data.domain.Page;

@SuppressWarnings({"unused", "serial", "ClassCanBeStatic"})
class TypesTest {
    interface Projection {}

    record Report(Map<String, List<Projection>> rows) {}

    record Growing<T>(Growing<List<T>> next) {}

    record Doubling<T>(Doubling<Map<T, T>> next) {}

    static class Tags extends ArrayList<String> {}

    class Inner {}

    record Tree(DayOfWeek day, Date at, List<Tree> children, Map<String, Object> extras) {}

    private static void assertRefused(Type type, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Trips.CODECS.forType(type))
                .withMessageContaining(message);
    }

    @Test
    void aRefusedTypeGetsThePathTheCauseAndTheFix() {
        assertRefused(
                Report.class,
                "Report.rows[].value[]: " + Projection.class.getName()
                        + " is abstract and lists no subtypes; make it sealed");
    }

    @Test
    void typesThatCanNeverComeBackAreRefused() {
        Stream.of(void.class, Stream.class, Supplier.class, Class.class, StringBuilder.class)
                .forEach(type -> assertRefused(type, "is not a value that can be stored"));
        assertRefused(Tags.class, "inherits state from java.util.ArrayList");
        assertRefused(List.class.getTypeParameters()[0], "unbound");
        assertRefused(Inner.class, "inner class");
        assertRefused(Growing.class, "grows without end");
        assertRefused(new Of<Doubling<String>>() {}.getType(), "grows without end");
    }

    @Test
    void aPrimitiveHasTheShapeOfItsBox() {
        assertThat(new Codecs(1).forType(long.class).shape())
                .isEqualTo(new Codecs(2).forType(Long.class).shape())
                .isNotEqualTo(new Codecs(1).forType(Integer.class).shape());
    }

    @Test
    void shapesArePinnedSoThatEveryJvmAndReleaseAgrees() {
        assertThat(Trips.CODECS.forType(new Of<Page<Tree>>() {}.getType()).shape())
                .isEqualTo(7059060828688532189L);
    }
}
