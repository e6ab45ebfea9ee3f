<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>showrunner</groupId>
    <artifactId>showrunner</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>showrunner-embedded-android</artifactId>
  <description>The child process that runs an APK on the Android framework.</description>

  <dependencies>
    <dependency>
      <groupId>showrunner</groupId>
      <artifactId>showrunner-embedded-protocol</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- These two are pinned to each other: the code here uses the internals of both. -->
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>robolectric</artifactId>
      <version>4.18.1</version>
      <!-- Its test runner is not used. -->
      <exclusions>
        <exclusion>
          <groupId>androidx.test.espresso</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>androidx.test</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>com.google.testparameterinjector</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.conscrypt</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.yaml</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>android-all-instrumented</artifactId>
      <version>15-robolectric-14663667-2-i7</version>
    </dependency>
    <dependency>
      <groupId>de.femtopedia.dex2jar</groupId>
      <artifactId>dex-translator</artifactId>
      <version>2.4.38</version>
    </dependency>
    <!-- The version that Android gives to apps as org.apache.http.legacy. -->
    <dependency>
      <groupId>org.apache.httpcomponents</groupId>
      <artifactId>httpclient</artifactId>
      <version>4.0.1</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <outputDirectory>${showrunner.home}/embedded/android</outputDirectory>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>lay-out</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeArtifactIds>nativeruntime-dist-compat</excludeArtifactIds>
              <outputDirectory>${showrunner.home}/embedded/android</outputDirectory>
            </configuration>
          </execution>
          <!-- Of that jar, Android 15 uses only the fonts that fonts.xml lists. -->
          <execution>
            <id>fonts</id>
            <phase>package</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <includeArtifactIds>nativeruntime-dist-compat</includeArtifactIds>
              <includes>fonts/*.xml,fonts/*.?tf,fonts/NotoSansCJK-Regular.ttc</includes>
              <excludes>fonts/Lato*,fonts/Nanum*,fonts/DroidSansFallback*</excludes>
              <markersDirectory>${showrunner.home}/unpacked</markersDirectory>
              <outputDirectory>${showrunner.home}/embedded/android</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>license-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
