package dev.corral.tests.spring.interfaces;

import dev.corral.annotations.Evict;
import dev.corral.annotations.RateLimited;
import dev.corral.annotations.StampedeSafe;
import java.util.List;
import java.util.Optional;
import org.springframework.data.repository.CrudRepository;

public interface Vets extends CrudRepository<Vet, Long>, VetSearch {
    @StampedeSafe(name = "vets-by-name", ttl = "1h")
    List<Vet> findByName(String name);

    @Override
    @RateLimited(name = "vet-by-id", limit = 4, per = "1h")
    Optional<Vet> findById(Long id);

    @Override
    @Evict(name = "vets-by-name", allEntries = true)
    void deleteById(Long id);

    @RateLimited(name = "vet-count", limit = 4, per = "1h")
    default long headcount() {
        return count();
    }
}
