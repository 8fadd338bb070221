# The JDK, and the build tools and languages of the JVM.

.compiler: &compiler
  does: read write
  other-options: harmless
  syntax: single-dash
  operands: read...

java:
  does: execute
  other-options: harmless
  syntax: single-dash options-first
  values: -D -X -m --module --add-opens --add-exports --add-modules --source
  options: {-cp -classpath --class-path -p --module-path: run}
  operands: run text...
  when: [{if: "-X=X:On*Error=* -X=*=/* -X=*=~* -X=*=..*", except: "-X=*=/tmp/*", also: unknown}]
  pass: [java -Xmx1g -jar build/app.jar --port 8080, java -version, java -cp build com.example.Main]
  stop: [java -jar ~/other/tool.jar]

javac kotlinc kotlinc-jvm scalac groovyc javadoc:
  <<: *compiler
  flags: -deprecation -source -sourcepath -subpackages -script
  values: --release -target -encoding -jvm-target
  options: {-d -s -h: write, -cp -classpath --class-path -p --module-path: list, -processorpath: run}
  when: [{if: -script, operands: run text...}, {if: -e -expression, also: unknown}]
  pass: [javac -d build -cp lib/a.jar src/Main.java]
  stop: [javac -d ~/classes src/Main.java]

javap jdeps:
  other-options: harmless
  syntax: single-dash
  options: {-cp -classpath --class-path: list, -dotoutput --dot-output: write}
  operands: read...
  pass: [javap -p -c -cp build com.example.Main]
  stop: [jdeps --dot-output ~/graphs build/app.jar]

jar:
  does: read
  other-options: harmless
  flags: -c --create -u --update -t --list
  values: -e --main-class
  options: {-C: archive, -f --file: edit, -tf -tvf -xf -xvf: read, --dir: cwd}
  commands:
    tf tvf: {operands: read text...}
    xf xvf: {does: write, operands: read text...}
    cf cvf cfm cvfm cmf cvmf cfe cvfe cfM cvfM cf0 uf uvf ufm ufe: {operands: write archive...}
    "*":
      does: write
      operands: archive...
      when: [{unless: -c --create -u --update -x --extract -t --list -tf -xf, also: unknown}]
  when: [{if: -x --extract -xf, also: write}]
  pass:
    - jar tf build/app.jar
    - jar cf build/app.jar src
    - jar -tf ~/.m2/repository/app.jar
    - jar --create --file build/app.jar src
  stop: [jar cf ~/app.jar src, jar cvfe ~/app.jar Main src]

jlink jpackage native-image:
  <<: *compiler
  options: {-o --output -d --dest: write}
  pass: [jlink --add-modules java.base --output build/runtime]
  stop: [jpackage --dest ~/Applications]

jps jstack jstat jinfo:
  does: external-read
  other-options: harmless
  syntax: single-dash
  when: [{if: -flag, also: external-execute}]
  pass: [jps -l, jstack 4242]
  stop: [jinfo -flag +PrintGC 4242]

jmap:
  does: external-read
  syntax: single-dash
  flags: -histo -histo:live -histo:all -heap -clstats -finalizerinfo
  options:
    "-histo:file -histo:live,file": write
    "-dump:file -dump:live,file -dump:format -dump:live,format -dump:all,format": text
  when: [{if: "-dump:file", also: external-execute}]
  pass: ["jmap -histo:live 4242"]
  stop: ["jmap -dump:live,format=b,file=heap.bin 4242", "jmap -histo:file=/etc/motd 4242"]

jcmd:
  does: external-read
  flags: -l -h
  when:
    - if: OPERAND2
      unless: >-
        help PerfCounter.print Thread.print GC.heap_info VM.version VM.flags VM.uptime VM.command_line
        VM.system_properties VM.native_memory VM.metaspace
      also: external-execute
    - {if: "*.set_flag *dump* JFR.* JVMTI.* ManagementAgent.*", also: external-execute}
  pass: [jcmd -l, jcmd 4242 Thread.print]
  stop: [jcmd 4242 GC.run, jcmd 4242 Thread.dump_to_file threads.txt]

mvn mvnw mvnd:
  does: build network-read
  other-options: harmless
  syntax: single-dash
  flags: -fae -ff -fn -llr
  values: -P --activate-profiles -pl --projects -rf --resume-from -T --threads
  options:
    -f --file: run
    -s --settings -gs --global-settings -t --toolchains: read
    -l --log-file: write
    -D --define: text
  operands: task...
  when:
    - if: "deploy:* *:deploy site-deploy release:prepare release:perform *jib*:build *:push nexus-staging:* scm:checkin"
      also: network-write publish
    - {if: "*flyway*:clean *flyway*:undo *liquibase*:dropAll *liquibase*:rollback", also: destroy-data}
    - {if: exec:exec -D=exec.executable=*, also: unknown}
    - {if: -D=showPasswords=true, also: read-secret}
    - {if: "*sonar*:sonar scm:tag scm:branch scm:remove -D=*.publish=true", also: network-write}
    - {if: "k8s:apply k8s:undeploy oc:apply oc:undeploy", also: network-write deploy}
    - if: -D=flyway.url=* -D=liquibase.url=*
      except: "-D=*//localhost* -D=*//127.0.0.1* -D=*jdbc:h2:*"
      also: deploy
    - {if: "help:system -D=expression=env.*", also: read-environment}
    - {if: "-D=outputDirectory=/* -D=outputDirectory=..* -D=*outputFile=/*", except: "-D=*=/tmp/*", also: unknown}
  pass: [mvn -q -B clean verify -DskipTests, ./mvnw -pl core -am test, "mvn dependency:tree"]
  stop:
    - mvn clean deploy
    - "mvn flyway:clean"
    - mvn -f ../other/pom.xml package
    - "mvn sonar:sonar"
    - "mvn flyway:migrate -Dflyway.url=jdbc:postgresql://db.example.com/app"

