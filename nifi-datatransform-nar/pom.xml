<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.datatransform</groupId>
    <artifactId>nifi-datatransform</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>nifi-datatransform-nar</artifactId>
  <packaging>nar</packaging>

  <dependencies>
    <dependency>
      <groupId>io.datatransform</groupId>
      <artifactId>nifi-datatransform-viewer</artifactId>
      <version>${project.version}</version>
      <type>war</type>
    </dependency>
    <dependency>
      <groupId>io.datatransform</groupId>
      <artifactId>nifi-datatransform-processors</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.datatransform</groupId>
      <artifactId>nifi-datatransform-editor</artifactId>
      <version>${project.version}</version>
      <type>war</type>
    </dependency>
    <dependency>
      <!-- This parent holds no Jackson or Avro, so the bundled ones are used; nifi-standard-shared-nar would shadow them. -->
      <groupId>org.apache.nifi</groupId>
      <artifactId>nifi-standard-services-api-nar</artifactId>
      <version>${nifi.version}</version>
      <type>nar</type>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>${project.basedir}/..</directory>
        <targetPath>META-INF</targetPath>
        <includes>
          <include>LICENSE</include>
          <include>NOTICE</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.apache.nifi</groupId>
        <artifactId>nifi-nar-maven-plugin</artifactId>
        <version>1.5.1</version>
        <extensions>true</extensions>
        <configuration>
          <enforceDocGeneration>true</enforceDocGeneration>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
