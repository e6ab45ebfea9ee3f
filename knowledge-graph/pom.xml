<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>showrunner</groupId>
    <artifactId>showrunner</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>showrunner-knowledge-graph</artifactId>
  <description>Builds, stores, indexes and queries the scenario graph and the app map.</description>

  <dependencies>
    <dependency>
      <groupId>showrunner</groupId>
      <artifactId>showrunner-scenarios</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>showrunner</groupId>
      <artifactId>showrunner-prompts</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>showrunner</groupId>
      <artifactId>showrunner-trackers</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>showrunner</groupId>
      <artifactId>showrunner-device</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.neo4j.driver</groupId>
      <artifactId>neo4j-java-driver</artifactId>
      <version>5.28.15</version>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-core</artifactId>
      <version>9.11.1</version>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-analysis-common</artifactId>
      <version>9.11.1</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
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
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
    <dependency>
      <groupId>org.wiremock</groupId>
      <artifactId>wiremock-standalone</artifactId>
    </dependency>
  </dependencies>
</project>
