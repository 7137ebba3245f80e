package dev.corral.internal.redis.link;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultTest {
    private static final Address SERVER = new Address("redis", 6379);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            OUTAGE  | BUSY Redis is busy running a script.
            OUTAGE  | @user_script: 20: -OOM command not allowed when used memory > 'maxmemory'.
            OUTAGE  | MISCONF Redis is configured to save RDB snapshots
            OUTAGE  | ERR max number of clients reached
            OUTAGE  | ERR Script attempted to access a non local key in a cluster node
            CUT_OFF | CLUSTERDOWN The cluster is down
            CUT_OFF | ERR Script attempted to execute a command while the cluster is down
            CUT_OFF | @user_script: 20: -NOREPLICAS Not enough good replicas to write.
            DEMOTED | READONLY You can't write against a read only replica.
            DEMOTED | @user_script: 20: -READONLY You can't write against a read only replica.
            MISTAKE | BUSYGROUP Consumer Group name already exists
            MISTAKE | NOPERM No permissions to access the 'app: OOM ' key
            MISTAKE | user_script:20: attempt to compare nil with number
            MISTAKE | WRONGTYPE Operation against a key holding the wrong kind of value
            """)
    void onlyKnownErrorsCountAsOutages(Fault.Kind kind, String error) {
        assertThat(Fault.ofReply(SERVER, "EVAL", error).kind()).isEqualTo(kind);
    }

    @Test
    void argumentsThatRedisEchoesAreLeftOut() {
        Fault fault = Fault.ofReply(SERVER, "AUTH", "ERR unknown command 'AUTH', with args beginning with: 'secret'");

        assertThat(fault.message()).isEqualTo("Redis at redis:6379 refused AUTH: ERR unknown command 'AUTH'.");
    }
}
