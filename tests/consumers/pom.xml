<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.corral</groupId>
    <artifactId>corral-tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>corral-tests-consumers</artifactId>
  <name>Corral tests: consumers</name>
  <description>Projects that are built from the published jars, with the manual's own snippets.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <consumers.version>${project.version}</consumers.version>
            <consumers.boot>${spring-boot.version}</consumers.boot>
            <consumers.maven>${maven.home}/bin/mvn</consumers.maven>
            <consumers.repository>${settings.localRepository}</consumers.repository>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
