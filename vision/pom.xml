<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>showrunner</groupId>
    <artifactId>showrunner</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>showrunner-vision</artifactId>
  <description>Plain images and boxes: similarity, keyframes, display issues.</description>

  <dependencies>
    <dependency>
      <groupId>com.microsoft.onnxruntime</groupId>
      <artifactId>onnxruntime</artifactId>
      <version>1.20.0</version>
    </dependency>
    <!-- The JDK's own reader refuses CMYK. -->
    <dependency>
      <groupId>com.twelvemonkeys.imageio</groupId>
      <artifactId>imageio-jpeg</artifactId>
      <version>3.15.0</version>
    </dependency>
    <!-- For its corner detector, which needs none of its geometry or solvers. -->
    <dependency>
      <groupId>org.boofcv</groupId>
      <artifactId>boofcv-feature</artifactId>
      <version>1.1.7</version>
      <exclusions>
        <exclusion>
          <groupId>org.boofcv</groupId>
          <artifactId>boofcv-geo</artifactId>
        </exclusion>
        <exclusion>
          <groupId>net.sf.trove4j</groupId>
          <artifactId>trove4j</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.ejml</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-core</artifactId>
      <version>0.43.1</version>
    </dependency>
    <dependency>
      <groupId>org.jcodec</groupId>
      <artifactId>jcodec</artifactId>
      <version>0.2.5</version>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
  </dependencies>
</project>
