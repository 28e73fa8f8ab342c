<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.flexipq</groupId>
    <artifactId>flexipq-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>structure-tests</artifactId>
  <description>Tests of the architecture, and of the lists in config/promises</description>

  <properties>
    <!-- This module has only tests, so there is nothing to publish. -->
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <jacoco.skip>true</jacoco.skip>
  </properties>

  <dependencies>
    <!-- These two bring every other module that users get. -->
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>javacard-driver</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>testkit</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.8</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
