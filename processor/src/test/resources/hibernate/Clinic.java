package clinic;

import dev.corral.annotations.CacheKey;
import dev.corral.annotations.DistributedLock;
import dev.corral.annotations.StampedeSafe;
import jakarta.persistence.*;
import java.util.*;
import org.hibernate.Hibernate;
import org.hibernate.SessionFactory;
import org.hibernate.boot.registry.BootstrapServiceRegistryBuilder;
import org.hibernate.cfg.Configuration;

public interface Clinic {
    @Entity(name = "Owner")
    @CacheKey("{id}")
    class Owner {
        @Id @GeneratedValue private Long id;
        @OneToMany(mappedBy = "owner") private List<Pet> pets;

        public Long getId() { return id; }
    }

    @Entity(name = "Pet")
    class Pet {
        @Id private long id;
        @ManyToOne(fetch = FetchType.LAZY) private Owner owner;

        public Owner getOwner() { return owner; }
    }

    @StampedeSafe(name = "visits", ttl = "1m") int visits(Owner owner);

    @DistributedLock(name = "owner", key = "{pet.owner}") void treat(Pet pet);

    static Map<String, Object> observe() {
        Map<String, Object> seen = new HashMap<>();
        try (SessionFactory sessions = new Configuration(new BootstrapServiceRegistryBuilder().applyClassLoader(Clinic.class.getClassLoader()).build())
                .addAnnotatedClass(Owner.class)
                .addAnnotatedClass(Pet.class)
                .setProperty("jakarta.persistence.jdbc.url", "jdbc:h2:mem:clinic")
                .setProperty("hibernate.hbm2ddl.auto", "create")
                .buildSessionFactory()) {
            sessions.inTransaction(session -> {
                Pet pet = new Pet();
                pet.owner = new Owner();
                seen.put("unsaved", ClinicKeys.visits(pet.owner).key());
                session.persist(pet.owner);
                session.persist(pet);
                seen.put("saved", ClinicKeys.visits(pet.owner).key());
            });
            sessions.inTransaction(session -> {
                Pet pet = session.find(Pet.class, 0L);
                seen.put("proxy", ClinicKeys.visits(pet.getOwner()).key());
                seen.put("through a lazy association", ClinicKeys.ownerLock(pet).key());
                seen.put("loaded", Hibernate.isInitialized(pet.getOwner()));
            });
        }
        return seen;
    }
}
