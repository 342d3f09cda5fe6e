<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.catanengine</groupId>
    <artifactId>catan-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>catan-core</artifactId>
  <name>Catan engine core</name>
  <description>An exact, extensible and fast rules engine for Catan: the base game, the variant SPI, views, search and records.</description>

  <properties>
    <unpublished>false</unpublished>
    <mutation.classes>io.github.catanengine.internal.rules.*</mutation.classes>
    <!-- The quick examples, which keep a run to minutes. -->
    <mutation.tests>io.github.catanengine.rules.*,io.github.catanengine.spi.*,io.github.catanengine.PlayoutTest,io.github.catanengine.RolloutTest,io.github.catanengine.GameStateTest,io.github.catanengine.json.BadInputTest,io.github.catanengine.json.FormatOneTest,io.github.catanengine.internal.rules.*Test</mutation.tests>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
