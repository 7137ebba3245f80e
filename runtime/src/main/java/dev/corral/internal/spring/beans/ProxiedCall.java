package dev.corral.internal.spring.beans;

import dev.corral.internal.call.Body;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.ProxyMethodInvocation;
import org.springframework.aop.interceptor.ExposeInvocationInterceptor;

/** A call through a proxy, at one of its method's chains. */
record ProxiedCall(ProxiedMethod method, ProxyMethodInvocation invocation, int depth) implements Body {
    @Nullable
    Object enter(@Nullable Object[] arguments) {
        Object target = method.target();
        return method.chains().get(depth).invoke(target == null ? invocation.getProxy() : target, arguments, this);
    }

    @Override
    public @Nullable Object run(@Nullable Object[] arguments) throws Throwable {
        if (depth + 1 < method.chains().size()) {
            return new ProxiedCall(method, invocation, depth + 1).enter(arguments);
        }
        // A clone, since an invocation proceeds only once.
        // Exposed again, since inner aspects look for it on their thread.
        return ExposeInvocationInterceptor.INSTANCE.invoke(invocation.invocableClone(arguments.clone()));
    }

    @Override
    public boolean movable() {
        return method.movable();
    }

    @Override
    public boolean ownsThread() {
        return method.ownsThread();
    }
}
