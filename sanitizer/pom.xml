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

  <artifactId>cajetac-sanitizer</artifactId>
  <description>Ownership IR to checked native code.</description>

  <dependencies>
    <dependency>
      <groupId>dev.cajetac</groupId>
      <artifactId>cajetac-frontend</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cajetac</groupId>
      <artifactId>cajetac-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>llvm</artifactId>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>javacpp</artifactId>
    </dependency>
    <dependency>
      <groupId>com.dynatrace.hash4j</groupId>
      <artifactId>hash4j</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <!-- LLVM's native code is 150 MB. A build without tests, such as the launcher's, leaves it out. -->
    <profile>
      <id>llvm-for-tests</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.bytedeco</groupId>
          <artifactId>llvm</artifactId>
          <classifier>${native.platform}</classifier>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.bytedeco</groupId>
          <artifactId>javacpp</artifactId>
          <classifier>${native.platform}</classifier>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
