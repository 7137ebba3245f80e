package dev.corral.internal.context;

import org.jspecify.annotations.Nullable;
import org.springframework.core.task.TaskDecorator;
import org.springframework.security.authentication.AnonymousAuthenticationToken;
import org.springframework.security.concurrent.DelegatingSecurityContextRunnable;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;

/** Loaded only where Spring Security is present. */
final class SignedInUser {
    private SignedInUser() {}

    /** Null for an anonymous caller too: they all have one name, and would share a key. */
    static @Nullable String name() {
        Authentication user = SecurityContextHolder.getContext().getAuthentication();
        return user == null || !user.isAuthenticated() || user instanceof AnonymousAuthenticationToken
                ? null
                : user.getName();
    }

    static TaskDecorator carrier() {
        return DelegatingSecurityContextRunnable::new;
    }
}
