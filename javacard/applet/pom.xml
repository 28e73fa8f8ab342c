<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.flexipq</groupId>
    <artifactId>flexipq-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>javacard-applet</artifactId>
  <description>XMSS^MT as a Java Card applet. Its tests are the driver's</description>

  <properties>
    <!-- The oldest that every supported JDK still compiles for. -->
    <java.release>8</java.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.klinec</groupId>
      <artifactId>jcardsim</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>
</project>
