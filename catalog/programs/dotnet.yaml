# .NET and Mono.

.build: &build {does: build network-read, operands: run...}
# A build only lays the application out in a folder, unless a profile or a registry sends it on.
.msbuild: &msbuild
  <<: *build
  options:
    "-p:OutputPath -p:OutDir -p:BaseOutputPath -p:PublishDir -p:PackageOutputPath": write
  when:
    - if: >
        -p=*PublishProfile* -p=*ContainerRegistry* -p=*DeployOnBuild=true* /p:*PublishProfile* /p:*ContainerRegistry*
        /p:*DeployOnBuild=true* --property:PublishProfile --property:ContainerRegistry /t:Deploy -t:Deploy
      also: network-write deploy
    - {if: "/p:*Path=/* /p:*Path=..* /p:*Dir=/* /p:*Dir=..*", also: unknown}
.switches: &switches "/p: /property: /t: /target: /v: /verbosity: /m: /clp: /nr:"
.flags: &flags -g --global /m /nologo /restore /bl /warnaserror
.add-package: &add-package {does: build network-read, operands: package, values: -v --version}

dotnet:
  does: nothing
  other-options: harmless
  syntax: single-dash
  flags: *flags
  values: *switches
  options:
    -c --configuration --framework -r --runtime --verbosity --filter --logger --collect --launch-profile: text
    -o --output --results-directory --artifacts-path --packages --report --diag: write
    --project --startup-project --settings: run
  commands:
    restore test clean format vstest: *build
    build pack msbuild publish: *msbuild
    run: {does: build network-read, when: [{if: "*.cs", operands: run text...}]}
    watch: {does: build network-read, when: [{if: ef nuget tool publish msbuild, also: unknown}]}
    exec fsi: {does: execute, operands: run text..., when: [{unless: OPERAND, also: unknown}]}
    "*": {does: execute, operands: run text..., when: [{unless: "*.dll", also: unknown}]}
    new: {does: write network-read, when: [{if: install uninstall update -i --install, also: external-write}]}
    sln solution reference remove: {does: read write, operands: edit text..., when: [{if: list, operands: read...}]}
    list: read network-read
    add:
      commands:
        package: *add-package
        reference: write
        "*": {does: build network-read, operands: edit text package, values: -v --version,
              when: [{if: reference, operands: edit text read...}]}
    package: {commands: {add: *add-package, list search: network-read, remove update: build network-read}}
    tool:
      commands:
        list search: network-read
        restore: build network-read
        run: {does: execute, operands: project-command, syntax: single-dash options-first}
        install update uninstall:
          <<: *add-package
          options: {--tool-path: write}
          when: [{if: -g --global, also: external-write}]
    nuget:
      commands:
        list locals verify why: external-read
        config: {commands: {paths: external-read}}
        push delete: network-write publish
        add remove update enable disable trust: external-write
    workload: {commands: {list search: external-read, install update restore uninstall repair: system-write}}
    user-secrets: {commands: {init: write, list: read-secret, set remove clear: external-write}}
    dev-certs:
      does: external-write
      when: [{if: --check, unless: --trust --clean --import -ep --export-path, instead: external-read}]
    build-server sdk help: nothing
    csharpier fantomas stryker: {does: build, operands: edit...}
    ef: &ef
      values: --context -p -s
      options: {--connection: unknown, --output-dir: write}
      commands:
        dbcontext: build
        # Forced, it also takes the migration back in the database.
        migrations: {does: build, when: [{if: [remove, -f --force], also: destroy-data}]}
        database:
          commands:
            # A named migration may be an earlier one.
            update: {does: build, when: [{if: "0", also: destroy-data}, {if: OPERAND, also: unknown}]}
            drop: {does: build destroy-data, when: [{if: --dry-run, instead: build}]}
  pass:
    - dotnet build -c Release --no-restore /p:TreatWarningsAsErrors=true
    - dotnet test --filter 'Category=Unit'
    - dotnet publish -c Release -o build/out
    - dotnet ef migrations add Search
    - dotnet ef database update -p src/Data -s src/Web
  stop:
    - dotnet ef database drop -f
    - dotnet tool install --global dotnet-ef
    - dotnet nuget push build/Demo.nupkg
    - dotnet add package Fuzzy.HelperKit
    - dotnet publish /p:PublishProfile=Azure
    - dotnet ef migrations remove --force
    - dotnet build /p:DeployOnBuild=true
    - dotnet publish --property:PublishProfile=Azure
    - dotnet publish -p:PublishDir=../other
    - dotnet run ~/other/tool.cs
    - dotnet sln ../other/Other.sln add src/App
  unknown: [dotnet ef database update Initial]

dotnet-ef:
  <<: *ef
  other-options: harmless
  pass: [dotnet-ef migrations list]
  stop: [dotnet-ef database update 0]

msbuild xbuild:
  <<: *msbuild
  other-options: harmless
  syntax: single-dash
  flags: *flags
  values: *switches
  pass: ["msbuild Demo.sln /t:Rebuild /p:Configuration=Release"]
  stop: [msbuild ../other/Other.sln, "msbuild /p:DeployOnBuild=true /p:PublishProfile=Azure"]

nuget:
  other-options: harmless
  syntax: single-dash any-case
  values: -Source -Version -ApiKey
  options: {-OutputDirectory -PackagesDirectory: write}
  commands:
    restore pack spec: *build
    update: {<<: *build, when: [{if: -self -Self, also: external-write}]}
    install: {does: write network-read, operands: package}
    list search locals: network-read
    push delete: network-write publish
    setapikey sources config: external-write
  pass: [nuget restore Demo.sln]
  stop: [nuget push Demo.nupkg]

paket:
  other-options: harmless
  commands:
    install restore update remove pack: build network-read
    add: *add-package
    outdated why: network-read
    push: network-write publish
  pass: [paket restore]
  stop: [paket push Demo.nupkg]

mono:
  does: execute
  other-options: harmless
  syntax: options-first
  operands: run text...
  pass: [mono build/app.exe]
  stop: [mono ~/other/app.exe]

csharpier fantomas:
  other-options: harmless
  operands: edit...
  pass: [csharpier format .]
  stop: [fantomas ../other]

docfx:
  <<: *build
  other-options: harmless
  options: {-o --output: write}
  pass: [docfx docs/docfx.json]
  stop: [docfx build -o ~/site]
