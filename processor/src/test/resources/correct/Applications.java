package correct;

import com.fasterxml.jackson.annotation.*;
import dev.corral.annotations.*;
import jakarta.persistence.*;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.*;
import java.util.*;
import org.springframework.data.domain.*;
import org.springframework.data.jpa.repository.EntityGraph;
import org.springframework.data.repository.Repository;
import org.springframework.scheduling.annotation.Scheduled;

/** The kinds of signature that Spring applications cache. */
public class Applications {
    @MappedSuperclass
    public abstract static class Audited<I extends Serializable> implements Serializable {
        @Id private I id;
        private Instant created;

        public I getId() { return id; }
    }

    @Entity
    public static class Specialty extends Audited<Integer> {
        private String name;
        @ManyToOne private Doctor head;
    }

    @Entity
    public static class Doctor extends Audited<Integer> {
        @ManyToMany(fetch = FetchType.EAGER) private Set<Specialty> specialties;
        @JsonIgnore private String passwordHash;
        private String login;
        private transient Thread loader;

        public String getLogin() { return login; }
    }

    @Entity
    public static class Office extends Audited<Long> {
        @OneToMany private List<Office> branches;
        @ManyToOne(fetch = FetchType.LAZY) private Office parent;

        public Office getParent() { return parent; }
    }

    public interface Doctors extends Repository<Doctor, Integer> {
        String BY_LOGIN = "doctorsByLogin";

        @StampedeSafe(name = "doctors", ttl = "1h") Collection<Doctor> findAll();
        @StampedeSafe(name = "doctorPages", ttl = "1h") Page<Doctor> findAll(Pageable pageable);
        @StampedeSafe(name = BY_LOGIN, ttl = "PT1H", nullTtl = "0s") Optional<Doctor> findOneByLogin(String login);
        @StampedeSafe(name = "DOCTOR_SLICES", ttl = "5M") Slice<Doctor> findByLoginIn(Set<String> logins, Sort sort);

        @Evict(name = "doctors", allEntries = true)
        @Evict(name = BY_LOGIN, key = "{doctor.login}")
        <S extends Doctor> S save(S doctor);
    }

    @Entity
    public static class Member extends Audited<Long> {
        @ManyToMany private Set<Team> teams;
    }

    @Entity
    public static class Team extends Audited<Long> {
        @ElementCollection private Set<String> rights;
    }

    public interface Members extends Repository<Member, Long> {
        @EntityGraph(attributePaths = "teams.rights")
        @StampedeSafe(name = "member", ttl = "1h") Optional<Member> findWithTeamsById(long id);

        @org.springframework.data.jpa.repository.Query("select t from Team t left join fetch t.rights")
        @StampedeSafe(name = "teams", ttl = "1h") List<Team> teams();
    }

    public static class DoctorService {
        @Evict(name = Doctors.BY_LOGIN, key = "{result.login}", declaredIn = Doctors.class)
        @Evict(name = "doctorPages", allEntries = true, declaredIn = Doctors.class)
        public Optional<Doctor> activate(String activationKey) { return Optional.empty(); }

        @Scheduled(cron = "0 0 1 * * ?")
        @DistributedLock(name = "purge", skipIfHeld = true, holdAtLeast = "1m")
        public void purge() {}
    }

    public record CodeValue(Long id, String label, BigDecimal rate, Date changed, List<CodeValue> children) {}

    public static class Command {
        private com.fasterxml.jackson.annotation.JsonFormat.Value unreadable;
    }

    public static class Codes {
        @StampedeSafe(name = "code_values", ttl = "30m", tags = "codes") @CacheKey("id:{codeId}")
        public Collection<CodeValue> byCode(Long codeId) { return List.of(); }

        @StampedeSafe(name = "code_values", ttl = "30m", tags = "codes") @CacheKey("name:{codeName}")
        public Collection<CodeValue> byName(String codeName) { return List.of(); }

        @StampedeSafe(name = "office-codes", ttl = "30m") @CacheKey("{hierarchy()}:{office.id}:{includeAll}")
        public Map<String, Object> forOffice(Office office, boolean includeAll) { return Map.of(); }

        @Evict(tags = "codes")
        @DistributedLock(name = "office", key = "{office.parent.id}")
        public void update(Office office, Command command) {}

        protected String hierarchy() { return "."; }
    }

    @JsonSubTypes({@JsonSubTypes.Type(Download.class), @JsonSubTypes.Type(Review.class)})
    public interface Event {}

    public record Download(int count) implements Event {}

    public record Review(String text) implements Event {}

    public static class Reply<T> {
        private T data;
        private Map<String, ? extends Event> events;
    }

    public static class Search {
        private String text;
        private boolean isExact;
        private List<String> categories;
        private LocalDate since;
        private String requestId;

        public String getText() { return text; }
        public boolean isExact() { return isExact; }
        public List<String> getCategories() { return categories; }
        public Optional<LocalDate> getSince() { return Optional.ofNullable(since); }
    }

    public static class Registry {
        @StampedeSafe(name = "extension.json", ttl = "1h") @CacheKey("{namespace}.{name}-{version}@{platform}")
        public Reply<List<Event>> get(String namespace, String name, String platform, String version) { return null; }

        @StampedeSafe(name = "extension.json", ttl = "1h") @CacheKey(value = "{namespace}.{name}-{version}@{platform}", ignore = "trace")
        public Reply<List<Event>> get(String namespace, String name, String platform, String version, Runnable trace) { return null; }

        @StampedeSafe(name = "search", ttl = "1m") @CacheKey(ignore = "search.requestId")
        public PageImpl<CodeValue> search(Search search, PageRequest page) { return null; }

        @StampedeSafe(name = "window", ttl = "1m") @CacheKey("{page.offset}:{page.pageSize}:{page.sort}:{@locale}")
        public byte[] window(Pageable page) { return null; }

        @StampedeSafe(name = "posts", ttl = "1m") @CacheKey("{keyword}_{categoryId}_{page}")
        public Page<CodeValue> posts(String keyword, Long categoryId, Pageable page) { return null; }

        @StampedeSafe(name = "rating", ttl = "1d") public double rating() { return 0; }
    }
}
