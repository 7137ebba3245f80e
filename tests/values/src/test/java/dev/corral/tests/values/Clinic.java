package dev.corral.tests.values;

import jakarta.persistence.CascadeType;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Embeddable;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.OneToMany;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import lombok.EqualsAndHashCode;
import lombok.Getter;
import org.hibernate.SessionFactory;
import org.hibernate.cfg.Configuration;

/** Real entities on an in-memory database: owner 1 with pets 1 and 2, and visit 1 of pet 1. */
final class Clinic {
    @MappedSuperclass
    @Getter
    public abstract static class Row {
        @Id
        long id;
    }

    @Embeddable
    public record Address(String street, String city) {}

    @Entity(name = "Owner")
    @Getter
    @EqualsAndHashCode(of = "surname", callSuper = false)
    public static class Owner extends Row {
        String surname;
        Address address;
        Date joined;

        @OneToMany(mappedBy = "owner", fetch = FetchType.EAGER, cascade = CascadeType.ALL)
        Set<Pet> pets = new HashSet<>();

        @ElementCollection(fetch = FetchType.EAGER)
        Map<String, String> phones = new HashMap<>();

        @ElementCollection(fetch = FetchType.EAGER)
        SortedSet<String> labels = new TreeSet<>();
    }

    /** Its hash depends on its owner, who is still being read when the set of pets is. */
    @Entity(name = "Pet")
    @Getter
    @EqualsAndHashCode(callSuper = false)
    public static class Pet extends Row {
        String name;

        @ManyToOne
        Owner owner;
    }

    @Entity(name = "Visit")
    @Getter
    public static class Visit extends Row {
        @ManyToOne(fetch = FetchType.LAZY)
        Pet pet;

        @ElementCollection
        List<String> remarks = new ArrayList<>();
    }

    static final SessionFactory DATABASE = populated(open("clinic", Owner.class, Pet.class, Visit.class));

    private Clinic() {}

    static SessionFactory open(String name, Class<?>... entities) {
        Configuration configuration = new Configuration()
                .setProperty("jakarta.persistence.jdbc.url", "jdbc:h2:mem:" + name)
                .setProperty("hibernate.hbm2ddl.auto", "create")
                .setProperty("hibernate.generate_statistics", "true");
        List.of(entities).forEach(configuration::addAnnotatedClass);
        return configuration.buildSessionFactory();
    }

    static long statements() {
        return DATABASE.getStatistics().getPrepareStatementCount();
    }

    @SuppressWarnings("JavaUtilDate")
    private static SessionFactory populated(SessionFactory database) {
        Owner owner = new Owner();
        owner.id = 1;
        owner.surname = "first";
        owner.address = new Address("Main Street", "Springfield");
        owner.joined = new Date(1_700_000_000_123L);
        owner.phones.put("home", "555");
        owner.labels.addAll(List.of("b", "a"));
        Visit visit = new Visit();
        visit.id = 1;
        visit.remarks.addAll(List.of("well", "well"));
        for (int id = 2; id >= 1; id--) {
            Pet pet = new Pet();
            pet.id = id;
            pet.name = "pet " + id;
            pet.owner = owner;
            owner.pets.add(pet);
            visit.pet = pet;
        }
        database.inTransaction(session -> {
            session.persist(owner);
            session.persist(visit);
        });
        return database;
    }
}
