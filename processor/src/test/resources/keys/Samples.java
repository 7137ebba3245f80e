package keys;

import dev.corral.keys.*;
import java.math.*;
import java.time.*;
import java.util.*;
import java.util.function.Supplier;
import keys.Shapes.*;
import org.springframework.data.domain.*;

public class Samples {
    private static final String[] PIECES = {
        "a", "-", "!", "~", ":", ",", "=", "%", "%3A", "'", "''", "null", "1", "[", "]", "(", ")", "<", ">", "{", "}", "?",
        "\uD800", "\uDC00", "\0", "\u00e9"
    };

    static List<String> pinned() {
        User user = new User();
        user.id = 7L;
        List<String> lines = new ArrayList<>();
        for (CacheRef<String> entry : List.of(
                ShapesKeys.none(),
                ShapesKeys.one(10001),
                ShapesKeys.text(null),
                ShapesKeys.text("null"),
                ShapesKeys.text(""),
                ShapesKeys.text("ISTANBUL i \u0130\u8336\uD83D\uDE00\uD800{x}*"),
                ShapesKeys.pair("a:b", "c"),
                ShapesKeys.pair("a", "b:c"),
                ShapesKeys.dashed("a-b", "c-d", "e"),
                ShapesKeys.nested(List.of(), Optional.empty()),
                ShapesKeys.nested(List.of(Set.of(""), Set.of("b", "a")), Optional.of("x")),
                ShapesKeys.map(Map.of("b", List.of(), "a", List.of("1", "2"))),
                ShapesKeys.path(new Box<>(null, null)),
                ShapesKeys.templated(new Span("a", "b"), List.of(new Sku("s1"))),
                ShapesKeys.tree(new Tree("a", List.of(new Tree("b", List.of())))),
                ShapesKeys.sealed(new Cash("x"), new Box<>(new Card("y"), "z")),
                ShapesKeys.number(0.1, new BigDecimal("1.50")),
                ShapesKeys.number(2e23, new BigDecimal("1E+3")),
                ShapesKeys.number(0.1 + 0.2, null),
                ShapesKeys.primitives(true, (byte) -1, ':', 1.5f, null, Kind.FILE, OptionalLong.of(4)),
                ShapesKeys.jdk(new UUID(1, 2), BigInteger.TEN, Locale.UK, Currency.getInstance("EUR"), new Date(1234)),
                ShapesKeys.jdk(null, null, Locale.ROOT, null, java.sql.Timestamp.from(Instant.ofEpochSecond(1, 234_000_005))),
                ShapesKeys.time(Instant.EPOCH, LocalDate.of(2026, 1, 2), Instant.EPOCH.atZone(ZoneId.of("Asia/Tokyo")), Duration.ofMinutes(90)),
                ShapesKeys.arrays(new byte[] {1, -1}, new int[][] {{1, 2}, {}}, new String[] {""}),
                ShapesKeys.page(PageRequest.of(2, 20, Sort.by(Sort.Order.desc("price").nullsLast(), Sort.Order.asc("name").ignoreCase()))),
                ShapesKeys.page(Pageable.unpaged()),
                ShapesKeys.bean(new Bean()),
                ShapesKeys.jdk(null, null, null, null, new java.sql.Timestamp(1234)),
                ShapesKeys.jdk(null, null, null, null, new java.sql.Date(1234)),
                ShapesKeys.uri(java.net.URI.create("HTTP://Shop.Example:/A%2f")),
                ShapesKeys.constant(Kind.FILE, new StringBuilder("a:b")),
                ShapesKeys.user(user))) {
            lines.add(entry.source().name() + " [" + entry.key().text() + "]" + (entry.key().complete() ? "" : " incomplete"));
        }
        lines.add(ShapesKeys.orderDetailLock(5).key().text());
        lines.add(ShapesKeys.loginTriesLimit("abc", Locale.GERMANY).key().text());
        Data data = Shapes_DataKeys.of(key -> key.name() + " [" + key.key().text() + "] [" + key.hashTag() + "] " + key.global());
        lines.addAll(List.of(data.lines("a}b"), data.news(), data.ranking(3)));
        return lines;
    }

