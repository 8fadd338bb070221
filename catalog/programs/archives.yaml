# Compressors and archivers other than tar.

# A compressor replaces each file with an equivalent one, so it edits and loses nothing.
gzip gunzip pigz unpigz bzip2 bunzip2 pbzip2 xz unxz lzma unlzma lzip compress uncompress:
  handler: compress
  other-options: harmless
  flags: -NUMBER
  values: -S --suffix -T --threads --format --check
  options: {--files --files0: "unknown?", -f --force: flag, -k --keep: flag}
  operands: edit...
  when:
    - {if: -c --stdout --to-stdout, operands: print...}
    - {if: -t --test -l --list, operands: read...}
  pass: [gzip -9 build/app.o, gunzip -c ~/Downloads/dump.gz | head, xz -t ~/Downloads/image.xz]
  stop: [gzip ~/Documents/taxes.txt, gzip -c .env, gunzip -f .env.gz]

zstd unzstd zstdmt brotli:
  handler: compress
  other-options: harmless
  flags: -NUMBER
  options: {-o --output --output-dir-flat --output-dir-mirror --trace: write, -D --patch-from: read, --filelist: unknown, -f --force: flag}
  operands: edit...
  when:
    - {if: -c --stdout -o, unless: --rm -j, operands: print...}
    - {if: -t --test -l --list, operands: read...}
  pass: [zstd -19 build/app.o, zstd -d ~/Downloads/dump.zst -o /tmp/dump]
  stop: [zstd README.md -o ~/readme.zst]

lz4 unlz4:
  handler: compress
  other-options: harmless
  flags: -NUMBER
  operands: edit...
  when:
    - {if: -c --stdout, unless: --rm, operands: print...}
    - {if: OPERAND2, unless: -c --stdout -m --rm, operands: print write}
  pass: [lz4 build/app.o /tmp/app.lz4]
  stop: [lz4 README.md ~/readme.lz4]

zcat gzcat bzcat xzcat lzcat zstdcat lz4cat zdiff zcmp:
  other-options: harmless
  options: {-o: write}
  operands: print...
  pass: [zcat /tmp/log.gz | tail]
  stop: [zcat -f .env]

zegrep zfgrep bzgrep xzgrep zstdgrep zipgrep:
  other-options: harmless
  values: -A -B -C -m -e
  options: {-f: read}
  operands: text print...
  when:
    - {if: -e -f, operands: print...}
  pass: [zgrep -i error /tmp/log.gz]
  stop: [zgrep KEY .env, zgrep -e KEY .env]

zip:
  handler: add-suffix
  other-options: harmless
  flags: -NUMBER
  values: -P --password -n --suffixes -t -Z --compression-method -s --split-size
  options: {-O --out --output-file --logfile-path: write, -b --temp-path: create, --unzip-command: shell}
  operands: write archive...
  when:
    - {if: -d --delete, operands: write text...}
    - {if: -m --move, operands: write delete-tree...}
    - {if: -T -@ --names-stdin, also: unknown}
  pass: [zip -qr /tmp/src.zip src docs, zip -d build/app.jar 'META-INF/*']
  stop: [zip -r /tmp/all.zip ., zip -r ~/src.zip src, zip -rm /tmp/notes.zip notes]

unzip:
  other-options: harmless
  values: -P -O -I
  options: {-d: write}
  operands: read text...
  when:
    - {unless: -d -l -t -p -c -v -z -Z, also: write}
    - {if: "-:", also: unknown}
    - {if: [-p -c, "*.env *.pem *.key *id_rsa *id_ed25519"], also: read-secret}
  pass: [unzip -l ~/Downloads/app.zip, unzip -oq /tmp/app.zip -d /tmp/app, unzip -p build/app.jar META-INF/MANIFEST.MF]
  stop: [unzip /tmp/app.zip -d ~/Documents, cd ~ && unzip /tmp/app.zip]

zipinfo lsar:
  other-options: harmless
  operands: read text...
  pass: [zipinfo -1 build/app.jar]
  stop: [zipinfo /var/backups/site.zip]

7z 7za 7zr 7zz:
  syntax: single-dash
  flags: -y -r -bd -ba -slt -aoa -aos -aou -so -si -spf -sdel
  options: {-o -w: write, -p -t -m -x -v -b: "text?"}
  commands:
    l t h: {operands: read text...}
    i: nothing
    a u:
      operands: write archive...
      default: .
      when:
        - {if: -sdel, operands: write delete-tree...}
    d rn: {operands: edit text...}
    x e:
      operands: read text...
      when:
        - {unless: -o -so, also: write}
        - {if: -spf, also: unknown}
  pass: [7z l /tmp/app.7z, 7z x /tmp/app.7z -o/tmp/app -y, 7z a -mx=9 /tmp/src.7z src]
  stop: [7z x /tmp/app.7z -o/opt/app, 7z a /tmp/keys.7z .env, 7z a -sdel /tmp/notes.7z notes]

unrar:
  syntax: single-dash
  flags: -y -o+ -o- -inul -r
  options: {-p: "text?"}
  commands:
    l lb lt v t p: {operands: read text...}
    x e: {does: write, operands: read write...}
  pass: [unrar l /tmp/app.rar, unrar x /tmp/app.rar /tmp/app/]
  stop: [unrar x /tmp/app.rar ~/Documents/]

unar:
  syntax: single-dash
  other-options: harmless
  values: -p -password -e -encoding
  options: {-o -output-directory: write}
  operands: read text...
  when:
    - {unless: -o, also: write}
  pass: [unar -o /tmp/app /tmp/app.rar]
  stop: [unar -o ~/Documents /tmp/app.rar]

cpio:
  flags: -i --extract -d --make-directories -m -u -v --verbose --quiet --no-absolute-filenames
  values: -H --format
  options: {-D --directory: cwd, -I: read}
  does: unknown
  when:
    - {if: --no-absolute-filenames, instead: write}
    - {if: -t --list, instead: nothing}
  pass: [cpio -it < /tmp/initrd.cpio, cpio -idm --no-absolute-filenames < /tmp/initrd.cpio]
  stop: [cpio -id --no-absolute-filenames -D ~ < /tmp/initrd.cpio]
