<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.corral</groupId>
    <artifactId>corral-tests</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>corral-tests-queue</artifactId>
  <name>Corral tests: queue</name>
  <description>Write-behind and the outbox.</description>
</project>
