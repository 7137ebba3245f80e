package dev.corral;

import org.jspecify.annotations.Nullable;

/** A mistake in the build, the configuration or the declarations. Retrying does not help. */
public final class CorralSetupException extends CorralException {
    private static final long serialVersionUID = 1L;

    private final String problem;
    private final String fix;

    public CorralSetupException(String problem, String fix) {
        this(problem, fix, null);
    }

    public CorralSetupException(String problem, String fix, @Nullable Throwable cause) {
        super(problem + " " + fix, cause);
        this.problem = problem;
        this.fix = fix;
    }

    /** What is wrong. */
    public String problem() {
        return problem;
    }

    /** What to change. */
    public String fix() {
        return fix;
    }
}
