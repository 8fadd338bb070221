# Firmware, hardware design and game engines. Flashing writes to a device, which is the system's.

.fetch: &fetch build network-read
.flash: &flash build system-write
.erase: &erase system-write destroy-data

pio platformio:
  other-options: harmless
  values: -e --environment -f --filter -b --board --upload-port -p --port
  options: {-d --project-dir: cwd, -c --project-conf: run, -t --target: text}
  commands:
    run:
      does: build network-read
      when: [{if: -t=upload* -t=program -t=erase -t=fuses -t=bootloader, also: system-write}]
    test: {does: build network-read, when: [{unless: -e=*native* --environment=*native* --without-uploading, also: system-write}]}
    check project init: *fetch
    boards: network-read
    system settings: {commands: {info get: external-read, "*": external-write}}
    device: {commands: {list: external-read, monitor: system-read}}
    pkg lib:
      commands:
        list show search outdated: network-read
        install update uninstall:
          does: build network-read
          operands: package...
          options: {-l --library --tool --platform: package}
          when: [{if: -g --global, also: external-write}]
        publish unpublish: network-write publish
    upgrade: external-write
  pass: [pio run -e esp32, pio test -e native]
  stop: [pio run -t upload, pio system prune -f]

arduino-cli:
  other-options: harmless
  values: -b --fqbn -p --port
  options: {--output-dir: write}
  commands:
    compile:
      does: build
      operands: run
      # It is emptied when the options change.
      options: {--build-path: delete-tree}
      when: [{if: -u --upload, also: system-write}]
    upload burn-bootloader: *flash
    monitor: system-read
    version: nothing
    outdated: external-read network-read
    sketch: {does: write, operands: text create...}
    board core lib config:
      commands:
        list listall search details examples dump update-index: external-read network-read
        install uninstall upgrade init set add: external-write
  pass: ["arduino-cli compile -b arduino:avr:uno ."]
  stop: [arduino-cli upload -p /dev/ttyUSB0, arduino-cli compile --build-path notes .]

idf.py:
  does: build network-read
  other-options: harmless
  values: -p --port -b --baud -D
  options: {-C --project-dir: cwd, -B --build-dir: write}
  when:
    - {if: "*flash erase* efuse-* openocd gdb*", also: system-write}
    - {if: monitor, also: system-read}
    - {if: add-dependency, also: new-package}
    - {if: upload-component, also: network-write publish}
  pass: [idf.py set-target esp32s3 build]
  stop: [idf.py -p /dev/ttyUSB0 flash]

esptool esptool.py espefuse espefuse.py espflash:
  other-options: harmless
  values: -c --chip -p --port -b --baud --before --after
  options: {-o --output: write}
  commands:
    version: nothing
    image_info image-info elf2image merge_bin merge-bin save-image: {does: write, operands: read...}
    chip_id chip-id flash_id flash-id read* summary board-info monitor: system-read
    write* flash: *flash
    erase* burn*: *erase
  pass: [esptool.py image_info build/app.bin]
  stop: [esptool.py --port /dev/ttyUSB0 erase_flash]

west:
  other-options: harmless
  values: -b --board -p --pristine
  options: {-d --build-dir: write, -t --target: text}
  commands:
    build twister:
      does: build
      operands: run...
      options: {-O --outdir: delete-tree}
      when: [{if: -t=flash -t=debug* -t=attach --device-testing, also: system-write}]
    update: *fetch
    init: {does: *fetch, values: -m --manifest-url --mr --mf, operands: create}
    list boards status diff topdir manifest: read
    flash debug debugserver attach: *flash
    zephyr-export sdk: external-write
  pass: [west build -b nrf52840dk app]
  stop: [west flash, west init ~/zephyr, west twister -O notes]

openocd avrdude st-flash dfu-util JLinkExe flashrom bossac STM32_Programmer_CLI openFPGALoader iceprog:
  does: system-write
  other-options: harmless
  stop: [avrdude -p m328p -c arduino -U flash:w:app.hex, st-flash erase]

probe-rs pyocd picotool:
  does: system-write
  other-options: harmless
  commands: {list info chip version: external-read, "*": system-write}
  pass: [probe-rs list]
  stop: [pyocd erase chip]

