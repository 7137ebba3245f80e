package dev.corral.internal.codec;

import static dev.corral.internal.codec.ScalarForm.number;
import static dev.corral.internal.codec.ScalarForm.scalar;
import static dev.corral.internal.codec.ScalarForm.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;

/** The table of scalar types. An open slot stores a position in it, so the order is part of the stored format. */
final class Scalars {
    /** Beyond this the exponent of a decimal's text can overflow, and parsers refuse it. */
    private static final int MAX_SCALE_AS_TEXT = 9_999;

    static final ScalarForm<String> STRING = scalar(String.class, JsonWriter::writeString, Reading::string);

    static final List<ScalarForm<?>> ALL =
            Stream.concat(general().stream(), TimeScalars.all().stream()).toList();

    private static final Map<Class<?>, ScalarForm<?>> BY_CLASS =
            ALL.stream().collect(Collectors.toMap(ScalarForm::type, Function.identity()));

    private Scalars() {}

    static @Nullable ScalarForm<?> find(Class<?> exactClass) {
        return BY_CLASS.get(exactClass);
    }

    private static List<ScalarForm<?>> general() {
        return List.of(
                STRING,
                scalar(Boolean.class, JsonWriter::writeBoolean, in -> in.json.getBooleanValue()),
                scalar(Integer.class, (json, n) -> json.writeNumber(n.intValue()), in -> in.json.getIntValue()),
                scalar(Long.class, (json, n) -> json.writeNumber(n.longValue()), in -> in.json.getLongValue()),
                scalar(Double.class, (json, n) -> json.writeNumber(n.doubleValue()), Scalars::readDouble),
                scalar(Float.class, (json, n) -> json.writeNumber(n.floatValue()), Scalars::readFloat),
                scalar(Short.class, (json, n) -> json.writeNumber(n.shortValue()), in -> in.json.getShortValue()),
                number(Byte.class, Byte::longValue, n -> (byte) n),
                number(Character.class, Character::charValue, n -> (char) n),
                scalar(BigDecimal.class, Scalars::writeDecimal, Scalars::readDecimal),
                scalar(BigInteger.class, JsonWriter::writeNumber, in -> in.json.getBigIntegerValue()),
                scalar(byte[].class, JsonWriter::writeBinary, in -> in.json.getBinaryValue())
                        .mutable(),
                text(UUID.class, UUID::toString, UUID::fromString),
                text(Locale.class, Scalars::printLocale, Scalars::parseLocale),
                text(Currency.class, Currency::getCurrencyCode, Currency::getInstance),
                text(URI.class, URI::toString, URI::create),
                text(
                        OptionalInt.class,
                        n -> n.isPresent() ? Integer.toString(n.getAsInt()) : "",
                        s -> s.isEmpty() ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(s))),
                text(
                        OptionalLong.class,
                        n -> n.isPresent() ? Long.toString(n.getAsLong()) : "",
                        s -> s.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(s))),
                text(
                        OptionalDouble.class,
                        n -> n.isPresent() ? Double.toString(n.getAsDouble()) : "",
                        s -> s.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(Double.parseDouble(s))),
                number(AtomicInteger.class, AtomicInteger::get, n -> new AtomicInteger((int) n))
                        .mutable(),
                number(AtomicLong.class, AtomicLong::get, AtomicLong::new).mutable(),
                number(AtomicBoolean.class, flag -> flag.get() ? 1 : 0, n -> new AtomicBoolean(n != 0))
                        .mutable());
    }

    /** JSON has no NaN or infinity; {@link JsonWriter} writes them as strings. */
    static double readDouble(Reading in) {
        return in.json.hasToken(JsonToken.VALUE_STRING) ? Double.parseDouble(in.string()) : in.json.getDoubleValue();
    }

    static float readFloat(Reading in) {
        return in.json.hasToken(JsonToken.VALUE_STRING) ? Float.parseFloat(in.string()) : in.json.getFloatValue();
    }

    private static void writeDecimal(JsonWriter json, BigDecimal decimal) {
        if (Math.abs((long) decimal.scale()) <= MAX_SCALE_AS_TEXT) {
            json.writeNumber(decimal);
        } else {
            json.writeStartArray()
                    .writeNumber(decimal.scale())
                    .writeNumber(decimal.unscaledValue())
                    .writeEndArray();
        }
    }

    private static BigDecimal readDecimal(Reading in) {
        if (!in.json.isExpectedStartArrayToken()) {
            return in.json.getDecimalValue();
        }
        int scale = in.nextInt();
        in.json.nextToken();
        BigInteger unscaled = in.json.getBigIntegerValue();
        in.endArray();
        return new BigDecimal(unscaled, scale);
    }

    /** A language tag loses an ill-formed locale such as {@code new Locale("en_US")}; its three parts do not. */
    private static String printLocale(Locale locale) {
        String tag = locale.toLanguageTag();
        if (parseLocale(tag).equals(locale)) {
            return tag;
        }
        String parts = String.join("|", locale.getLanguage(), locale.getCountry(), locale.getVariant());
        if (parseLocale(parts).equals(locale)) {
            return parts;
        }
        throw new Refusal("the Locale is ill-formed", "make it with Locale.forLanguageTag");
    }

    private static Locale parseLocale(String text) {
        String[] parts = text.split("\\|", 3);
        return parts.length == 3 ? new Locale(parts[0], parts[1], parts[2]) : Locale.forLanguageTag(text);
    }
}
