# Swift and Xcode, Dart and Flutter, Android, and cross-platform mobile tools.

.fetch: &fetch build network-read
.project: &project {does: build network-read, operands: run...}
.add: &add {does: build network-read, operands: package...}
.pub: &pub
  commands:
    get upgrade downgrade remove: *fetch
    add: *add
    outdated deps workspace: read network-read
    run: {does: build, operands: run text...}
    cache: network-read
    global: {commands: {list: external-read, activate deactivate: external-write, run: external-execute}}
    publish: {does: network-write publish, when: [{if: -n --dry-run, instead: read network-read}]}
    login logout token: external-write

# Apple

swift:
  does: unknown
  other-options: harmless
  syntax: single-dash
  values: -c --configuration --filter --skip --product --target -Xswiftc -Xcc -Xlinker --arch
  options:
    --package-path: cwd
    --scratch-path --build-path --cache-path --allow-writing-to-directory --xunit-output --output-path: write
    -e: unknown
  commands:
    build test run: *fetch
    format: {does: read, operands: edit...}
    "*": {does: execute, operands: run text..., when: [{unless: "*.swift", also: unknown}]}
    package:
      commands:
        resolve update init unedit generate-documentation plugin purge-cache dump-symbol-graph: *fetch
        clean reset: {does: write, options: {--scratch-path --build-path: delete-tree}}
        edit: {does: *fetch, options: {--path: write}}
        add-target add-product add-target-dependency: write
        describe dump-package show-dependencies tools-version: execute
        add-dependency: *add
        experimental-install: external-write
    package-registry: {commands: {publish: network-write publish, login set: external-write}}
    sdk: {commands: {list: external-read, install remove: external-write}}
  when: [{if: -version, instead: nothing}]
  pass: [swift build -c release, swift package resolve]
  stop: [swift build --package-path ../other, swift package-registry publish demo.app 1.0.0]

swiftc:
  does: read write
  other-options: harmless
  syntax: single-dash
  values: -target -sdk -module-name
  options: {-o -emit-module-path: write, -load-plugin-library -load-plugin-executable: run}
  operands: read...
  pass: [swiftc -O src/main.swift -o build/app]
  stop: [swiftc src/main.swift -o /usr/local/bin/app]

swiftlint swiftformat swift-format periphery:
  does: read
  other-options: harmless
  options: {--config --configuration: read, --output: write}
  operands: edit...
  pass: [swiftlint lint --strict]
  stop: [swiftformat ../other]

xcodebuild:
  does: build network-read
  other-options: harmless
  syntax: single-dash
  values: -scheme -target -configuration -destination -sdk -arch -testPlan
  options:
    -project -workspace -xcconfig: run
    -derivedDataPath -archivePath -exportPath -resultBundlePath -clonedSourcePackagesDirPath -output: write
    DSTROOT= SYMROOT= OBJROOT= CONFIGURATION_BUILD_DIR=: write
    -exportOptionsPlist: read
  when:
    - {if: -allowProvisioningUpdates -allowProvisioningDeviceRegistration, also: network-write}
    - {if: -license -runFirstLaunch -downloadPlatform -downloadAllPlatforms -downloadComponent, also: system-write}
  pass: ["xcodebuild -scheme Demo -destination 'platform=iOS Simulator,name=iPhone 16' test", xcodebuild -list]
  stop: [xcodebuild -runFirstLaunch, xcodebuild archive -archivePath ~/Demo.xcarchive]

xcrun:
  does: nothing
  syntax: single-dash options-first
  flags: --show-sdk-path --show-sdk-version --show-sdk-platform-path -v -l -n
  values: -sdk --sdk --toolchain -f -find --find
  operands: command
  prints: installed-path
  pass: [xcrun --show-sdk-path, xcrun simctl list devices]
  stop: [xcrun simctl erase all]

simctl:
  other-options: harmless
  commands:
    list listapps get_app_container appinfo getenv help: external-read
    # A simulator is where the project's own app is run.
    boot bootstatus shutdown install launch terminate openurl: execute
    ui status_bar push privacy location create addmedia: execute
    io: {does: execute, operands: text text write}
    uninstall: external-write
    erase delete: external-write destroy-data
    runtime: {commands: {list: external-read, add delete: external-write}}
    spawn: {commands: {booted: {commands: {log: {commands: {show stream: external-read}}}}}}
  pass: [xcrun simctl boot 'iPhone 16', xcrun simctl io booted screenshot /tmp/screen.png]
  stop: [xcrun simctl delete unavailable]

devicectl xctrace:
  other-options: harmless
  options: {-j --json-output -l --log-output --output: write}
  commands: {list: external-read}
  pass: [xcrun devicectl list devices]
  stop: [xcrun devicectl list devices --json-output ~/devices.json]

xcresulttool xccov:
  does: read
  other-options: harmless
  options: {--output-path: write, --path: read}
  pass: [xcrun xccov view --report build/tests.xcresult]
  stop: [xcrun xcresulttool export --output-path ~/results]

