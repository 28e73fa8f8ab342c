<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.flexipq</groupId>
    <artifactId>flexipq-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>age</artifactId>
  <description>Encrypted files in the format of age, for post-quantum recipients</description>

  <dependencies>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>provider-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>provider-crystals</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>testkit</artifactId>
    </dependency>
  </dependencies>
</project>
