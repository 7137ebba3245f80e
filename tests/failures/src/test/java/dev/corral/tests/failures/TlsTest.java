package dev.corral.tests.failures;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.corral.CorralSetupException;
import dev.corral.testkit.Await;
import dev.corral.testkit.Ports;
import dev.corral.testkit.RedisServer;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each server also has a plain port, which only the test uses. */
class TlsTest extends Scenario {
    private static Certificate certificate;

    private final int port = Ports.free();

    @BeforeAll
    static void createCertificate(@TempDir Path directory) throws Exception {
        certificate = Certificate.create(directory);
    }

    @Test
    void aBootBundleGivesMutualTls() {
        server(port, "--tls-auth-clients", "yes");

        Shop bean = boot(
                        Shop.class,
                        "spring.data.redis.host=127.0.0.1",
                        "spring.data.redis.port=" + port,
                        "spring.data.redis.ssl.bundle=redis",
                        "spring.ssl.bundle.pem.redis.keystore.certificate="
                                + certificate.pem().toUri(),
                        "spring.ssl.bundle.pem.redis.keystore.private-key="
                                + certificate.key().toUri(),
                        "spring.ssl.bundle.pem.redis.truststore.certificate="
                                + certificate.pem().toUri())
                .getBean(Shop.class);

        EveryFeature.works(bean, "tea");
    }

    @Test
    void anUntrustedCertificateStopsStartUp() {
        server(port);

        assertThatThrownBy(() -> start("rediss://127.0.0.1:" + port))
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContaining("certificate that fails verification");
    }

    @Test
    void aTrustedCertificateForAnotherNameStopsStartUp() {
        server(port);
        trustInThisJvm();

        assertThatThrownBy(() -> start("rediss://localhost:" + port))
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContaining("localhost");
    }

    @Test
    void aMissingClientCertificateStopsStartUp() {
        server(port, "--tls-auth-clients", "yes");
        trustInThisJvm();

        assertThatThrownBy(() -> start("rediss://127.0.0.1:" + port))
                .isInstanceOf(CorralSetupException.class)
                .hasMessageContaining("client certificate");
    }

    @Test
    void sentinelAndItsPrimaryAreReachedOverTlsEachWithItsOwnLogin() {
        int sentinelPort = Ports.free();
        server(port, "--requirepass", "data");
        RedisServer sentinel = server(
                sentinelPort,
                ("--requirepass watch --tls-replication yes --sentinel monitor main 127.0.0.1 " + port
                                + " 1 --sentinel auth-pass main data")
                        .split(" "));
        sentinel.command("ACL", "SETUSER", "shop", "on", ">look", "+sentinel|get-master-addr-by-name");
        trustInThisJvm();

        start("rediss-sentinel://:data@127.0.0.1:" + sentinelPort + "?sentinelLogin=shop:look#main");

        EveryFeature.works(shop, "tea");
    }

    @Test
    void aClusterIsReachedOverTls() {
        RedisServer node = server(port, "--cluster-enabled", "yes", "--tls-cluster", "yes");
        node.command(Stream.concat(
                        Stream.of("CLUSTER", "ADDSLOTS"),
                        IntStream.range(0, 16_384).boxed())
                .toArray());
        Await.until("the cluster is up", () -> node.text("CLUSTER", "INFO").contains("cluster_state:ok"));
        trustInThisJvm();

        start("rediss-cluster://127.0.0.1:" + port);

        EveryFeature.works(shop, "tea");
    }

    private RedisServer server(int tlsPort, String... more) {
        Stream<Object> tls = Stream.of(
                "--tls-port", tlsPort,
                "--tls-cert-file", certificate.pem(),
                "--tls-key-file", certificate.key(),
                "--tls-ca-cert-file", certificate.pem(),
                "--tls-auth-clients", "no");
        return own(RedisServer.start(
                Stream.concat(tls.map(String::valueOf), Stream.of(more)).toArray(String[]::new)));
    }

    private void trustInThisJvm() {
        setUntilTheEnd("javax.net.ssl.trustStore", certificate.store().toString());
        setUntilTheEnd("javax.net.ssl.trustStorePassword", Certificate.PASSWORD);
    }

    private void setUntilTheEnd(String property, String value) {
        String earlier = System.setProperty(property, value);
        own(() -> System.getProperties().compute(property, (name, current) -> earlier));
    }
}
