package keys;

import dev.corral.annotations.*;
import java.math.*;
import java.time.*;
import java.util.*;
import org.springframework.data.domain.*;

public interface Shapes {
    enum Kind {
        FILE;

        @Override
        public String toString() {
            return "not the name";
        }
    }

    record Box<T>(T value, String label) {}

    record Tree(String name, List<Tree> children) {}

    @CacheKey("{left}-{right}")
    record Span(String left, String right) {}

    @CacheKey("{code}")
    record Sku(String code) {}

    record Filter(Long id, String name) {}

    sealed interface Pay {}

    record Cash(String note) implements Pay {}

    record Card(String note) implements Pay {}

    class Bean {
        String zone = "z";
        private int count = 2;
        transient Object scratch;

        public int getCount() {
            return count;
        }
    }

    class Row {
        Long id;
        Object payload;
    }

    @CacheKey("{id}")
    class User extends Row {}

    @StampedeSafe(name = "none", ttl = "1m") String none();
    @StampedeSafe(name = "one", ttl = "1m") String one(long id);
    @StampedeSafe(name = "text", ttl = "1m") String text(String text);
    @StampedeSafe(name = "pair", ttl = "1m") String pair(String a, String b);
    @StampedeSafe(name = "dashed", ttl = "1m") @CacheKey("{a}-{b}!{c}") String dashed(String a, String b, String c);
    @StampedeSafe(name = "lettered", ttl = "1m") @CacheKey("{a}a{b}") String lettered(String a, List<String> b);
    @StampedeSafe(name = "nested", ttl = "1m") String nested(List<Set<String>> sets, Optional<String> maybe);
    @StampedeSafe(name = "map", ttl = "1m") String map(Map<String, List<String>> map);
    @StampedeSafe(name = "path", ttl = "1m") @CacheKey("{box.value.code}:{box.label}") String path(Box<Sku> box);
    @StampedeSafe(name = "templated", ttl = "1m") @CacheKey("{a}-{b}") String templated(Span a, List<Sku> b);
    @StampedeSafe(name = "tree", ttl = "1m") String tree(Tree tree);
    @StampedeSafe(name = "sealed", ttl = "1m") String pay(Pay pay, Box<Pay> boxed);
    @StampedeSafe(name = "number", ttl = "1m") String number(Double a, BigDecimal b);
    @StampedeSafe(name = "primitives", ttl = "1m") String primitives(boolean a, byte b, char c, float d, Integer e, Kind f, OptionalLong g);
    @StampedeSafe(name = "jdk", ttl = "1m") String jdk(UUID a, BigInteger b, Locale c, Currency d, Date e);
    @StampedeSafe(name = "time", ttl = "1m") String time(Instant a, LocalDate b, ZonedDateTime c, Duration d);
    @StampedeSafe(name = "arrays", ttl = "1m") String arrays(byte[] a, int[][] b, String... c);
    @StampedeSafe(name = "page", ttl = "1m") String page(Pageable page);
    @StampedeSafe(name = "bean", ttl = "1m") String bean(Bean bean);
    @StampedeSafe(name = "beans", ttl = "1m") String beans(Collection<? extends Bean> beans);
    @StampedeSafe(name = "parts", ttl = "1m") @CacheKey("{bean.count}:{bean.zone}") String parts(Bean bean);
    @StampedeSafe(name = "row", ttl = "1m") @CacheKey("{row.id}") String row(Row row);
    @StampedeSafe(name = "hashed", ttl = "1m") @CacheKey("{row.id|hash}") String hashed(Row row);
    @StampedeSafe(name = "user", ttl = "1m") String user(User user);
    @StampedeSafe(name = "filter", ttl = "1m") @CacheKey("{filter.id}:{filter.name}") String filter(Filter filter);
    @StampedeSafe(name = "uri", ttl = "1m") String uri(java.net.URI uri);
    @StampedeSafe(name = "constant", ttl = "1m") <E extends Enum<E>> String constant(E constant, StringBuilder text);
    @DistributedLock(name = "order.detail", key = "order:{id}") void lock(int id);
    @RateLimited(name = "LOGIN_TRIES", key = "{token|hash}:{@locale}", limit = 1, per = "1s") void limit(String token);

    interface Data {
        @RedisKey("order:{{id}}:lines") String lines(String id);
        @RedisKey(value = "news", global = true) String news();
        @RedisKey("ranking:{region()}:{week}") String ranking(int week);

        default String region() {
            return "eu";
        }
    }
}
