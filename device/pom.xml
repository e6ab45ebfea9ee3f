<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>showrunner</groupId>
    <artifactId>showrunner</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>showrunner-device</artifactId>
  <description>Devices, screens and actions: the adb, Appium and embedded back ends.</description>

  <dependencies>
    <dependency>
      <groupId>showrunner</groupId>
      <artifactId>showrunner-vision</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>showrunner</groupId>
      <artifactId>showrunner-embedded-protocol</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
