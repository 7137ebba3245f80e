package dev.corral.tests.consumers;

/** The parts of a consumer's POM that have nothing to do with Corral. */
final class Poms {
    static final String BOOT_4 = System.getProperty("consumers.boot");
    static final String BOOT_3 = "3.5.16";

    private static final String POM = """
            <project xmlns="http://maven.apache.org/POM/4.0.0">
              <modelVersion>4.0.0</modelVersion>
              %s
              <groupId>shop</groupId>
              <artifactId>app</artifactId>
              <version>1</version>
              <properties>
                <maven.compiler.release>17</maven.compiler.release>
                <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
              </properties>
              <dependencies>%s</dependencies>
              <build>
                <finalName>app</finalName>
                %s
                <plugins>%s</plugins>
              </build>
            </project>
            """;

    private Poms() {}

    static String boot(String version, String dependencies, String plugins) {
        String parent = """
                <parent>
                  <groupId>org.springframework.boot</groupId>
                  <artifactId>spring-boot-starter-parent</artifactId>
                  <version>%s</version>
                  <relativePath/>
                </parent>
                """.formatted(version);
        String fatJar = """
                <plugin>
                  <groupId>org.springframework.boot</groupId>
                  <artifactId>spring-boot-maven-plugin</artifactId>
                </plugin>
                """;
        return POM.formatted(parent, starter("") + dependencies, "", plugins + fatJar);
    }

    static String plain(String dependencies, String plugins) {
        // Maven 3.8's own choice of compiler plugin predates processor paths.
        String versions = """
                <pluginManagement>
                  <plugins>
                    <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
                    <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.14.1</version></plugin>
                    <plugin><artifactId>maven-dependency-plugin</artifactId><version>3.11.0</version></plugin>
                  </plugins>
                </pluginManagement>
                """;
        return POM.formatted("", dependencies, versions, plugins);
    }

    static String starter(String suffix) {
        return dependency("org.springframework.boot", "spring-boot-starter" + suffix, "");
    }

    static String dependency(String group, String artifact, String more) {
        return "<dependency><groupId>%s</groupId><artifactId>%s</artifactId>%s</dependency>"
                .formatted(group, artifact, more);
    }
}