nrfjprog:
  does: system-write
  flags: -v
  when: [{if: -i --ids, instead: external-read}]
  pass: [nrfjprog --ids]
  stop: [nrfjprog --eraseall]

dtc:
  other-options: harmless
  values: -I -O
  options: {-o --out -d: write}
  operands: print
  pass: [dtc -I dts -O dtb -o build/board.dtb board.dts]
  stop: [dtc -O dtb -o /boot/board.dtb board.dts]

bitbake:
  does: build network-read
  other-options: harmless
  options: {-b --buildfile -r --read -R --postread: run}
  pass: [bitbake core-image-minimal]
  stop: [bitbake -b ~/other/app.bb]

colcon catkin_make:
  does: build
  other-options: harmless
  options: {--build-base --install-base --log-base: write, --base-paths: run, -C --directory: cwd}
  pass: [colcon build --symlink-install]
  stop: [colcon build --install-base /opt/ros/app]

# Hardware design

iverilog vvp verilator ghdl:
  does: build
  other-options: harmless
  syntax: single-dash
  options: {-o --Mdir -Mdir: write, -I -y: list}
  operands: run...
  pass: [iverilog -o build/sim rtl/top.v, verilator --lint-only -Wall rtl/top.v]
  stop: [iverilog -o ~/sim rtl/top.v]

kicad-cli openscad:
  does: read write
  other-options: harmless
  options: {-o --output: write}
  operands: read...
  pass: [kicad-cli pcb export gerbers -o build/gerbers board.kicad_pcb]
  stop: [openscad -o ~/case.stl case.scad]

# Games

godot:
  does: build
  other-options: harmless
  values: --export-release --export-debug --export-pack --quit-after
  options: {--path: cwd, -s --script: run, --write-movie --log-file --doctool: write}
  operands: edit...
  pass: [godot --headless --export-release Linux build/game]
  stop: [godot --headless --export-release Linux ~/game]

Unity:
  does: build
  other-options: harmless
  syntax: single-dash
  options: {-projectPath: cwd, -logFile -testResults -createProject -buildLinux64Player -buildOSXUniversalPlayer: write}
  when: [{if: -returnlicense -serial, also: network-write}]
  pass: [Unity -batchmode -runTests -projectPath . -testResults build/results.xml]
  stop: [Unity -batchmode -projectPath ../other]

blender:
  does: build
  other-options: harmless
  syntax: single-dash
  options: {-P --python: run, --python-expr: python, -o --render-output: write}
  operands: run...
  pass: [blender -b scene.blend -P scripts/export.py]
  stop: [blender -b scene.blend -o ~/frames -a]

love gdformat gdlint:
  does: execute
  other-options: harmless
  operands: run...
  pass: [love .]
  stop: [love ~/other]

butler steamcmd:
  does: network-write publish
  other-options: harmless
  when: [{if: --dry-run, instead: network-read}]
  commands: {status version: network-read, "*": network-write publish}
  pass: [butler status studio/game]
  stop: ["butler push build studio/game:linux", butler push build status]

qemu-system-arm qemu-system-aarch64 qemu-system-riscv32 qemu-system-riscv64 qemu-system-i386 qemu-system-x86_64:
  does: execute
  syntax: single-dash
  flags: -nographic -no-reboot -no-shutdown -semihosting -s -S -enable-kvm
  values: -M -machine -cpu -m -smp -append -d -display -semihosting-config -accel
  options: {-kernel -bios -initrd -dtb -cdrom: read, -hda -hdb -fda: edit, -D: write, -serial -monitor: text}
  operands: none
  when: [{if: -serial -monitor, except: -serial=stdio -serial=mon:stdio -monitor=none -monitor=stdio, also: unknown}]
  pass: [qemu-system-riscv64 -M virt -nographic -kernel build/kernel.elf]
  stop: [qemu-system-x86_64 -hda ~/vm.img]

# Its commands can run a shell, so only a script of the project's is followed.
yosys:
  does: build
  flags: -q -Q -T -S
  options: {-s -c: run, -o -l -L: write}
  operands: run...
  pass: [yosys -q -s synth.ys]
  stop: [yosys -o ~/top.json rtl/top.v]
