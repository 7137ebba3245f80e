package dev.corral.tests.values;

import static dev.corral.tests.values.Clinic.DATABASE;
import static dev.corral.tests.values.Trips.trip;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.internal.codec.UnstorableValueException;
import dev.corral.tests.values.Clinic.Owner;
import dev.corral.tests.values.Clinic.Pet;
import dev.corral.tests.values.Clinic.Visit;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.sql.Timestamp;
import java.util.function.Supplier;
import org.hibernate.Hibernate;
import org.hibernate.Session;
import org.hibernate.SessionFactory;
import org.hibernate.bytecode.enhance.spi.DefaultEnhancementContext;
import org.hibernate.bytecode.internal.bytebuddy.BytecodeProviderImpl;
import org.hibernate.proxy.HibernateProxy;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class EntitiesTest {
    @AutoClose
    private final Session session = DATABASE.openSession();

    private static <T> void assertRefusedWithoutALoad(Class<T> type, T value, String path) {
        long statements = Clinic.statements();

        assertThatThrownBy(() -> trip(type, value))
                .isInstanceOf(UnstorableValueException.class)
                .hasMessageStartingWith(path + ": it is lazy");
        assertThat(Clinic.statements()).isEqualTo(statements);
    }

    @Test
    void anEntityWithEagerAssociationsComesBackWhole() throws Exception {
        Owner owner = session.find(Owner.class, 1L);

        Owner back = trip(Owner.class, owner);

        assertThat(back).usingRecursiveComparison().isEqualTo(owner);
        assertThat(back.getJoined()).isInstanceOf(Timestamp.class).isEqualTo(owner.getJoined());
        assertThat(back.getLabels()).containsExactly("a", "b");
        assertThat(back.getPets())
                .hasSize(2)
                .allSatisfy(pet -> assertThat(pet.getOwner()).isSameAs(back));
    }

    @Test
    void aSetInACycleFindsItsMembersFromEitherEnd() throws Exception {
        Pet pet = trip(Pet.class, session.find(Pet.class, 1L));
        Owner owner = trip(Owner.class, session.find(Owner.class, 1L));

        assertThat(pet.getOwner().getPets().contains(pet)).isTrue();
        assertThat(owner.getPets()).hasSize(2).allMatch(owner.getPets()::contains);
    }

    @Test
    void anUnloadedProxyIsRefused() {
        assertRefusedWithoutALoad(Pet.class, session.getReference(Pet.class, 2L), "Pet");
        assertRefusedWithoutALoad(Visit.class, session.find(Visit.class, 1L), "Visit.pet");
    }

    @Test
    void anUnloadedCollectionIsRefusedInsideAndOutsideItsSession() {
        Visit visit = session.find(Visit.class, 1L);
        Hibernate.initialize(visit.getPet());

        assertRefusedWithoutALoad(Visit.class, visit, "Visit.remarks");
        session.clear();
        assertRefusedWithoutALoad(Visit.class, visit, "Visit.remarks");
    }

    @Test
    void loadedProxiesAndCollectionsComeBackPlain() throws Exception {
        Visit visit = session.find(Visit.class, 1L);
        Hibernate.initialize(visit.getPet());
        Hibernate.initialize(visit.getRemarks());
        session.clear();

        Visit back = trip(Visit.class, visit);

        assertThat(visit.getPet()).isInstanceOf(HibernateProxy.class);
        assertThat(back.getPet()).isExactlyInstanceOf(Pet.class);
        assertThat(back.getPet().getName()).isEqualTo("pet 1");
        assertThat(back.getRemarks()).containsExactly("well", "well");
    }

    @Test
    void anEnhancedEntityIsRefusedUntilItsLazyAttributeIsLoaded() throws Exception {
        Class<Supplier<String>> type = enhancedScan();
        Supplier<String> stored = type.getConstructor().newInstance();
        try (SessionFactory database = Clinic.open("scans", type);
                Session reader = database.openSession()) {
            database.inTransaction(writer -> writer.persist(stored));
            Supplier<String> scan = reader.find(type, 1L);

            assertThatThrownBy(() -> trip(type, scan)).hasMessageStartingWith("Scan.image: it is lazy");
            assertThat(Hibernate.isPropertyInitialized(scan, "image")).isFalse();
            assertThat(scan.get()).isEqualTo("pixels");
            assertThat(trip(type, scan).get()).isEqualTo("pixels");
        }
    }

    @SuppressWarnings("unchecked")
    private static Class<Supplier<String>> enhancedScan() throws Exception {
        try (InputStream plain = EntitiesTest.class.getResourceAsStream("Scan.class")) {
            byte[] enhanced = new BytecodeProviderImpl()
                    .getEnhancer(new DefaultEnhancementContext())
                    .enhance(EntitiesTest.class.getPackageName() + ".Scan", plain.readAllBytes());
            return (Class<Supplier<String>>) MethodHandles.lookup().defineClass(enhanced);
        }
    }
}
