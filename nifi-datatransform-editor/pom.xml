<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.datatransform</groupId>
    <artifactId>nifi-datatransform</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>nifi-datatransform-editor</artifactId>
  <packaging>war</packaging>

  <properties>
    <!-- package.json names the same version, for its types. -->
    <ace.version>1.41.0</ace.version>
    <ace.folder>${project.build.directory}/webjar/META-INF/resources/webjars/ace-builds/${ace.version}</ace.folder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.datatransform</groupId>
      <artifactId>nifi-datatransform-core</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>ace</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>ace-builds</artifactId>
                  <version>${ace.version}</version>
                </artifactItem>
              </artifactItems>
              <includes>
                **/LICENSE, **/css/ace.css, **/css/main-*, **/src-min-noconflict/ace.js,
                **/src-min-noconflict/ext-language_tools.js, **/src-min-noconflict/ext-searchbox.js,
                **/src-min-noconflict/mode-json.js, **/src-min-noconflict/mode-yaml.js
              </includes>
              <outputDirectory>${project.build.directory}/webjar</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>catalog</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>io.datatransform.editor.Catalog</mainClass>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>${project.build.directory}/catalog/catalog.json</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-war-plugin</artifactId>
        <version>3.5.1</version>
        <configuration>
          <!-- Static files only: NiFi 1 and 2 have different servlet APIs. -->
          <packagingExcludes>WEB-INF/classes/**</packagingExcludes>
          <webResources>
            <resource>
              <directory>src/main/webapp/META-INF</directory>
              <targetPath>META-INF</targetPath>
              <filtering>true</filtering>
            </resource>
            <resource>
              <directory>${project.build.directory}/catalog</directory>
            </resource>
            <resource>
              <directory>${ace.folder}</directory>
              <targetPath>ace</targetPath>
            </resource>
          </webResources>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
