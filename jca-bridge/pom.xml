<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.flexipq</groupId>
    <artifactId>flexipq-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>jca-bridge</artifactId>
  <description>All that is in the Registry, through the JCA</description>

  <properties>
    <cyclonedx.skip>false</cyclonedx.skip>
    <!-- Release 17, as later compilers know it, has no javax.crypto.KEM. -->
    <java.release/>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>flexiapi</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>provider-hashsig</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>testkit</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>provider-cmss</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>provider-crystals</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>provider-ntru</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>provider-zk</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>provider-mceliece</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
