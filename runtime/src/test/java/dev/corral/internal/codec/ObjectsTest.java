package dev.corral.internal.codec;

import static dev.corral.internal.codec.Trips.refusal;
import static dev.corral.internal.codec.Trips.trip;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import dev.corral.internal.codec.Trips.Of;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.DayOfWeek;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.annotation.JsonSerialize;
import tools.jackson.databind.ser.std.NullSerializer;

@SuppressWarnings({"unused", "ArrayRecordComponent", "HidingField"})
class ObjectsTest {
    static class Base<I> {
        private final I id;
        private final String name;

        Base(I id, String name) {
            this.id = id;
            this.name = name;
        }
    }

    static final class Account extends Base<Long> {
        private final String name;

        @JsonIgnore
        private final String hidden = String.valueOf(System.nanoTime());

        @JsonSerialize(using = NullSerializer.class)
        private final BigDecimal balance = new BigDecimal("1.50");

        private List<String> roles = new ArrayList<>(List.of("default"));

        private Account() {
            super(7L, "inherited");
            this.name = "own";
        }
    }

    @Test
    void everyFieldIsKeptWhateverItsAccessAnnotationsOrInitialiser() throws Exception {
        Account account = new Account();
        account.roles = null;

        assertThat(trip(account))
                .usingRecursiveComparison()
                .withStrictTypeChecking()
                .isEqualTo(account);
        Base<Long> inherited = trip(account);
        assertThat(inherited.name).isEqualTo("inherited");
        assertThat(inherited.id).isEqualTo(7L);
    }

    static class Session {
        transient List<String> events = new ArrayList<>();
        final transient Object monitor = new Object();
        transient String password;
    }

    @Test
    void transientFieldsGetTheirInitialValues() throws Exception {
        Session back = trip(new Session());

        assertThat(back.events).isEmpty();
        assertThat(back.monitor).isNotNull();
    }

    @Test
    void transientStateThatWouldBeLostIsRefused() {
        Session session = new Session();
        session.password = "hunter2";

        assertThat(refusal(session))
                .startsWith("Session.password: this transient field")
                .doesNotContain("hunter2");
    }

    record Tidy(String code, List<String> tags) {
        Tidy {
            code = code.trim().toUpperCase(Locale.ROOT);
            tags = List.copyOf(tags);
        }

        @Override
        public String code() {
            return "#" + code;
        }
    }

    record Nothing() {}

    record Names(int count, String... names) {}

    @Test
    void aRecordMayHaveNoComponentsOrAVariableNumber() throws Exception {
        assertThat(trip(new Nothing())).isEqualTo(new Nothing());
        assertThat(trip(new Names(2, "a", "b")).names()).containsExactly("a", "b");
    }

    record Titled(String name) {
        Titled {
            name = "Dr " + name;
        }
    }

    record Encoded(String text) {
        Encoded {
            if (text.startsWith("!")) {
                throw new IllegalArgumentException(text);
            }
            text = "!" + text;
        }
    }

    @Test
    void aRecordMayNormaliseAndCopyItsComponents() throws Exception {
        assertThat(trip(new Tidy(" a ", List.of("b")))).isEqualTo(new Tidy("A", List.of("b")));
    }

    @Test
    void aRecordThatWouldComeOutOfItsConstructorChangedIsRefused() {
        assertThat(refusal(new Titled("No"))).startsWith("Titled.name: the record's constructor changes");
        assertThat(refusal(new Encoded("hunter2"))).contains("rejects").doesNotContain("hunter2");
    }

    sealed interface Result<T, E> {}

    record Ok<E, T>(T value) implements Result<T, E> {}

    record Many<X>(X first) implements Result<List<X>, String> {}

    @Test
    void subtypesTakeTheirArgumentsFromTheDeclaredType() throws Exception {
        DayOfWeek day = DayOfWeek.MONDAY;
        List<Result<List<DayOfWeek>, String>> results = List.of(new Ok<>(List.of(day)), new Many<>(day));

        assertThat(trip(new Of<>() {}, results)).isEqualTo(results);
    }

    @JsonSubTypes({@JsonSubTypes.Type(Dog.class), @JsonSubTypes.Type(Puppy.class)})
    static class Animal {
        int legs = 4;
    }

    static class Dog extends Animal {}

    static class Puppy extends Dog {
        int weeks = 9;
    }

    static class Cat extends Animal {}

    @Test
    void listedSubclassesComeBackAsThemselvesWithNoClassNameStored() throws Exception {
        Of<List<? extends Animal>> type = new Of<>() {};
        List<Animal> animals = List.of(new Animal(), new Dog(), new Puppy());

        assertThat(trip(type, animals)).usingRecursiveComparison().isEqualTo(animals);
        assertThat(trip(type, animals)).hasExactlyElementsOfTypes(Animal.class, Dog.class, Puppy.class);
        assertThat(trip(Dog.class, new Puppy()).weeks).isEqualTo(9);
        assertThat(new String(Trips.CODECS.forType(type.getType()).encode(animals), StandardCharsets.UTF_8))
                .doesNotContain("Dog", "Puppy");
    }

    @Test
    void unlistedSubclassesAreRefusedWithTheirPath() {
        assertThat(refusal(new Of<Map<String, Animal[]>>() {}, Map.of("hunter2", new Animal[] {null, new Cat()})))
                .startsWith("Map<String, Animal[]>[0].value[1]: " + Cat.class.getName() + " is an unlisted subclass")
                .doesNotContain("hunter2");
        assertThat(refusal(Session.class, new Session() {})).contains("unlisted subclass");
        assertThat(refusal(BigDecimal.class, new BigDecimal(1) {})).contains("unlisted subclass");
        assertThat(refusal(Object[].class, new String[0])).contains("unlisted subclass");
    }

    record Box<T extends Animal>(T content) {}

    @Test
    void aWildcardKeepsTheBoundOfItsVariable() throws Exception {
        assertThat(trip(new Of<Box<?>>() {}, new Box<>(new Puppy())).content()).isInstanceOf(Puppy.class);
    }

    @Test
    void anOpenSlotRefusesWhatOnlyAClassNameCouldRestore() {
        Of<List<Object>> type = new Of<>() {};

        assertThat(refusal(type, List.of(1, Set.of(DayOfWeek.MONDAY))))
                .startsWith("List<Object>[1][0]: a slot declared as Object")
                .contains("java.time.DayOfWeek");
        assertThat(refusal(type, List.of(new Animal()))).contains("declare the slot's real type");
    }

    @Test
    void aNumberSlotKeepsTheExactType() throws Exception {
        List<Number> numbers = List.of(1, 1L, (short) 1, (byte) 1, 1f, 1d, BigDecimal.ONE);

        assertThat(trip(new Of<>() {}, numbers)).isEqualTo(numbers);
    }

    @Test
    void anElementThatAnUncheckedCastLetInIsRefused() {
        assertThat(refusal(new Of<List<Long>>() {}, List.of(1)))
                .startsWith("List<Long>[0]: java.lang.Integer is not the declared java.lang.Long");
    }

    @Test
    void bothHalvesOfARepeatedHourComeBack() throws Exception {
        ZonedDateTime first = LocalDateTime.of(2024, 10, 27, 2, 30).atZone(ZoneId.of("Europe/Paris"));

        assertThat(trip(first).toString()).isEqualTo("2024-10-27T02:30+02:00[Europe/Paris]");
        assertThat(trip(first.plusHours(1)).toString()).isEqualTo("2024-10-27T02:30+01:00[Europe/Paris]");
    }
}
