<?xml version="1.0" encoding="UTF-8"?>
<!-- The project of one submission. The benchmark gives playmark.home and benchmark.agent on the command line. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>course</groupId>
  <artifactId>submission</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <maven.compiler.proc>none</maven.compiler.proc>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>playmark</groupId>
      <artifactId>playmark</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${playmark.home}/grader/target/playmark.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>playmark</groupId>
      <artifactId>benchmark</artifactId>
      <version>1</version>
      <scope>system</scope>
      <systemPath>${playmark.home}/benchmark/target/benchmark.jar</systemPath>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <version>6.1.3</version>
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
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.6.1</version>
        <configuration>
          <argLine>"${benchmark.agent}"</argLine>
          <disableXmlReport>true</disableXmlReport>
          <useFile>false</useFile>
          <trimStackTrace>true</trimStackTrace>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
