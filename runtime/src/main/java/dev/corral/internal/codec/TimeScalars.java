package dev.corral.internal.codec;

import static dev.corral.internal.codec.ScalarForm.number;
import static dev.corral.internal.codec.ScalarForm.numbers;
import static dev.corral.internal.codec.ScalarForm.text;

import java.sql.Time;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.List;

/** Dates and times as numbers, which are exact, quick, and the same in every default zone. */
@SuppressWarnings({"JavaUtilDate", "JavaLocalDateTimeGetNano"})
final class TimeScalars {
    /** The class of zones such as Europe/Paris, which is not public. */
    static final Class<? extends ZoneId> REGION = ZoneId.of("UTC").getClass();

    private TimeScalars() {}

    static List<ScalarForm<?>> all() {
        return List.of(
                numbers(
                        Instant.class,
                        2,
                        t -> new long[] {t.getEpochSecond(), t.getNano()},
                        n -> Instant.ofEpochSecond(n[0], n[1])),
                number(LocalDate.class, LocalDate::toEpochDay, LocalDate::ofEpochDay),
                number(LocalTime.class, LocalTime::toNanoOfDay, LocalTime::ofNanoOfDay),
                numbers(
                        LocalDateTime.class,
                        2,
                        t -> new long[] {t.toEpochSecond(ZoneOffset.UTC), t.getNano()},
                        n -> LocalDateTime.ofEpochSecond(n[0], (int) n[1], ZoneOffset.UTC)),
                numbers(
                        OffsetTime.class,
                        2,
                        t -> new long[] {
                            t.toLocalTime().toNanoOfDay(), t.getOffset().getTotalSeconds()
                        },
                        n -> OffsetTime.of(LocalTime.ofNanoOfDay(n[0]), offset(n[1]))),
                numbers(
                        OffsetDateTime.class,
                        3,
                        t -> new long[] {
                            t.toEpochSecond(), t.getNano(), t.getOffset().getTotalSeconds()
                        },
                        n -> OffsetDateTime.ofInstant(Instant.ofEpochSecond(n[0], n[1]), offset(n[2]))),
                ScalarForm.scalar(ZonedDateTime.class, TimeScalars::writeZoned, TimeScalars::readZoned),
                numbers(
                        Duration.class,
                        2,
                        d -> new long[] {d.getSeconds(), d.getNano()},
                        n -> Duration.ofSeconds(n[0], n[1])),
                numbers(
                        Period.class,
                        3,
                        p -> new long[] {p.getYears(), p.getMonths(), p.getDays()},
                        n -> Period.of((int) n[0], (int) n[1], (int) n[2])),
                number(Year.class, Year::getValue, n -> Year.of((int) n)),
                numbers(
                        YearMonth.class,
                        2,
                        t -> new long[] {t.getYear(), t.getMonthValue()},
                        n -> YearMonth.of((int) n[0], (int) n[1])),
                text(MonthDay.class, MonthDay::toString, MonthDay::parse),
                number(ZoneOffset.class, ZoneOffset::getTotalSeconds, TimeScalars::offset),
                zone(REGION),
                number(Date.class, Date::getTime, Date::new).mutable(),
                number(java.sql.Date.class, Date::getTime, java.sql.Date::new).mutable(),
                number(Time.class, Date::getTime, Time::new).mutable(),
                numbers(Timestamp.class, 2, t -> new long[] {t.getTime(), t.getNanos()}, TimeScalars::timestamp)
                        .mutable());
    }

    private static <T extends ZoneId> ScalarForm<T> zone(Class<T> type) {
        return text(type, ZoneId::getId, id -> type.cast(ZoneId.of(id)));
    }

    private static ZoneOffset offset(long seconds) {
        return ZoneOffset.ofTotalSeconds((int) seconds);
    }

    private static Timestamp timestamp(long[] millisAndNanos) {
        Timestamp timestamp = new Timestamp(millisAndNanos[0]);
        timestamp.setNanos((int) millisAndNanos[1]);
        return timestamp;
    }

    private static void writeZoned(JsonWriter json, ZonedDateTime time) {
        json.writeStartArray()
                .writeNumber(time.toEpochSecond())
                .writeNumber(time.getNano())
                .writeString(time.getZone().getId())
                .writeEndArray();
    }

    /** The instant, unlike the local time, tells the two halves of a repeated hour apart. */
    private static ZonedDateTime readZoned(Reading in) {
        in.startArray();
        Instant instant = Instant.ofEpochSecond(in.nextLong(), in.nextLong());
        in.json.nextToken();
        ZoneId zone = ZoneId.of(in.string());
        in.endArray();
        return instant.atZone(zone);
    }
}
