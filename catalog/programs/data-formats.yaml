# Tools that query and check CSV, XML and JSON.

csvcut csvgrep csvlook csvsort csvjoin csvstack csvjson csvformat csvstat in2csv:
  other-options: harmless
  values: -c --columns -C --not-columns -d --delimiter -m --match -r --regex -e --encoding --sheet
  operands: print...
  when: [{if: --write-sheets, also: write}]
  pass: ["csvcut -c name,age data/people.csv | csvlook"]
  stop: [csvlook .env]

datamash:
  other-options: harmless
  does: nothing
  options: {--sort-cmd: program}
  pass: [datamash -s groupby 1 sum 2 < README.md]
  stop: [datamash transpose < .env]

mlr:
  other-options: harmless
  values: --ifs --ofs --fs -f -n -g -a -r -nr -nf -o
  options: {--from: print, --load --mload -s --prepipe --prepipex: unknown}
  commands:
    cat head tail cut sort count count-distinct uniq stats1 summary top rename reorder tac: {operands: print...}
    nothing unsparsify regularize label sort-within-records count-similar fill-down fill-empty: {operands: print...}
    stats2 merge-fields step histogram fraction sample shuffle group-by nest reshape flatten: {operands: print...}
  when: [{if: -I, operands: edit...}, {if: put filter tee split, also: unknown}]
  pass: [mlr --icsv --opprint head -n 3 data/people.csv, mlr --csv unsparsify data/people.csv]
  stop: [mlr -I --csv cat ~/people.csv]

xmllint:
  syntax: single-dash
  other-options: harmless
  values: --xpath --encode --pretty
  options: {-o --output: write, --schema --relaxng --dtdvalid: read}
  operands: print...
  when: [{if: --shell, also: unknown}]
  pass: ["xmllint --noout --schema pom.xsd pom.xml", "xmllint --xpath '//version/text()' pom.xml"]
  stop: [xmllint --format pom.xml -o ~/pom.xml]

xsltproc:
  syntax: single-dash
  other-options: harmless
  options: {-o --output: write}
  operands: run print...
  pass: [xsltproc docs/style.xsl docs/book.xml]
  stop: [xsltproc -o ~/book.html docs/style.xsl docs/book.xml]

jsonlint:
  other-options: harmless
  values: -t --indent
  operands: print...
  when: [{if: -i --in-place, operands: edit...}]
  pass: [jsonlint -q package.json]
  stop: [jsonlint -i ~/x.json]

dc:
  other-options: harmless
  options: {-e --expression: text, -f --file: unknown}
  operands: none
  when: [{if: -e=*!* -e=*?*, also: unknown}, {unless: -e, also: unknown}]
  pass: [dc -e '2 3 + p']
  stop: [dc -e '2 p' > ~/sum]

jo:
  flags: -a -B -D -e -n -p -s -b
  values: -d
  options: {-f: print, -o: write}
  when: [{if: "*=@* *=%* *=:* @* %* :*", also: unknown}]
  pass: [jo -p name=app port=3000]
  stop: [jo -o ~/a.json a=1]
  unknown: [jo key=@.env]

jc:
  other-options: harmless
  syntax: options-first
  operands: command
  pass: [jc --ini < README.md, jc -p ls]
  stop: [jc env]

jsonnet:
  flags: -S --string -y --yaml-stream -c --create-output-dirs
  values: -s --max-stack -t --max-trace
  options: {-J --jpath: list, -o --output-file -m --multi: write}
  operands: run
  pass: [jsonnet -J vendor main.jsonnet]
  stop: [jsonnet -o ~/out.json main.jsonnet]

cue:
  other-options: harmless
  values: -e --expression -d --schema -t --inject --out -p --package -l --path
  options: {-o --outfile: write}
  commands:
    eval export def vet: {does: read, operands: print...}
    fmt trim fix import: {operands: edit..., default: .}
    mod: {commands: {init tidy get: write network-read, publish: network-write publish}}
  pass: [cue vet schema.cue config.yaml, cue fmt ./...]
  stop: [cue export -o ~/a.json, cue mod publish v1.0.0]
