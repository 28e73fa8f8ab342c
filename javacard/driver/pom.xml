<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.flexipq</groupId>
    <artifactId>flexipq-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>javacard-driver</artifactId>
  <description>Signs with a key on a Java Card, through the Registry and the JCA</description>

  <properties>
    <cyclonedx.skip>false</cyclonedx.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>provider-hashsig</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>testkit</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>jca-bridge</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>javacard-applet</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.klinec</groupId>
      <artifactId>jcardsim</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
      <version>9.8</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
