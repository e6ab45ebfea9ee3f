<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>showrunner</groupId>
    <artifactId>showrunner</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>showrunner-review</artifactId>
  <description>Triage: the review page, what a verdict teaches the graph, filing.</description>

  <dependencies>
    <dependency>
      <groupId>showrunner</groupId>
      <artifactId>showrunner-reports</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>showrunner</groupId>
      <artifactId>showrunner-knowledge-graph</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>showrunner</groupId>
      <artifactId>showrunner-trackers</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.javalin</groupId>
      <artifactId>javalin</artifactId>
      <version>7.3.0</version>
    </dependency>
    <dependency>
      <groupId>showrunner</groupId>
      <artifactId>showrunner-reports</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <!-- Only orders the build: the tests start the server that this module lays out. -->
    <dependency>
      <groupId>showrunner</groupId>
      <artifactId>showrunner-embedded-neo4j</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>
</project>
