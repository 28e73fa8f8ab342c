<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.flexipq</groupId>
    <artifactId>flexipq-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>provider-hashsig</artifactId>
  <description>XMSS, XMSS^MT, LMS, HSS, SLH-DSA and SPHINCS-256</description>

  <dependencies>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>provider-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>testkit</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- A test that decodes a key must get no trees, as in a new process. -->
          <systemPropertyVariables>
            <flexipq.treeCache>0</flexipq.treeCache>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <id>vector-api</id>
            <phase>test</phase>
            <configuration>
              <includes>
                <include>*VectorsTest</include>
                <include>ChainLanesTest</include>
                <include>LmsSigningTest</include>
                <include>SlhDsaBouncyCastleTest</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
