package dev.corral.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.UncheckedIOException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RelayTest {
    private final RedisServer redis = RedisServer.shared();

    @AutoClose
    private final Relay relay = Relay.to(redis);

    @AutoClose
    private final RedisConnection client = new RedisConnection(relay.port());

    @Test
    void aRefusedCommandDoesNotRun() {
        relay.refuse("set");

        assertThatThrownBy(() -> client.call("SET", "refused", 1)).hasMessageContaining("NOPERM");
        assertThat(client.call("EXISTS", "refused")).isEqualTo(0L);
    }

    @Test
    void aHeldReplyArrivesAfterHealing() {
        relay.holdReplies();
        client.send("INCR", "held");
        Await.until("the command has run", () -> redis.number("EXISTS", "held") == 1);

        relay.heal();

        assertThat(client.read()).isEqualTo(1L);
    }

    @Test
    void cuttingSubscribersSparesOtherConnections() {
        try (RedisConnection subscriber = new RedisConnection(relay.port())) {
            subscriber.call("SUBSCRIBE", "news");

            relay.cutSubscribers();

            assertThatThrownBy(subscriber::read).isInstanceOf(UncheckedIOException.class);
            assertThat(client.call("EXISTS", "nothing")).isEqualTo(0L);
        }
    }
}
