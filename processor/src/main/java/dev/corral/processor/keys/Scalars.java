package dev.corral.processor.keys;

import dev.corral.generated.KeyShapes;
import dev.corral.processor.model.KeyType.Form;
import dev.corral.processor.read.Mirrors;
import dev.corral.processor.read.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The JDK's types that have a stable text of their own. */
final class Scalars {
    record Scalar(Form form, String shape) {}

    private static final Map<String, Scalar> BY_NAME = new HashMap<>();

    static {
        add(Form.WHOLE, KeyShapes.WHOLE_NUMBER, "byte short int long");
        add(
                Form.BOXED_WHOLE,
                KeyShapes.WHOLE_NUMBER,
                "java.lang.Byte java.lang.Short java.lang.Integer java.lang.Long");
        add(Form.PRINTED, KeyShapes.WHOLE_NUMBER, "java.math.BigInteger");
        add(Form.STRING, KeyShapes.STRING, "java.lang.String");
        add(Form.DIRECT, KeyShapes.STRING, "char");
        add(Form.BOXED, KeyShapes.STRING, "java.lang.Character");
        add(Form.PRINTED, KeyShapes.STRING, "java.lang.CharSequence java.lang.StringBuilder java.lang.StringBuffer");
        add(Form.ANY_ENUM, "Enum", "java.lang.Enum");
        for (String box : List.of("Boolean", "Float", "Double")) {
            String primitive = box.toLowerCase(Locale.ROOT);
            add(Form.DIRECT, primitive, primitive);
            add(Form.BOXED, primitive, "java.lang." + box);
        }
        add(Form.DIRECT, "byte[]", "byte[]");
        add(Form.DIRECT, "Date", "java.util.Date java.sql.Date java.sql.Time");
        add(Form.DIRECT, "Timestamp", "java.sql.Timestamp");
        add(Form.DIRECT, "java.net.URI", "java.net.URI");
        add(Form.PRINTED, "ZoneId", "java.time.ZoneId java.time.ZoneOffset");
        for (String name : List.of(
                "Instant",
                "LocalDate",
                "LocalTime",
                "LocalDateTime",
                "OffsetTime",
                "OffsetDateTime",
                "ZonedDateTime",
                "Duration",
                "Period",
                "Year",
                "YearMonth",
                "MonthDay")) {
            add(Form.PRINTED, name, "java.time." + name);
        }
        for (String name :
                List.of("java.util.UUID", "java.util.Locale", "java.util.Currency", "java.math.BigDecimal")) {
            add(Form.PRINTED, name, name);
        }
    }

    private Scalars() {}

    static Optional<Scalar> of(TypeMirror type) {
        return Optional.ofNullable(
                BY_NAME.get(type.getKind() == TypeKind.DECLARED ? Mirrors.nameOf(type) : Spelling.qualified(type)));
    }

    private static void add(Form form, String shape, String names) {
        for (String name : names.split(" ", -1)) {
            BY_NAME.put(name, new Scalar(form, shape));
        }
    }
}
