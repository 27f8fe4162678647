<?xml version="1.0" encoding="UTF-8"?>
<!-- The grader reads only your .java files, so a library that you add here will be missing there. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>student</groupId>
  <artifactId>{{game}}</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <repositories>
    <repository>
      <id>playmark-kit</id>
      <!-- Not project.baseUri: Maven escapes an accent in it, and then reads it back wrongly. -->
      <url>file://${project.basedir}/kit/repository</url>
    </repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>playmark</groupId>
      <artifactId>{{game}}-skeleton</artifactId>
      <version>{{skeletonVersion}}</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-junit-jupiter</artifactId>
      <version>5.24.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
        <configuration>
          <compilerArgs>
            <!-- As the grader compiles, so that both count the same work. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <id>add-the-checks</id>
            <goals>
              <goal>add-test-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>kit/checks</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <!-- A misspelt -Dgroups matches nothing, which must not look like a pass. README.md lists the groups. -->
          <failIfNoTests>true</failIfNoTests>
          <!-- As the grader replays, so that both give the same verdict. -->
          <argLine>{{replayFlags}} -Xmx384m -XX:TieredStopAtLevel=1 -XX:+EnableDynamicAgentLoading</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
