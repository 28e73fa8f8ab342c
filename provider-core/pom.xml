<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.flexipq</groupId>
    <artifactId>flexipq-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>provider-core</artifactId>
  <description>Hash functions and the kernels that providers share</description>

  <dependencies>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>flexiapi</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>testkit</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The classes that use the Vector API are compiled apart: javac always warns of an incubating
           module, which would fail -Werror. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <excludes>
                <exclude>**/Incubator*.java</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>vector-api</id>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <includes>
                <include>module-info.java</include>
                <include>**/Incubator*.java</include>
              </includes>
              <compilerArgs>
                <arg>--add-modules=jdk.incubator.vector</arg>
                <arg>--add-reads=org.flexipq.core=jdk.incubator.vector</arg>
                <arg>-implicit:none</arg>
                <arg>-Xlint:all,-module,-exports,-processing,-options</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>${errorProne}</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>vector-api</id>
            <phase>test</phase>
            <configuration>
              <includes>
                <include>**/hash/*Test</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <configuration>
              <additionalOptions>
                <option>--add-modules=jdk.incubator.vector</option>
                <option>--add-reads=org.flexipq.core=jdk.incubator.vector</option>
              </additionalOptions>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
