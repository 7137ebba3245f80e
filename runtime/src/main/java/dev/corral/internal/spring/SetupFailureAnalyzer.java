package dev.corral.internal.spring;

import dev.corral.CorralSetupException;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;

/** Shows a start-up stop as its problem and its fix, without a stack trace. */
@Order(Ordered.HIGHEST_PRECEDENCE)
final class SetupFailureAnalyzer extends AbstractFailureAnalyzer<CorralSetupException> {
    @Override
    protected FailureAnalysis analyze(Throwable failure, CorralSetupException stop) {
        return new FailureAnalysis(stop.problem(), stop.fix(), stop);
    }
}
