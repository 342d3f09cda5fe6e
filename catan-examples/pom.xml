<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.catanengine</groupId>
    <artifactId>catan-parent</artifactId>
    <version>1.1.0</version>
  </parent>

  <artifactId>catan-examples</artifactId>
  <name>Catan engine examples</name>
  <description>The command line, bots, the browser table and the programs that the docs quote.</description>

  <properties>
    <main.class>io.github.catanengine.examples.cli.Catan</main.class>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.catanengine</groupId>
      <artifactId>catan-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.catanengine</groupId>
      <artifactId>catan-variants</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-chrome-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-firefox-driver</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId>
      <artifactId>selenium-support</artifactId>
      <version>4.53.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <outputFile>${project.build.directory}/catan.jar</outputFile>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The *IT tests, which need chromium, chromedriver, firefox-esr and geckodriver on the PATH. -->
    <profile>
      <id>browser</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <version>3.6.1</version>
            <configuration>
              <useModulePath>false</useModulePath>
              <failIfNoTests>true</failIfNoTests>
              <systemPropertyVariables>
                <java.util.logging.config.file>${test.logging}</java.util.logging.config.file>
              </systemPropertyVariables>
              <environmentVariables>
                <!-- Selenium is to download nothing and report nothing. -->
                <SE_OFFLINE>true</SE_OFFLINE>
                <SE_AVOID_STATS>true</SE_AVOID_STATS>
              </environmentVariables>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>integration-test</goal>
                  <goal>verify</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
