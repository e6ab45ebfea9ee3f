<?xml version="1.0" encoding="UTF-8"?>
<!-- ONNX Runtime for every platform, without its debug symbols. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>onnxruntime</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <useStrictFiltering>true</useStrictFiltering>
      <includes>
        <include>com.microsoft.onnxruntime:onnxruntime</include>
      </includes>
      <unpack>true</unpack>
      <unpackOptions>
        <excludes>
          <exclude>**/*.pdb</exclude>
          <exclude>**/*.dSYM/**</exclude>
        </excludes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
