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
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>index-types</id>
            <!-- Runs after the compiler in its phase, so that `mvn compile` is enough. -->
            <phase>compile</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.executable}</executable>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-XX:+UseSerialGC</argument>
                <argument>-classpath</argument>
                <classpath/>
                <argument>dev.cajetac.runtime.TypeIndex</argument>
                <argument>${project.basedir}/src/main/cajeta</argument>
                <argument>${project.build.outputDirectory}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
