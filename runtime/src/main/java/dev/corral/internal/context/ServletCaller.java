package dev.corral.internal.context;

import jakarta.servlet.http.HttpServletRequest;
import java.security.Principal;
import org.jspecify.annotations.Nullable;
import org.springframework.core.task.TaskDecorator;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;

/** Loaded only where Spring's servlet support is present. */
final class ServletCaller {
    private ServletCaller() {}

    static @Nullable String name() {
        HttpServletRequest request = request();
        Principal user = request == null ? null : request.getUserPrincipal();
        return user == null ? null : user.getName();
    }

    /** Never a header: only the server knows which proxies to believe. */
    static @Nullable String address() {
        HttpServletRequest request = request();
        return request == null ? null : request.getRemoteAddr();
    }

    static TaskDecorator carrier() {
        return Holder.carrying(RequestContextHolder::getRequestAttributes, RequestContextHolder::setRequestAttributes);
    }

    private static @Nullable HttpServletRequest request() {
        return RequestContextHolder.getRequestAttributes() instanceof ServletRequestAttributes current
                ? current.getRequest()
                : null;
    }
}
