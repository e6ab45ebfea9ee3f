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

  <artifactId>showrunner-embedded-demo-app</artifactId>
  <description>A podcast player with seeded bugs, built into APKs.</description>

  <properties>
    <!-- Switches from bugs.json, with commas between them, also build custom.apk with those bugs alone. -->
    <demo.bugs>none</demo.bugs>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.jakewharton.android.repackaged</groupId>
      <artifactId>dalvik-dx</artifactId>
      <version>9.0.0_r3</version>
    </dependency>
    <dependency>
      <groupId>com.android.tools.build</groupId>
      <artifactId>apksig</artifactId>
      <version>2.3.0</version>
    </dependency>
    <!-- Only for the aapt2 programs and the framework resources inside it. -->
    <dependency>
      <groupId>org.apktool</groupId>
      <artifactId>apktool-lib</artifactId>
      <version>3.0.3</version>
      <scope>runtime</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- What apps are compiled against: the jar that the embedded device needs anyway. -->
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>android-all-instrumented</artifactId>
      <version>15-robolectric-14663667-2-i7</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>apks</id>
            <phase>process-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>showrunner.apk.DemoApks</mainClass>
              <arguments>
                <argument>${project.basedir}/src/app</argument>
                <argument>${project.build.directory}/apk</argument>
                <argument>${showrunner.home}/demo</argument>
                <argument>${demo.bugs}</argument>
              </arguments>
            </configuration>
          </execution>
          <!-- The app with which doctor tries a phone. -->
          <execution>
            <id>self-test</id>
            <phase>process-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>showrunner.apk.ApkBuilder</mainClass>
              <arguments>
                <argument>${project.basedir}/src/self-test</argument>
                <argument>${project.build.directory}/self-test</argument>
                <argument>${showrunner.home}/demo/self-test.apk</argument>
              </arguments>
            </configuration>
          </execution>
          <!-- The app that the embedded device's tests drive. It is not installed. -->
          <execution>
            <id>probe</id>
            <phase>process-test-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>showrunner.apk.ApkBuilder</mainClass>
              <arguments>
                <argument>${project.basedir}/src/probe</argument>
                <argument>${project.build.directory}/probe</argument>
                <argument>${project.build.directory}/probe.apk</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>demo-files</id>
            <phase>process-resources</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <outputDirectory>${showrunner.home}/demo</outputDirectory>
              <resources>
                <resource>
                  <directory>${project.basedir}</directory>
                  <includes>
                    <include>bugs.json</include>
                    <include>tracker.json</include>
                  </includes>
                </resource>
                <resource>
                  <directory>${maven.multiModuleProjectDirectory}/scenarios/examples</directory>
                  <targetPath>scenarios</targetPath>
                  <includes>
                    <include>*.md</include>
                  </includes>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
