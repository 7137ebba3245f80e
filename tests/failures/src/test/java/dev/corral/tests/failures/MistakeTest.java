package dev.corral.tests.failures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.CorralException;
import dev.corral.CorralSetupException;
import dev.corral.testkit.RedisServer;
import dev.corral.testkit.Relay;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.system.CapturedOutput;

/** A mistake is never taken for an outage, in which {@link Shop#logIn} would admit everyone. */
class MistakeTest extends Scenario {
    private final RedisServer redis = own(RedisServer.start());

    @Test
    void aWrongPasswordStopsStartUpAndAppearsNowhere(CapturedOutput log) {
        redis.command("CONFIG", "SET", "requirepass", "right");

        assertThatThrownBy(() -> start("redis://:hunter2@" + redis.address()))
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContaining("WRONGPASS")
                .hasMessageNotContaining("hunter2");
        assertThat(log).doesNotContain("hunter2");
    }

    @Test
    void aPasswordThatIsRevokedFailsCalls() {
        redis.command("ACL", "SETUSER", "shop", "on", ">old", "~*", "&*", "+@all");
        start("redis://shop:old@" + redis.address());

        redis.command("ACL", "DELUSER", "shop");

        assertCallsFailWith("WRONGPASS");
    }

    @Test
    void aDeniedCommandFailsCalls() {
        start(redis.uri());

        redis.command("ACL", "SETUSER", "default", "-set");

        assertCallsFailWith("Grant this user");
    }

    @Test
    void aScriptErrorFailsCalls() {
        Relay relay = own(Relay.to(redis));
        start(relay.uri());

        relay.refuseWith("ERR user_script:1: attempt to index a nil value", "EVAL", "EVALSHA");

        assertCallsFailWith("attempt to index");
    }

    private void assertCallsFailWith(String text) {
        assertThatThrownBy(() -> shop.price("tea"))
                .isExactlyInstanceOf(CorralException.class)
                .hasMessageContaining(text);
        assertThatThrownBy(() -> shop.logIn("ann"))
                .isExactlyInstanceOf(CorralException.class)
                .hasMessageContaining(text);
        assertThatThrownBy(() -> shop.locked("tea", NOTHING))
                .isExactlyInstanceOf(CorralException.class)
                .hasMessageContaining(text);
    }
}
