<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.corral</groupId>
    <artifactId>corral-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>corral-tests</artifactId>
  <name>Corral tests</name>
  <description>Tests that use Corral as an application does: processed, woven, on a real Redis. Not published.</description>
  <packaging>pom</packaging>

  <modules>
    <module>values</module>
    <module>cache</module>
    <module>locks</module>
    <module>limits</module>
    <module>queue</module>
    <module>spring</module>
    <module>failures</module>
    <module>docs</module>
    <module>consumers</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.corral</groupId>
      <artifactId>corral-runtime</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.corral</groupId>
      <artifactId>corral-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.corral</groupId>
      <artifactId>corral-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.corral</groupId>
      <artifactId>corral-agent</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <configuration>
            <annotationProcessorPaths combine.children="append">
              <path>
                <groupId>dev.corral</groupId>
                <artifactId>corral-processor</artifactId>
                <version>${project.version}</version>
              </path>
            </annotationProcessorPaths>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <configuration>
            <argLine>${test.jvm} "-javaagent:${corral.agent}"</argLine>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <configuration>
            <skipIfEmpty>true</skipIfEmpty>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
