<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cajetac</groupId>
    <artifactId>cajetac-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>cajetac-stdlib-annotations</artifactId>
  <description>The contract model, its YAML form, and the standard library's contracts.</description>

  <dependencies>
    <dependency>
      <groupId>dev.cajetac</groupId>
      <artifactId>cajetac-frontend</artifactId>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
    </dependency>
  </dependencies>
</project>
