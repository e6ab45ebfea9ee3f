<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>showrunner</groupId>
    <artifactId>showrunner</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>showrunner-reports</artifactId>
  <description>The run journal, findings, verdicts and every output format.</description>

  <dependencies>
    <dependency>
      <groupId>showrunner</groupId>
      <artifactId>showrunner-scenarios</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>showrunner</groupId>
      <artifactId>showrunner-device</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
