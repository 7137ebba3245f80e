package dev.corral.internal.spring.web;

import dev.corral.internal.tx.RequestStart;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import java.io.IOException;
import org.springframework.core.Ordered;

/** Notes when a request begins, which bounds the age of what an open-in-view session has read. */
final class RequestStartFilter implements Filter, Ordered {
    @Override
    public void doFilter(ServletRequest request, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        Runnable end = RequestStart.mark();
        try {
            chain.doFilter(request, response);
        } finally {
            end.run();
        }
    }

    @Override
    public int getOrder() {
        return HIGHEST_PRECEDENCE;
    }
}
