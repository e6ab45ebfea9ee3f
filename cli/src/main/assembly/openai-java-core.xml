<?xml version="1.0" encoding="UTF-8"?>
<!-- The OpenAI SDK without the large APIs that Chat Completions does not touch. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>openai-java-core</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <dependencySets>
    <dependencySet>
      <useProjectArtifact>false</useProjectArtifact>
      <useStrictFiltering>true</useStrictFiltering>
      <includes>
        <include>com.openai:openai-java-core</include>
      </includes>
      <unpack>true</unpack>
      <unpackOptions>
        <excludes>
          <exclude>com/openai/models/admin/**</exclude>
          <exclude>com/openai/models/beta/**</exclude>
          <exclude>com/openai/models/evals/**</exclude>
          <exclude>com/openai/models/finetuning/**</exclude>
          <exclude>com/openai/models/live/**</exclude>
          <exclude>com/openai/models/realtime/**</exclude>
          <exclude>com/openai/models/webhooks/**</exclude>
          <exclude>com/openai/services/*/admin/**</exclude>
          <exclude>com/openai/services/*/beta/**</exclude>
        </excludes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
