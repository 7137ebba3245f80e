package dev.corral.tests.spring.interfaces;

import static dev.corral.tests.spring.Apps.admitted;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.boot.autoconfigure.AutoConfigurationPackage;
import org.springframework.boot.data.jpa.test.autoconfigure.DataJpaTest;
import org.springframework.data.repository.CrudRepository;
import org.springframework.test.annotation.DirtiesContext;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Also shows that a test slice gets Corral with no set-up. */
@DataJpaTest(properties = "corral.packages=dev.corral.tests.spring.interfaces", showSql = false)
@Transactional(propagation = Propagation.NOT_SUPPORTED)
@DirtiesContext
class RepositorySliceTest {
    @Autowired
    private Vets vets;

    @Test
    void aQueryMethodIsCachedUntilAnotherEvictsIt() {
        vets.save(new Vet(1, "ann"));
        assertThat(vets.findByName("ann")).extracting(Vet::getId).containsExactly(1L);
        vets.save(new Vet(2, "ann"));
        assertThat(vets.findByName("ann")).extracting(Vet::getId).containsExactly(1L);
        vets.deleteById(1L);
        assertThat(vets.findByName("ann")).extracting(Vet::getId).containsExactly(2L);
    }

    @Test
    void aRedeclaredGenericMethodIsAdvisedOnceThroughEitherType() {
        CrudRepository<Vet, Long> erased = vets;
        assertThat(vets.findById(9L)).isEmpty();
        assertThat(admitted(() -> erased.findById(9L).ifPresent(vets::delete))).isEqualTo(3);
    }

    @Test
    void aDefaultMethodIsAdvisedOnce() {
        assertThat(admitted(vets::headcount)).isEqualTo(4);
    }

    @Test
    void aFragmentsMethodIsAdvisedOnce() {
        assertThat(admitted(vets::search)).isEqualTo(4);
    }

    @SpringBootConfiguration
    @AutoConfigurationPackage
    static class Clinic {}
}
