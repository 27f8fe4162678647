<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>playmark</groupId>
    <artifactId>playmark-parent</artifactId>
    <version>1.0.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>basement-warfare-reference</artifactId>

  <properties>
    <nullaway.packages>basementwarfare</nullaway.packages>
  </properties>

  <dependencies>
    <dependency>
      <groupId>playmark</groupId>
      <artifactId>playmark-skeleton</artifactId>
    </dependency>
  </dependencies>
</project>
