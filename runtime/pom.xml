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

  <artifactId>cajetac-runtime</artifactId>
  <description>The C runtime and the Cajeta core library, shipped as source.</description>

  <dependencies>
    <dependency>
      <groupId>dev.cajetac</groupId>
      <artifactId>cajetac-frontend</artifactId>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/c</directory>
        <targetPath>dev/cajetac/runtime/c</targetPath>
      </resource>
      <resource>
        <directory>src/main/cajeta</directory>
        <targetPath>dev/cajetac/runtime/core</targetPath>
      </resource>
    </resources>
  </build>
</project>
