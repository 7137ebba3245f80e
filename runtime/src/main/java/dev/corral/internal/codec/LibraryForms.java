package dev.corral.internal.codec;

import dev.corral.internal.codec.TupleForm.Part;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.AbstractMap;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.PageImpl;
import org.springframework.data.domain.PageRequest;
import org.springframework.data.domain.Pageable;
import org.springframework.data.domain.Slice;
import org.springframework.data.domain.SliceImpl;
import org.springframework.data.domain.Sort;
import org.springframework.util.LinkedMultiValueMap;
import org.springframework.util.MultiValueMap;
import org.springframework.util.MultiValueMapAdapter;

/**
 * The JDK's and Spring Data's compound types. They go through public methods, so that their fingerprint does not change
 * with a library's release.
 */
@SuppressWarnings({"unchecked", "rawtypes", "NullAway"}) // Each factory gets back exactly what its parts gave.
final class LibraryForms {
    static final Class<? extends Pageable> UNPAGED = Pageable.unpaged().getClass();

    private static final Map<Class<?>, List<Class<?>>> IMPLEMENTATIONS = Map.of(
            Date.class, List.of(Date.class, java.sql.Date.class, Time.class, Timestamp.class),
            ZoneId.class, List.of(TimeScalars.REGION, ZoneOffset.class),
            MultiValueMap.class, List.of(LinkedMultiValueMap.class, MultiValueMapAdapter.class),
            Page.class, List.of(PageImpl.class),
            Slice.class, List.of(PageImpl.class, SliceImpl.class),
            Pageable.class, List.of(PageRequest.class, UNPAGED));

    private final Function<Declared, Form> forms;

    LibraryForms(Function<Declared, Form> forms) {
        this.forms = forms;
    }

    /** The classes that a slot of this library type may hold, if there is a choice. */
    static @Nullable List<Class<?>> implementationsOf(Class<?> type) {
        return IMPLEMENTATIONS.get(type);
    }

    @Nullable
    Form find(Declared type) {
        Class<?> raw = type.raw();
        if (raw == Optional.class) {
            return new TupleForm<>(
                    Optional.class,
                    List.of(part("get()", type.argument(0), optional -> optional.orElse(null))),
                    parts -> Optional.ofNullable(parts[0]));
        }
        if (raw == Map.Entry.class) {
            return new TupleForm<>(
                    Map.Entry.class,
                    List.of(
                            part("key", type.argument(0), Map.Entry::getKey),
                            part("value", type.argument(1), Map.Entry::getValue)),
                    parts -> new AbstractMap.SimpleEntry<>(parts[0], parts[1]));
        }
        if (raw == PageImpl.class) {
            return this.<PageImpl>chunk(
                    type,
                    part("total", Long.class, PageImpl::getTotalElements),
                    parts -> new PageImpl<>((List) parts[0], (Pageable) parts[1], (Long) parts[2]));
        }
        if (raw == SliceImpl.class) {
            return this.<SliceImpl>chunk(
                    type,
                    part("hasNext", Boolean.class, SliceImpl::hasNext),
                    parts -> new SliceImpl<>((List) parts[0], (Pageable) parts[1], (Boolean) parts[2]));
        }
        return paging(raw);
    }

    private <T extends Slice> Form chunk(Declared type, Part<T> extent, Function<Object[], ?> factory) {
        return new TupleForm<T>(
                (Class<T>) type.raw(),
                List.of(
                        part("content", Declared.of(List.class, type.argument(0)), Slice::getContent),
                        part("pageable", Pageable.class, Slice::getPageable),
                        extent),
                factory);
    }

    private @Nullable Form paging(Class<?> raw) {
        if (raw == PageRequest.class) {
            return new TupleForm<>(
                    PageRequest.class,
                    List.of(
                            part("page", Integer.class, PageRequest::getPageNumber),
                            part("size", Integer.class, PageRequest::getPageSize),
                            part("sort", Sort.class, PageRequest::getSort)),
                    parts -> PageRequest.of((Integer) parts[0], (Integer) parts[1], (Sort) parts[2]));
        }
        if (raw == UNPAGED) {
            return new TupleForm<>(
                    Pageable.class,
                    List.of(part("sort", Sort.class, Pageable::getSort)),
                    parts -> Pageable.unpaged((Sort) parts[0]));
        }
        if (raw == Sort.class) {
            return new TupleForm<>(
                    Sort.class,
                    List.of(part("orders", Declared.of(List.class, Declared.of(Sort.Order.class)), Sort::toList)),
                    parts -> Sort.by((List<Sort.Order>) parts[0]));
        }
        if (raw == Sort.Order.class) {
            return new TupleForm<>(
                    Sort.Order.class,
                    List.of(
                            part("direction", Sort.Direction.class, Sort.Order::getDirection),
                            part("property", String.class, Sort.Order::getProperty),
                            part("ignoreCase", Boolean.class, Sort.Order::isIgnoreCase),
                            part("nullHandling", Sort.NullHandling.class, Sort.Order::getNullHandling)),
                    parts -> new Sort.Order(
                            (Sort.Direction) parts[0], (String) parts[1], (Boolean) parts[2], (Sort.NullHandling)
                                    parts[3]));
        }
        return null;
    }

    private <T> Part<T> part(String name, Class<?> type, Function<T, Object> getter) {
        return part(name, Declared.of(type), getter);
    }

    private <T> Part<T> part(String name, Declared type, Function<T, Object> getter) {
        return new Part<>(name, forms.apply(type), getter);
    }
}