gradle gradlew:
  does: build network-read
  other-options: harmless
  values: -x --exclude-task --tests -D -P --args --configuration --dependency --console --warning-mode --task
  options:
    -p --project-dir: cwd
    -b --build-file -c --settings-file -I --init-script --include-build: run
    -g --gradle-user-home --project-cache-dir: create
  operands: task...
  when:
    - if: "*publish* *:jib jib *dockerPush* *upload* *bintray* *closeAndRelease* *appDistribution* *artifactory*"
      except: "*ToMavenLocal *:test *:check *:build *:assemble *:compileJava *:compileKotlin"
      also: network-write publish
    - {if: "*flywayClean *flywayUndo *dropAll rollback* uninstall* *:uninstall*", also: destroy-data}
    - {if: --publishImage, also: network-write publish}
    - {if: "--scan sonar sonarqube *:sonar promote* *:promote*", also: network-write}
    - {if: -D=flyway.url=* -P=flyway.url=*, except: "-D=*//localhost* -P=*//localhost*", also: deploy}
    - {if: -m --dry-run, instead: build network-read, operands: text...}
  pass:
    - ./gradlew test --tests 'com.example.*' --no-daemon
    - gradle assembleRelease lintDebug
    - ./gradlew publishToMavenLocal
    - "./gradlew :upload-service:test"
  stop: [./gradlew clean build publish, gradle flywayClean, "gradle :lib:publishAllPublicationsToCentralRepository"]

ant:
  does: build
  other-options: harmless
  syntax: single-dash
  flags: -find
  values: -D
  options: {-f -file -buildfile -lib: run, -l -logfile: write}
  operands: task...
  pass: [ant clean compile]
  stop: [ant deploy]

sbt sbtn mill millw:
  does: build network-read
  other-options: harmless
  syntax: single-dash
  operands: task...
  when:
    - {if: "*publish* *sonatype* ci-release", except: "*publishLocal *publishM2", also: network-write publish}
    - {if: "eval* *console *consoleQuick *consoleProject new", except: "*/test */compile", also: unknown}
    - {if: "*flywayClean", also: destroy-data}
  pass: [sbt clean test, mill app.compile]
  stop: [sbt +publishSigned]

scala scala-cli:
  other-options: harmless
  options: {-o --output: write, --dep --dependency: package, -e --execute-script: unknown}
  commands:
    run compile test package fmt doc clean: {does: build network-read, operands: run...}
    version: nothing
    publish: network-write publish
    "*": {does: build network-read, operands: run..., when: [{unless: "*.scala *.sc . *.jar", also: unknown}]}
  pass: [scala-cli test .]
  stop: [scala-cli publish .]

kotlin groovy jbang:
  does: execute
  flags: -version -v
  options: {-cp -classpath: run}
  syntax: single-dash options-first
  operands: run text...
  when: [{unless: OPERAND -version -v, also: unknown}, {if: "http* *@* app trust", also: new-package}]
  pass: [groovy scripts/report.groovy]
  stop: [kotlin ~/other/tool.main.kts]

lein:
  does: build network-read
  other-options: harmless
  operands: task...
  when: [{if: upgrade, also: external-write}, {if: repl update-in, also: unknown}]
  pass: [lein test]
  stop: [lein deploy clojars]

clojure clj bb:
  does: build network-read
  other-options: harmless
  syntax: single-dash
  values: -M -X -T -A -m
  options: {-e --eval -Sdeps: unknown, -i --init -f --file: run}
  operands: run text...
  when:
    - {if: deploy release publish -X=*deploy* -T=*deploy* -M=*deploy*, also: network-write publish}
    - {if: "(* -T=tools -x", also: unknown}
  pass: ["clojure -M:test", bb test]
  stop: ["clojure -T:build deploy"]
  unknown: ["bb '(babashka.fs/delete-tree 1)'"]

ktlint ktfmt scalafmt scalafix google-java-format cljfmt:
  does: read
  other-options: harmless
  operands: edit...
  default: .
  when: [{if: installGit*, also: persistence}]
  pass: [ktlint -F src]
  stop: [scalafmt ../other]

detekt checkstyle pmd spotbugs clj-kondo:
  does: read
  other-options: harmless
  options: {-o -r --report --report-file: write, -c --config: text, --plugins: run}
  operands: read...
  when: [{if: --auto-correct, also: write}, {if: "-r=*:/* -r=*:..* -r=*:~*", also: unknown}]
  pass: [checkstyle -c /google_checks.xml src]
  stop: [pmd check -d src -r ~/report.txt]

openapi-generator openapi-generator-cli swagger-codegen:
  other-options: harmless
  options: {-o --output: write, -c --config -t --template-dir: read}
  commands: {generate: read write network-read, validate list config-help version: read network-read}
  pass: [openapi-generator generate -i api.yaml -g java -o build/client]
  stop: [openapi-generator generate -i api.yaml -g java -o ~/client]
