<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.flexipq</groupId>
    <artifactId>flexipq-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>cli</artifactId>
  <description>The flexipq command</description>

  <properties>
    <cyclonedx.skip>false</cyclonedx.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>flexiapi</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>age</artifactId>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>jca-bridge</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>provider-zk</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>${picocli.version}</version>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
      <!-- A bar of a fixed width never asks the terminal, which is what this native code is for. -->
      <exclusions>
        <exclusion>
          <groupId>org.jline</groupId>
          <artifactId>jline-native</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.13.2</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
      <version>1.15.0</version>
      <!-- The command uses only the edit distance, which needs no other library. -->
      <exclusions>
        <exclusion>
          <groupId>org.apache.commons</groupId>
          <artifactId>commons-lang3</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.flexipq</groupId>
      <artifactId>testkit</artifactId>
    </dependency>
    <dependency>
      <groupId>org.postgresql</groupId>
      <artifactId>postgresql</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <outputFile>${project.build.directory}/flexipq.jar</outputFile>
              <!-- These two have only annotations for compilers. -->
              <artifactSet>
                <excludes>
                  <exclude>com.google.errorprone:error_prone_annotations</exclude>
                  <exclude>org.checkerframework:checker-qual</exclude>
                </excludes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>org.bouncycastle:*</artifact>
                  <includes>
                    <include>org/bouncycastle/asn1/*</include>
                    <include>org/bouncycastle/util/**</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>org.apache.commons:commons-text</artifact>
                  <includes>
                    <include>org/apache/commons/text/similarity/*</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <!-- Our licence is added once, below. THIRD-PARTY-NOTICES has the others. -->
                    <exclude>META-INF/LICENSE</exclude>
                    <exclude>META-INF/licenses/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <!-- So that the jar can sit beside the whole of these two libraries, as keytool's provider path. -->
              <relocations>
                <relocation>
                  <pattern>org.bouncycastle</pattern>
                  <shadedPattern>org.flexipq.shaded.bouncycastle</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.commons</pattern>
                  <shadedPattern>org.flexipq.shaded.commons</shadedPattern>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/LICENSE</resource>
                  <file>${maven.multiModuleProjectDirectory}/LICENSE</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>org.flexipq.cli.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