    static Key special(String sample) {
        Bean stateful = new Bean() {
            int more;
        };
        Row row = new Row() {
            int more;
        };
        List<Tree> children = new ArrayList<>();
        Tree tree = new Tree("t", children);
        CacheRef<String> entry = switch (sample) {
            case "subclass" -> ShapesKeys.bean(stateful);
            case "subclassInParts" -> ShapesKeys.parts(stateful);
            case "subclassInList" -> ShapesKeys.beans(Set.of(stateful));
            case "statelessSubclass" -> ShapesKeys.bean(new Bean() {});
            case "subclassById" -> {
                row.id = 1L;
                yield ShapesKeys.row(row);
            }
            case "nullId" -> ShapesKeys.row(new Row());
            case "nullIdOfType" -> ShapesKeys.user(new User());
            case "hashedNullId" -> ShapesKeys.hashed(new Row());
            case "nullObject" -> ShapesKeys.user(null);
            case "nullIdAmongAllParts" -> ShapesKeys.filter(new Filter(null, "a"));
            case "cycle" -> {
                children.addAll(List.of(tree, tree));
                yield ShapesKeys.tree(tree);
            }
            case "deep", "exploding" -> {
                for (int i = 0; i < (sample.equals("deep") ? 100_000 : 60); i++) {
                    tree = new Tree("t", List.of(tree, tree));
                }
                yield ShapesKeys.tree(tree);
            }
            case "ownPageable" -> ShapesKeys.page(new PageRequest(0, 1, Sort.unsorted()) {
                long cursor;
            });
            case "hugeString" -> ShapesKeys.text("a:".repeat(5_000_000));
            case "hugeBytes" -> ShapesKeys.arrays(new byte[10_000_000], null, null);
            default -> ShapesKeys.lettered("", Collections.nCopies(1_000_000, "0123456789"));
        };
        return entry.key();
    }

    /** Random arguments, and their key. The alphabet is small and made of the key format's own characters. */
    static Map.Entry<Object, Key> draw(String shape, Random random) {
        String a = text(random);
        String b = text(random);
        switch (shape) {
            case "pair":
                return drawn(ShapesKeys.pair(a, b), a, b);
            case "dashed":
                String c = text(random);
                return drawn(ShapesKeys.dashed(a, b, c), a, b, c);
            case "lettered":
                List<String> list = list(random, () -> text(random));
                return drawn(ShapesKeys.lettered(a, list), a, list);
            case "nested":
                List<Set<String>> sets = list(random, () -> set(list(random, () -> text(random))));
                Optional<String> maybe = maybe(random, () -> Optional.ofNullable(a));
                return drawn(ShapesKeys.nested(sets, maybe), sets, maybe);
            case "map":
                Map<String, List<String>> map = new LinkedHashMap<>();
                for (int i = random.nextInt(3); i > 0; i--) {
                    map.put(text(random), list(random, () -> text(random)));
                }
                return drawn(ShapesKeys.map(map), map);
            case "path":
                Box<Sku> box = maybe(random, () -> new Box<>(maybe(random, () -> new Sku(a)), b));
                return drawn(ShapesKeys.path(box), box);
            case "templated":
                Span span = maybe(random, () -> new Span(a, b));
                List<Sku> skus = list(random, () -> maybe(random, () -> new Sku(text(random))));
                return drawn(ShapesKeys.templated(span, skus), span, skus);
            case "uri":
                java.net.URI uri = java.net.URI.create(pick(random, "", "http:", "HTTP:")
                        + pick(random, "", "//", "//a", "//A", "//a:", "//a:80", "//a:080", "//u@a", "//U@a", "//a_b", "//A_b")
                        + pick(random, "/", "//a/", "/x", "/X", "/%2f", "/%2F")
                        + pick(random, "", "?", "?%aa", "?%AA", "#", "#x"));
                return drawn(ShapesKeys.uri(uri), uri);
            case "tree":
                Tree tree = tree(random, 3);
                return drawn(ShapesKeys.tree(tree), tree);
            case "sealed":
                Pay pay = maybe(random, () -> random.nextBoolean() ? new Cash(a) : new Card(a));
                Box<Pay> boxed = maybe(random, () -> new Box<>(random.nextBoolean() ? new Cash(b) : new Card(b), ""));
                return drawn(ShapesKeys.sealed(pay, boxed), pay, boxed);
            default:
                double[] bases = {0.0, -0.0, 0.1, 1, 1e23, Double.MIN_VALUE, Double.MAX_VALUE, Double.longBitsToDouble(random.nextLong())};
                double number = Double.longBitsToDouble(Double.doubleToLongBits(bases[random.nextInt(bases.length)]) + random.nextInt(4));
                BigDecimal decimal = BigDecimal.valueOf(10L * random.nextInt(3), random.nextInt(5) - 2);
                return drawn(ShapesKeys.number(number, decimal), number, decimal);
        }
    }

    private static Map.Entry<Object, Key> drawn(CacheRef<String> entry, Object first, Object... rest) {
        return Map.entry(Arrays.asList(first, Arrays.asList(rest)), entry.key());
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static Tree tree(Random random, int depth) {
        return maybe(random, () -> new Tree(text(random), depth == 0 ? null : list(random, () -> tree(random, depth - 1))));
    }

    private static Set<String> set(List<String> values) {
        return values == null ? null : new LinkedHashSet<>(values);
    }

    private static <T> List<T> list(Random random, Supplier<T> element) {
        List<T> list = new ArrayList<>();
        for (int i = random.nextInt(3); i > 0; i--) {
            list.add(element.get());
        }
        return maybe(random, () -> list);
    }

    private static String text(Random random) {
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(3); i > 0; i--) {
            text.append(PIECES[random.nextInt(random.nextBoolean() ? 4 : PIECES.length)]);
        }
        return maybe(random, text::toString);
    }

    private static <T> T maybe(Random random, Supplier<T> value) {
        return random.nextInt(6) == 0 ? null : value.get();
    }
}