notarytool altool:
  does: network-read
  other-options: harmless
  when:
    - {if: submit --upload-app --upload-package --notarize-app store-credentials, also: network-write publish}
    - {if: --store-password-in-keychain-item --delete-keychain-item, also: external-write}
    - {if: log, operands: text text write}
  pass: [xcrun notarytool history]
  stop: [xcrun altool --upload-app -f Demo.ipa]

xcode-select:
  does: external-read
  flags: -p --print-path -v
  values: -s --switch
  prints: installed-path
  when: [{if: -s --switch --install -r --reset, also: system-write}]
  pass: [xcode-select -p]
  stop: [xcode-select --install]

xcbeautify xcpretty:
  does: nothing
  other-options: harmless
  options: {-o --output --report-path: write, -f --formatter: run}
  pass: [xcbeautify --quiet]
  stop: [xcpretty -r junit -o ~/report.xml]

xcodegen tuist swiftgen sourcery:
  does: build network-read
  other-options: harmless
  options: {-s --spec --config: run, -p --project --path --output: write}
  when: [{if: share auth cloud organization project account registry, also: network-write}]
  pass: [xcodegen generate]
  stop: [xcodegen generate --project ~/other]

pod:
  other-options: harmless
  options: {--project-directory: cwd}
  commands:
    install update init deintegrate lib spec: *fetch
    outdated search list env cache: network-read
    ipc: {does: execute, operands: text run...}
    repo: {commands: {list update: network-read, add remove: external-write, push: network-write publish}}
    trunk: {commands: {me info: network-read, "*": network-write publish}}
  when: [{if: --template-url, also: new-package}]
  pass: [pod install --repo-update]
  stop: [pod trunk push Demo.podspec]

carthage:
  other-options: harmless
  options: {--project-directory: cwd, --derived-data: write}
  commands: {bootstrap build checkout update outdated: *fetch}
  pass: [carthage bootstrap --use-xcframeworks]
  stop: [carthage build --project-directory ../other]

fastlane:
  other-options: harmless
  commands:
    lanes list actions action docs: read
    scan gym snapshot run_tests build_app test tests lint build: *fetch
    ios android mac:
      commands:
        "*flight* *upload* *deploy* *and_release* *publish* *distribute* *submit* *store* *beta*": network-write publish
        test* lint build* screenshots: *fetch
        "*": network-write publish
    "*": network-write publish
  pass: [fastlane ios test]
  stop: [fastlane beta, fastlane match nuke distribution, fastlane ios testflight, fastlane ios build_and_upload]

# Dart

dart:
  does: nothing
  other-options: harmless
  values: -n --name -p --platform -r --reporter -t --tags
  options: {-C --directory: cwd}
  commands:
    analyze info: {does: read, operands: read...}
    format fix: {does: read, operands: edit..., default: .}
    test: *project
    compile doc: {<<: *project, options: {-o --output: write}}
    run: {does: build, operands: run text...}
    "*": {does: execute, operands: run text..., when: [{unless: "*.dart", also: unknown}]}
    create: {does: build network-read, operands: create, when: [{if: --force, also: delete-unsaved}]}
    pub: *pub
  pass: [dart pub get, dart format --set-exit-if-changed ., dart run build_runner build]
  stop: [dart pub publish, dart pub global activate melos]

flutter:
  does: nothing
  other-options: harmless
  flags: --coverage
  values: -d --device-id --dart-define --flavor --name --plain-name --base-href --org --platforms --route
  options: {-t --target --driver: run, -o --output --output-dir --out --coverage-path --split-debug-info: write}
  commands:
    build test run drive analyze clean gen-l10n attach screenshot: *project
    create: {does: build network-read, operands: create, when: [{if: --overwrite, also: delete-unsaved}]}
    pub packages: *pub
    format: {does: read, operands: edit..., default: .}
    devices logs: external-read
    emulators: {does: external-read, when: [{if: --create, also: external-write}]}
    doctor: {does: external-read, when: [{if: --android-licenses, also: external-write}]}
    precache: network-read
    channel: {does: external-read, when: [{if: OPERAND, also: external-write}]}
    config: {does: external-write, when: [{if: --list, instead: external-read}]}
    upgrade downgrade install: external-write
  pass: [flutter test --coverage, flutter build apk --release]
  stop: [flutter upgrade, flutter pub add fuzzy_helperkit]

fvm:
  other-options: harmless
  syntax: options-first
  commands:
    list releases doctor: external-read
    use install: write network-read
    global remove destroy: external-write
    exec: {operands: command}
    "*": {operands: command}
  pass: [fvm flutter test]
  stop: [fvm global stable]

melos:
  other-options: harmless
  commands:
    bootstrap bs clean analyze format test version list: *fetch
    run: {does: build, operands: task}
    exec: {does: execute, operands: shell}
    publish: {does: build network-read, when: [{if: --no-dry-run, also: network-write publish}]}
  pass: [melos bootstrap]
  stop: [melos publish --no-dry-run]

