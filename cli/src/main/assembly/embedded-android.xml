<?xml version="1.0" encoding="UTF-8"?>
<!-- The embedded Android, unpacked over the main archive. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>embedded-android</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>
  <baseDirectory>showrunner-${project.version}</baseDirectory>
  <fileSets>
    <fileSet>
      <directory>${showrunner.home}/embedded/android</directory>
      <outputDirectory>embedded/android</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>${project.basedir}/../target/licences</directory>
      <outputDirectory>licences</outputDirectory>
      <includes>
        <include>showrunner-embedded-android.txt</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>
