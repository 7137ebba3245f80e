package dev.corral.internal.spring.web;

import dev.corral.LockUnavailableException;
import dev.corral.OriginOverloadedException;
import dev.corral.QueueFullException;
import dev.corral.RateLimitExceededException;
import dev.corral.RedisUnavailableException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.springframework.core.Ordered;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.servlet.HandlerExceptionResolver;
import org.springframework.web.servlet.ModelAndView;

/**
 * Gives a refused call its status, if none of the application's handlers took it. No name or key reaches the client.
 */
final class RefusalResolver implements HandlerExceptionResolver, Ordered {
    @Override
    public @Nullable ModelAndView resolveException(
            HttpServletRequest request, HttpServletResponse response, @Nullable Object handler, Exception exception) {
        boolean wrapped = exception instanceof CompletionException || exception instanceof ExecutionException;
        Throwable failure = wrapped ? exception.getCause() : exception;
        HttpStatus status = statusOf(failure);
        if (status == null || response.isCommitted()) {
            return null;
        }
        if (failure instanceof RateLimitExceededException refusal) {
            // Rounded up, so that a client that waits this long is admitted.
            long seconds = refusal.retryAfter().plusNanos(999_999_999).toSeconds();
            response.setHeader(HttpHeaders.RETRY_AFTER, Long.toString(Math.max(1, seconds)));
        }
        try {
            response.sendError(status.value(), status.getReasonPhrase());
            return new ModelAndView();
        } catch (IOException clientGone) {
            return null;
        }
    }

    @Override
    public int getOrder() {
        return LOWEST_PRECEDENCE;
    }

    private static @Nullable HttpStatus statusOf(@Nullable Throwable failure) {
        if (failure instanceof RateLimitExceededException) {
            return HttpStatus.TOO_MANY_REQUESTS;
        }
        if (failure instanceof LockUnavailableException) {
            return failure.getCause() == null ? HttpStatus.CONFLICT : HttpStatus.SERVICE_UNAVAILABLE;
        }
        return failure instanceof OriginOverloadedException
                        || failure instanceof QueueFullException
                        || failure instanceof RedisUnavailableException
                ? HttpStatus.SERVICE_UNAVAILABLE
                : null;
    }
}
