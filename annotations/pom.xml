<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.corral</groupId>
    <artifactId>corral-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>corral-annotations</artifactId>
  <name>Corral annotations</name>
  <description>The annotations, and the types that generated code needs.</description>
</project>