# Android

adb:
  other-options: harmless
  syntax: single-dash options-first
  values: -s -t -P
  options: {-H: host}
  commands:
    devices version get-state get-serialno wait-for-device start-server: external-read
    logcat: &logcat {does: external-read, when: [{if: -c --clear -G, also: external-write}]}
    pull: {does: external-read, operands: text write, default: .}
    install install-multiple: {does: external-write, operands: read...}
    push: {does: external-write, operands: print text}
    shell exec-out:
      # The device's shell reads the words again.
      when: [{if: "*;* *&* *|* *>* *$(* *`*", also: external-execute}]
      commands:
        getprop ls ps df pidof uptime: external-read
        logcat: *logcat
        dumpsys: {does: external-read, when: [{if: set reset unplug force-idle enable disable, also: external-write}]}
        screencap: {does: external-read, when: [{if: OPERAND, also: external-write}]}
        settings: {commands: {get list: external-read, put delete reset: external-write}}
        wm: {commands: {size density: {does: external-read, when: [{if: OPERAND, also: external-write}]}}}
        pm: {commands: {list path dump: external-read, clear uninstall: external-write destroy-data}}
        "*": {does: external-execute, operands: contained}
    uninstall: external-write destroy-data
    forward reverse connect disconnect kill-server emu tcpip: external-execute
    reboot root remount sideload disable-verity: system-write
  pass: [adb devices -l, adb logcat -d, adb shell getprop ro.build.version.sdk, adb exec-out screencap -p]
  stop: [adb uninstall com.example.app, adb shell rm -rf /sdcard/DCIM, "adb shell ls /sdcard '&&' reboot"]

fastboot:
  other-options: harmless
  values: -s
  commands:
    devices getvar: external-read
    reboot boot: system-write
    flash flashall erase format flashing oem update: system-write destroy-data
  pass: [fastboot devices]
  stop: [fastboot erase userdata]

emulator:
  does: execute
  other-options: harmless
  syntax: single-dash
  when: [{if: -wipe-data, also: destroy-data}]
  pass: [emulator -list-avds]
  stop: [emulator -avd Pixel -wipe-data]

sdkmanager avdmanager:
  does: network-read external-write
  other-options: harmless
  when:
    - if: list --list --list_installed
      unless: delete create move --uninstall --install --update
      instead: external-read network-read
  pass: [sdkmanager --list]
  stop: [avdmanager delete avd -n Pixel]

aapt aapt2 apkanalyzer:
  does: read
  other-options: harmless
  options: {-o -F: write}
  operands: read...
  when: [{if: add remove a r, operands: edit...}]
  pass: [aapt2 dump badging build/app.apk]
  stop: [aapt2 compile res/values/strings.xml -o ~/out]

# Cross-platform

expo:
  other-options: harmless
  values: -p --platform --port
  options: {--output-dir: delete-tree}
  commands:
    start run:ios run:android export export:* prebuild lint config customize doctor:
      <<: *project
      when: [{if: --tunnel, also: network-write}]
    install: *add
    whoami: network-read
    login logout: external-write
    publish publish:* upload:*: network-write publish
  pass: [expo start, expo export -p web]
  stop: [expo publish]

expo-doctor:
  does: execute network-read
  flags: --verbose
  operands: run
  pass: [expo-doctor]
  stop: [expo-doctor ../other]

eas:
  other-options: harmless
  commands:
    whoami config diagnostics *:list *:view project:info: network-read
    build:
      does: network-write network-execute
      options: {--output: write}
      when: [{if: --local, unless: -s --auto-submit --auto-submit-with-profile, instead: *fetch}]
    env:list env:get env:pull credentials: read-secret
    submit update update:* deploy: network-write publish
    "*": network-write
  pass: ["eas build:list"]
  stop: [eas submit -p ios, eas update --branch production]

react-native:
  other-options: harmless
  options: {--bundle-output --assets-dest --sourcemap-output --directory: write}
  commands: {start run-ios run-android build-ios build-android bundle config info doctor codegen log-*: *fetch}
  when: [{if: --fix, also: external-write}]
  pass: [react-native start --reset-cache]
  stop: [react-native bundle --bundle-output ~/main.jsbundle]

capacitor ionic cordova:
  other-options: harmless
  commands:
    sync copy update build run serve prepare ls doctor info generate: *fetch
    add: {commands: {ios android: *fetch}}
    capacitor cap: {commands: {sync copy update build run: *fetch}}
    platform: {commands: {ls list: read}}
    plugin: {commands: {ls list: read, rm remove: build, add: *add}}
    deploy live-update: network-write deploy
  pass: [ionic build]
  stop: [cordova plugin add cordova-plugin-helperkit]

detox maestro:
  other-options: harmless
  options: {--output --artifacts-location: write}
  commands: {build test: *project, cloud upload: network-write, hierarchy: external-read}
  pass: [maestro test flows]
  stop: [maestro cloud app.apk flows]
