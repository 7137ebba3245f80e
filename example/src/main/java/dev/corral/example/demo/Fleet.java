package dev.corral.example.demo;

import dev.corral.example.shop.Shop;
import dev.corral.testkit.ChildJvm;
import dev.corral.testkit.Ports;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Three JVMs of the shop on a fresh database, and a client for them. */
final class Fleet implements AutoCloseable {
    static final int SIZE = 3;

    private final Database database = new Database();
    private final List<Integer> ports = Stream.generate(Ports::free).limit(SIZE).toList();
    private final List<ChildJvm> jvms;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private Fleet(ChildJvm.Builder shop, Map<String, String> properties) {
        shop.classPath(shopClassPath()).property("logging.pattern.console", "%message%n");
        database.properties().forEach(shop::property);
        properties.forEach(shop::property);
        jvms = ports.stream().map(port -> shop.start("--server.port=" + port)).toList();
        jvms.forEach(jvm -> jvm.awaitLine("Started Shop", Duration.ofMinutes(5)));
    }

    static Fleet withCorral(Map<String, String> properties) {
        return new Fleet(ChildJvm.of(Shop.class), properties);
    }

    static Fleet withoutCorral(Map<String, String> properties) {
        return new Fleet(ChildJvm.of(ShopWithoutCorral.class).withoutAgent(), properties);
    }

    Database database() {
        return database;
    }

    /**
     * Sends a request such as {@code "GET /products/7"}.
     *
     * @param caller any number; callers are spread evenly over the JVMs
     */
    CompletableFuture<HttpResponse<String>> send(int caller, String request) {
        String[] words = request.split(" ", 2);
        URI uri = URI.create("http://" + Ports.HOST + ":" + ports.get(caller % SIZE) + words[1]);
        return http.sendAsync(
                HttpRequest.newBuilder(uri)
                        .method(words[0], HttpRequest.BodyPublishers.noBody())
                        .timeout(Duration.ofMinutes(1))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    /** Sends a request that must succeed, and returns the answer's body. */
    String call(int caller, String request) {
        HttpResponse<String> response = send(caller, request).join();
        expect(response, List.of(200));
        return response.body();
    }

    /**
     * Sends one request from many callers at once, and returns how many were answered 200.
     *
     * @param statuses every answer must have one of these
     */
    int burst(int callers, String request, Integer... statuses) {
        List<HttpResponse<String>> responses =
                IntStream.range(0, callers).mapToObj(caller -> send(caller, request)).toList().stream()
                        .map(CompletableFuture::join)
                        .toList();
        responses.forEach(response -> expect(response, List.of(statuses)));
        return (int) responses.stream()
                .filter(response -> response.statusCode() == 200)
                .count();
    }

    void kill(int jvm) {
        jvms.get(jvm).kill();
    }

    /** What the JVMs have logged, for a run that went wrong. */
    String logs() {
        return String.join("\n", jvms.stream().map(ChildJvm::output).toList());
    }

    private static void expect(HttpResponse<String> response, List<Integer> statuses) {
        if (!statuses.contains(response.statusCode())) {
            throw new IllegalStateException("Unexpected answer " + response + ": " + response.body());
        }
    }

    /** The shop's real class path, without the demo's and the tests' libraries. */
    private static String shopClassPath() {
        Path target = Path.of(System.getProperty("testkit.root", "."), "example", "target");
        try {
            return target.resolve("classes") + File.pathSeparator + Files.readString(target.resolve("shop.classpath"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        jvms.forEach(ChildJvm::close);
        database.close();
    }
}
