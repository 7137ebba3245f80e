package dev.corral.internal.context;

import dev.corral.CorralException;
import dev.corral.internal.call.CallerContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;
import org.springframework.context.i18n.LocaleContext;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.core.task.TaskDecorator;
import org.springframework.util.ClassUtils;

/** The caller as Spring's thread-local holders report it. */
public final class ThreadContext implements CallerContext {
    private static final boolean SECURITY = present("org.springframework.security.core.context.SecurityContextHolder");
    private static final boolean SERVLET = present("org.springframework.web.context.request.RequestContextHolder")
            && present("jakarta.servlet.http.HttpServletRequest");
    private static final List<TaskDecorator> HOLDERS = holders();
    // A decorator captures when it wraps a task, which is before Corral knows the work. So the task looks here.
    private static final ThreadLocal<Runnable> WORK = new ThreadLocal<>();

    private final Supplier<List<TaskDecorator>> decorators;

    /** Takes the application's decorators, outermost first. */
    public ThreadContext(Supplier<List<TaskDecorator>> decorators) {
        this.decorators = decorators;
    }

    @Override
    public String principal() {
        String name = SECURITY ? SignedInUser.name() : null;
        return required(name == null && SERVLET ? ServletCaller.name() : name, "principal", "a signed-in user");
    }

    @Override
    public String clientIp() {
        return required(SERVLET ? ServletCaller.address() : null, "clientIp", "a servlet request");
    }

    @Override
    public Locale locale() {
        LocaleContext context = LocaleContextHolder.getLocaleContext();
        return required(context == null ? null : context.getLocale(), "locale", "a locale in LocaleContextHolder");
    }

    @Override
    public Executor forTask() {
        return capture(List.of());
    }

    @Override
    public Executor forFuture() {
        return capture(HOLDERS);
    }

    private Executor capture(List<TaskDecorator> holders) {
        Runnable captured =
                decorate(holders, decorate(decorators.get(), () -> WORK.get().run()));
        return work -> Holder.runWith(WORK::get, WORK::set, work, captured);
    }

    private static Runnable decorate(List<TaskDecorator> outermostFirst, Runnable task) {
        Runnable decorated = task;
        for (int i = outermostFirst.size() - 1; i >= 0; i--) {
            decorated = outermostFirst.get(i).decorate(decorated);
        }
        return decorated;
    }

    private static List<TaskDecorator> holders() {
        List<TaskDecorator> holders = new ArrayList<>();
        holders.add(Holder.carrying(LocaleContextHolder::getLocaleContext, LocaleContextHolder::setLocaleContext));
        holders.add(Holder.carrying(MDC::getCopyOfContextMap, entries -> {
            if (entries == null) {
                MDC.clear();
            } else {
                MDC.setContextMap(entries);
            }
        }));
        if (SECURITY) {
            holders.add(SignedInUser.carrier());
        }
        if (SERVLET) {
            holders.add(ServletCaller.carrier());
        }
        return List.copyOf(holders);
    }

    private static <T> T required(@Nullable T value, String placeholder, String source) {
        if (value == null || "".equals(value)) {
            throw new CorralException("A key uses {@" + placeholder + "}, but this call has none. Make the call with "
                    + source + ", or pass the value as a parameter.");
        }
        return value;
    }

    private static boolean present(String name) {
        return ClassUtils.isPresent(name, ThreadContext.class.getClassLoader());
    }
}
