<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd"
    child.project.url.inherit.append.path="false">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.github.catanengine</groupId>
  <artifactId>catan-parent</artifactId>
  <version>1.1.0</version>
  <packaging>pom</packaging>

  <name>Catan engine</name>
  <description>An exact, extensible and fast rules engine for Catan.</description>
  <url>${publish.url}</url>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <developers>
    <developer>
      <name>${publish.developer.name}</name>
      <email>${publish.developer.email}</email>
    </developer>
  </developers>

  <scm child.scm.url.inherit.append.path="false" child.scm.connection.inherit.append.path="false">
    <url>${publish.scm.url}</url>
    <connection>${publish.scm.connection}</connection>
  </scm>

  <modules>
    <module>catan-core</module>
    <module>catan-variants</module>
    <module>catan-examples</module>
    <module>benchmarks</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.compiler.parameters>true</maven.compiler.parameters>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.reporting.outputEncoding>UTF-8</project.reporting.outputEncoding>
    <!-- The date of every entry in every jar, so that builds are reproducible. -->
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>

    <!-- The owner supplies these: see docs/publishing.md. -->
    <publish.url/>
    <publish.scm.url/>
    <publish.scm.connection/>
    <publish.developer.name/>
    <publish.developer.email/>

    <!-- False in the two library modules. -->
    <unpublished>true</unpublished>

    <!-- The launcher builds in a folder of its own, out of the way of other builds. -->
    <build.folder>target</build.folder>
    <classes.folder>classes</classes.folder>

    <!-- Unlike -DskipTests, leaves the browser tests to run. -->
    <skipUnitTests>${maven.test.skip}</skipUnitTests>
    <maven.test.skip>false</maven.test.skip>
    <test.tags>!long</test.tags>
    <test.logging>${project.build.testOutputDirectory}/logging.properties</test.logging>

    <guava.flavor>jre</guava.flavor>
    <immutables.version>2.12.2</immutables.version>
    <jackson.version>2.23.0</jackson.version>
    <jazzer.version>0.30.0</jazzer.version>
    <jmh.version>1.37</jmh.version>

    <warnings.fail>true</warnings.fail>
    <errorprone>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode -XepExcludedPaths:.*/generated-(test-)?sources/.*</errorprone>
    <nullaway>-Xep:NullAway:WARN -XepOpt:NullAway:AnnotatedPackages=io.github.catanengine -XepOpt:NullAway:JSpecifyMode=true -XepOpt:NullAway:CustomInitializerAnnotations=org.openjdk.jmh.annotations.Setup -XepOpt:NullAway:ExcludedFieldAnnotations=picocli.CommandLine.Spec,picocli.CommandLine.Mixin,picocli.CommandLine.ParentCommand,org.openjdk.jmh.annotations.Param</nullaway>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>com.fasterxml.jackson</groupId>
        <artifactId>jackson-bom</artifactId>
        <version>${jackson.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>io.github.catanengine</groupId>
        <artifactId>catan-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.catanengine</groupId>
        <artifactId>catan-variants</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>com.google.guava</groupId>
        <artifactId>guava</artifactId>
        <version>33.8.0-${guava.flavor}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
    </dependency>
    <dependency>
      <groupId>org.immutables</groupId>
      <artifactId>value</artifactId>
      <version>${immutables.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <!-- ArchUnit logs through SLF4J, which complains when it finds no logger. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.20</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <directory>${project.basedir}/${build.folder}</directory>
    <outputDirectory>${project.build.directory}/${classes.folder}</outputDirectory>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>..</directory>
        <includes>
          <include>LICENSE</include>
        </includes>
        <targetPath>META-INF</targetPath>
      </resource>
    </resources>
    <testResources>
      <testResource>
        <directory>src/test/resources</directory>
      </testResource>
      <!-- Test settings that every module shares. -->
      <testResource>
        <directory>../.mvn/test-resources</directory>
      </testResource>
    </testResources>

    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <annotationProcessorPaths>
              <path>
                <groupId>org.immutables</groupId>
                <artifactId>value</artifactId>
                <version>${immutables.version}</version>
              </path>
            </annotationProcessorPaths>
          </configuration>
          <executions>
            <execution>
              <id>default-testCompile</id>
              <configuration>
                <useModulePath>false</useModulePath>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <skip>${skipUnitTests}</skip>
            <groups>${test.tags}</groups>
            <forkCount>2</forkCount>
            <!-- A test runs whatever its class is called. -->
            <includes>
              <include>**/*</include>
            </includes>
            <excludes>
              <exclude>**/*IT</exclude>
              <exclude>**/*$*</exclude>
            </excludes>
            <systemPropertyVariables>
              <java.util.logging.config.file>${test.logging}</java.util.logging.config.file>
            </systemPropertyVariables>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <forceCreation>true</forceCreation>
            <archive>
              <addMavenDescriptor>false</addMavenDescriptor>
              <manifest>
                <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
              </manifest>
            </archive>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.2</version>
          <configuration>
            <createDependencyReducedPom>false</createDependencyReducedPom>
            <filters>
              <filter>
                <artifact>*:*</artifact>
                <excludes>
                  <exclude>**/module-info.class</exclude>
                  <exclude>META-INF/MANIFEST.MF</exclude>
                </excludes>
              </filter>
              <!-- The module's own copy of the license speaks for the libraries too. -->
              <filter>
                <artifact>${project.groupId}:catan-core</artifact>
                <excludes>
                  <exclude>META-INF/LICENSE</exclude>
                </excludes>
              </filter>
              <filter>
                <artifact>${project.groupId}:catan-variants</artifact>
                <excludes>
                  <exclude>META-INF/LICENSE</exclude>
                </excludes>
              </filter>
            </filters>
            <transformers>
              <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
              <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                <resource>META-INF/LICENSE</resource>
              </transformer>
              <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                <resource>META-INF/NOTICE</resource>
              </transformer>
              <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                <mainClass>${main.class}</mainClass>
                <manifestEntries>
                  <Implementation-Version>${project.version}</Implementation-Version>
                  <Multi-Release>true</Multi-Release>
                  <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                </manifestEntries>
              </transformer>
            </transformers>
          </configuration>
          <executions>
            <execution>
              <goals>
                <goal>shade</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-dependency-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-enforcer-plugin</artifactId>
          <version>3.7.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <includes>
                <include>src/*/java/**/*.java</include>
                <include>.ci/**/*.java</include>
              </includes>
              <googleJavaFormat>
                <version>1.28.0</version>
                <reorderImports>true</reorderImports>
              </googleJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- -Dquick: jars only, with no tests and no linters. -->
    <profile>
      <id>quick</id>
      <activation>
        <property>
          <name>quick</name>
        </property>
      </activation>
      <properties>
        <maven.test.skip>true</maven.test.skip>
        <!-- A later full build must not take unlinted classes for up to date. -->
        <classes.folder>quick-classes</classes.folder>
      </properties>
    </profile>

    <!-- Every other build: the linters, and the sources and Javadoc jars. -->
    <profile>
      <id>full</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <failOnWarning>${warnings.fail}</failOnWarning>
              <compilerArgs>
                <!-- Three checks could never pass: no processor claims @Test, and Immutables has no descriptor and
                     is needed only to compile. ArchitectureTest watches the exported signatures. -->
                <arg>-Xlint:all,-processing,-requires-automatic,-exports</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <!-- Newer ones refuse JSpecify mode on a JDK older than 17.0.19. -->
                  <version>0.12.10</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} ${nullaway}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.4.0</version>
            <configuration>
              <skipSource>${unpublished}</skipSource>
              <forceCreation>true</forceCreation>
              <archive>
                <addMavenDescriptor>false</addMavenDescriptor>
              </archive>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-resources-plugin</artifactId>
            <executions>
              <execution>
                <id>license-for-javadoc</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>copy-resources</goal>
                </goals>
                <configuration>
                  <skip>${unpublished}</skip>
                  <resources>
                    <resource>
                      <directory>..</directory>
                      <includes>
                        <include>LICENSE</include>
                      </includes>
                    </resource>
                  </resources>
                  <outputDirectory>${project.build.directory}/reports/apidocs/META-INF</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <skip>${unpublished}</skip>
              <doclint>all,-missing</doclint>
              <failOnWarnings>${warnings.fail}</failOnWarnings>
              <quiet>true</quiet>
              <notimestamp>true</notimestamp>
              <detectOfflineLinks>false</detectOfflineLinks>
              <bottom>Licensed under the Apache License, Version 2.0.</bottom>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- JDK 17 is the judge of style. A newer one brings new warnings and needs another formatter. -->
    <profile>
      <id>newer-jdk</id>
      <activation>
        <jdk>[18,)</jdk>
      </activation>
      <properties>
        <warnings.fail>false</warnings.fail>
        <spotless.check.skip>true</spotless.check.skip>
      </properties>
    </profile>

    <!-- Only the tests that are tagged "long", which other builds leave out. -->
    <profile>
      <id>long</id>
      <properties>
        <test.tags>long</test.tags>
      </properties>
    </profile>

    <!-- Mutation testing of the classes that a module names in mutation.classes. -->
    <profile>
      <id>mutation</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <skip>${unpublished}</skip>
              <targetClasses>${mutation.classes}</targetClasses>
              <targetTests>${mutation.tests}</targetTests>
              <excludedGroups>slow</excludedGroups>
              <excludedTestClasses>*IT</excludedTestClasses>
              <mutationThreshold>90</mutationThreshold>
              <parseSurefireConfig>false</parseSurefireConfig>
              <outputFormats>HTML,CSV</outputFormats>
              <jvmArgs>
                <jvmArg>-Xmx1g</jvmArg>
                <!-- Each mutant is new code that runs briefly. -->
                <jvmArg>-XX:TieredStopAtLevel=1</jvmArg>
                <jvmArg>-XX:+UseSerialGC</jvmArg>
                <jvmArg>-Djava.util.logging.config.file=${test.logging}</jvmArg>
              </jvmArgs>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
      <properties>
        <mutation.tests>io.github.catanengine.*</mutation.tests>
      </properties>
    </profile>

    <!-- Runs Jazzer on each test class of the libraries that is named like fuzz.classes. -->
    <profile>
      <id>fuzz</id>
      <properties>
        <fuzz.seconds>60</fuzz.seconds>
        <fuzz.classes>*Fuzzer</fuzz.classes>
      </properties>
      <dependencies>
        <dependency>
          <groupId>com.code-intelligence</groupId>
          <artifactId>jazzer</artifactId>
          <version>${jazzer.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <version>3.6.4</version>
            <executions>
              <execution>
                <phase>integration-test</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <skip>${unpublished}</skip>
                  <executable>sh</executable>
                  <classpathScope>test</classpathScope>
                  <arguments>
                    <argument>../.ci/fuzz</argument>
                    <argument>${java.home}/bin/java</argument>
                    <classpath/>
                    <argument>${fuzz.classes}</argument>
                    <argument>${fuzz.seconds}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Signs the library modules; "deploy" uploads them to Maven Central. -->
    <profile>
      <id>release</id>
      <properties>
        <central.phase>deploy</central.phase>
        <maven.deploy.skip>true</maven.deploy.skip>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <executions>
              <execution>
                <id>owner-properties</id>
                <phase>deploy</phase>
                <goals>
                  <goal>enforce</goal>
                </goals>
                <configuration>
                  <rules>
                    <requireProperty>
                      <property>publish.url</property>
                      <regex>.+</regex>
                      <regexMessage>Missing -Dpublish.url, the project's home page.</regexMessage>
                    </requireProperty>
                    <requireProperty>
                      <property>publish.scm.url</property>
                      <regex>.+</regex>
                      <regexMessage>Missing -Dpublish.scm.url, where its source can be browsed.</regexMessage>
                    </requireProperty>
                    <requireProperty>
                      <property>publish.scm.connection</property>
                      <regex>.+</regex>
                      <regexMessage>Missing -Dpublish.scm.connection, scm:git: and the address to clone.</regexMessage>
                    </requireProperty>
                    <requireProperty>
                      <property>publish.developer.name</property>
                      <regex>.+</regex>
                      <regexMessage>Missing -Dpublish.developer.name, who answers for it.</regexMessage>
                    </requireProperty>
                    <requireProperty>
                      <property>publish.developer.email</property>
                      <regex>.+</regex>
                      <regexMessage>Missing -Dpublish.developer.email, how to reach them.</regexMessage>
                    </requireProperty>
                    <requireActiveProfile>
                      <profiles>full</profiles>
                      <message>A release needs the sources and Javadoc jars: leave out -Dquick.</message>
                    </requireActiveProfile>
                  </rules>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- Writes the owner's properties into each POM, and frees it of this parent. -->
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>flatten-maven-plugin</artifactId>
            <version>1.8.0</version>
            <configuration>
              <flattenMode>ossrh</flattenMode>
              <outputDirectory>${project.build.directory}</outputDirectory>
            </configuration>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>flatten</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-gpg-plugin</artifactId>
            <version>3.2.8</version>
            <executions>
              <execution>
                <goals>
                  <goal>sign</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.sonatype.central</groupId>
            <artifactId>central-publishing-maven-plugin</artifactId>
            <version>0.12.0</version>
            <configuration>
              <publishingServerId>central</publishingServerId>
              <deploymentName>${project.groupId} ${project.version}</deploymentName>
              <excludeArtifacts>catan-parent,catan-examples,benchmarks</excludeArtifacts>
            </configuration>
            <executions>
              <execution>
                <phase>${central.phase}</phase>
                <goals>
                  <goal>publish</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- With -Prelease, -Dpublish.repository=URL sends the same files there instead. -->
    <profile>
      <id>rehearsal</id>
      <activation>
        <property>
          <name>publish.repository</name>
        </property>
      </activation>
      <properties>
        <central.phase>none</central.phase>
        <maven.deploy.skip>${unpublished}</maven.deploy.skip>
        <altDeploymentRepository>rehearsal::${publish.repository}</altDeploymentRepository>
      </properties>
    </profile>
  </profiles>
</project>
