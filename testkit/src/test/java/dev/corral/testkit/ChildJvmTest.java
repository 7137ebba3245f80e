package dev.corral.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class ChildJvmTest {
    /** Starts a child of its own, which would live on if nothing killed it. */
    static final class Parent {
        public static void main(String[] arguments) {
            if (arguments.length == 0) {
                ChildJvm child = ChildJvm.of(Parent.class).withoutAgent().start("child");
                System.out.println("child " + child.awaitLine("pid"));
            } else {
                System.out.println("pid " + ProcessHandle.current().pid());
            }
            Await.pause(Duration.ofMinutes(5));
        }
    }

    @Test
    void aChildDiesWithAParentThatIsKilled() {
        try (ChildJvm parent = ChildJvm.of(Parent.class).withoutAgent().start()) {
            ProcessHandle child =
                    ProcessHandle.of(Long.parseLong(parent.awaitLine("child"))).orElseThrow();
            assertThat(child.info().command()).isPresent();

            parent.kill();

            // A dead process that nobody has reaped yet still counts as alive, but it has no program.
            Await.until("the child is dead", () -> child.info().command().isEmpty());
        }
    }

    @Test
    void aChildThatExitsEarlyFailsTheWaitWithItsOutput() {
        try (ChildJvm child = ChildJvm.of("no.Such").withoutAgent().start()) {
            assertThatThrownBy(child::readLine).hasMessageContainingAll("exited with 1", "no.Such");
        }
    }
}
