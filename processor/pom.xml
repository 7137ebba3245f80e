<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.corral</groupId>
    <artifactId>corral-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>corral-processor</artifactId>
  <name>Corral processor</name>
  <description>Checks annotations at compile time and generates key builders.</description>

  <dependencies>
    <dependency>
      <groupId>dev.corral</groupId>
      <artifactId>corral-annotations</artifactId>
    </dependency>
  </dependencies>
</project>
