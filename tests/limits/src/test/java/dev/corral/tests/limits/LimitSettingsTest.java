package dev.corral.tests.limits;

import static dev.corral.tests.limits.Calls.admitted;
import static dev.corral.tests.limits.Calls.exhaust;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.Corral;
import dev.corral.CorralSetupException;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitSettingsTest {
    private final Corral.Builder builder = Calls.node(Map.of("store", "memory"));
    private final Api api = new Api();

    @Test
    void configurationOverridesTheAnnotation() {
        builder.set("limits.sliding.limit", "3")
                .set("limits.sliding.per", "2d")
                .set("limits.bucket.limit", "4")
                .set("limits.narrow.burst", "5")
                .set("limits.patient.max-wait", "0s");
        try (Corral corral = builder.start()) {
            assertThat(admitted(9, () -> corral.acquire(ApiKeys.slidingLimit("ada"))))
                    .isEqualTo(3);
            assertThat(exhaust(() -> api.sliding("ada"))).isGreaterThan(Duration.ofDays(1));
            assertThat(admitted(9, () -> api.bucket("ada"))).isEqualTo(4);
            assertThat(admitted(9, () -> api.narrow("ada"))).isEqualTo(5);
            assertThat(admitted(9, () -> api.patient("ada"))).isEqualTo(1);
        }
    }

    @Test
    void classesThatDisagreeOnALimitStopStartUp() {
        assertThatThrownBy(() -> builder.set("packages", "dev.corral.tests.clashing")
                        .start()
                        .close())
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContainingAll("'export' has limit = 20", "Batch.export but 10", "Web.export");
    }

    @Test
    void classesWhoseKeysCouldMeetByAccidentStopStartUp() {
        assertThatThrownBy(() -> builder.set("packages", "dev.corral.tests.colliding")
                        .start()
                        .close())
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContainingAll("'lookup'", "ById.find", "ByName.find");
    }

    @ParameterizedTest
    @CsvSource({
        "limits.sliding.limit, 0",
        "limits.sliding.limit, -1",
        "limits.sliding.per, 0s",
        "limits.sliding.per, 10",
        "limits.sliding.max-wait, -PT1S",
        "limits.sliding.when-down, sometimes",
        "limits.sliding.burst, 5",
        "limits.bucket.burst, 0",
        "limits.triple.limit, 2",
        "limits.slidin.limit, 5"
    })
    void aBadOverrideStopsStartUp(String property, String value) {
        assertThatThrownBy(() -> builder.set(property, value).start().close())
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContaining(property);
    }
}
