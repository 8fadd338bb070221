# Site generators, typesetting and document converters.

.site: &site {does: build, operands: run...}

mkdocs:
  other-options: harmless
  options: {-f --config-file: run, -d --site-dir: write}
  commands: {build serve get-deps: build, new: {operands: create}, gh-deploy: network-write deploy}
  pass: [mkdocs build --strict]
  stop: [mkdocs gh-deploy]

mike:
  other-options: harmless
  commands: {list serve: read, deploy delete alias set-default retitle: build}
  when: [{if: -p --push, also: network-write deploy}]
  pass: [mike list]
  stop: [mike deploy --push 1.0]

sphinx-build sphinx sphinx-autobuild:
  does: build
  other-options: harmless
  values: -b --builder -M -D -A -j --jobs -t --port
  options: {-c --conf-dir: run, -d --doctree-dir -w --warning-file: write}
  operands: run write text...
  pass: [sphinx-build -W -b html docs build/html]
  stop: [sphinx-build docs ~/site]

sphinx-apidoc doxygen:
  <<: *site
  other-options: harmless
  options: {-o: write}
  pass: [doxygen Doxyfile]
  stop: [sphinx-apidoc -o ~/api src]

hugo:
  does: build
  other-options: harmless
  values: -b --baseURL -e --environment -p --port -t --theme
  options: {-s --source: cwd, -d --destination --cacheDir: write, --config: read}
  commands:
    build server serve new gen convert list config env version: build
    mod: build network-read
    deploy: {does: network-write deploy, when: [{if: --dryRun, instead: network-read}]}
  pass: [hugo --minify]
  stop: [hugo deploy, hugo -d /var/www/html]

jekyll zola mdbook pelican:
  <<: *site
  other-options: harmless
  values: --baseurl --base-url -P --port
  options: {-d --destination --dest-dir -o --output --output-dir: write, -s --source -r --root --config: run}
  pass: [jekyll build, mdbook test]
  stop: [zola build -o /var/www/html]

quarto:
  other-options: harmless
  values: -t --to -P -M
  options: {-o --output --output-dir: write}
  commands:
    render preview convert inspect run: *site
    check: external-read
    add use: write network-read new-package
    install uninstall update: external-write
    publish: network-write publish
  pass: [quarto render report.qmd --to html]
  stop: [quarto publish gh-pages]

pandoc:
  does: nothing
  other-options: harmless
  values: -f --from -r --read -t --to -w --write -V --variable -M --metadata --toc-depth -c --css --wrap
  options:
    -o --output --extract-media --log: write
    --template -H --include-in-header -B --include-before-body -A --include-after-body: print
    --reference-doc --bibliography --csl --metadata-file: read
    -L --lua-filter -d --defaults: run
    -F --filter: run
    --pdf-engine: program
    --pdf-engine-opt: unknown
  operands: print...
  pass: [pandoc README.md -o build/readme.pdf --pdf-engine=xelatex]
  stop: [pandoc README.md -o ~/readme.pdf]

asciidoctor asciidoctor-pdf marp rst2html:
  does: read write
  other-options: harmless
  values: -a --attribute -b --backend
  options: {-o --out-file --output -D --destination-dir: write, -r --require --engine: run}
  operands: edit...
  pass: [asciidoctor -D build docs/guide.adoc]
  stop: [marp docs/plan.md -o ~/slides.pdf]

pdflatex xelatex lualatex latex pdftex tex latexmk:
  does: build
  other-options: harmless
  syntax: single-dash
  flags: -recorder -rules
  values: -interaction -jobname
  options:
    -output-directory --output-directory -outdir -auxdir -aux-directory: write
    -r: run
    -e: unknown
  operands: run...
  pass: [latexmk -pdf -interaction=nonstopmode paper.tex]
  stop: [pdflatex -output-directory ~/Documents paper.tex]

bibtex biber makeindex makeglossaries chktex lacheck texcount latexindent tectonic dvips dvisvgm:
  does: read write
  other-options: harmless
  options: {-o --outdir --output --output-directory --outputfile: write}
  operands: edit...
  pass: [bibtex paper]
  stop: [tectonic -o ~/Documents paper.tex]

tlmgr:
  other-options: harmless
  commands: {info search list: external-read network-read, install update remove option: system-write}
  pass: [tlmgr info geometry]
  stop: [tlmgr install geometry]

typst:
  other-options: harmless
  values: -f --format --input --ppi --pages
  options: {--root --font-path: list}
  commands:
    compile c watch w: {does: write network-read, operands: read write}
    query fonts: {operands: read text}
    update: external-write
  pass: [typst compile paper.typ build/paper.pdf]
  stop: [typst compile paper.typ ~/paper.pdf]

soffice libreoffice:
  does: write
  flags: --headless --norestore --invisible --nologo
  values: --convert-to --infilter
  options: {--outdir: write}
  operands: print...
  when: [{unless: --convert-to, also: unknown}]
  pass: [soffice --headless --convert-to pdf --outdir build docs/plan.docx]
  stop: [soffice --headless --convert-to pdf --outdir ~/Documents docs/plan.docx]

weasyprint ps2pdf pdf2ps pdfcrop ocrmypdf:
  other-options: harmless
  values: -l --language -s --stylesheet
  operands: print write
  pass: [weasyprint build/report.html build/report.pdf]
  stop: [ocrmypdf scan.pdf ~/Documents/scan.pdf]

# Diagrams

dot neato fdp sfdp circo twopi:
  does: nothing
  other-options: harmless
  values: -T -G -N -E -K
  options: {-o: write}
  operands: print...
  when: [{if: -O, operands: edit...}, {if: -c, also: system-write}]
  pass: [dot -Tsvg docs/graph.dot -o build/graph.svg]
  stop: [dot -Tpng docs/graph.dot -o ~/graph.png]

mmdc plantuml d2:
  does: read write
  other-options: harmless
  syntax: single-dash
  options: {-i --input: read, -o --output -output: write, -p --puppeteerConfigFile: run}
  operands: edit...
  pass: [mmdc -i docs/flow.mmd -o build/flow.svg]
  stop: [d2 docs/flow.d2 ~/flow.svg]

# PDF

pdfinfo pdffonts pdfsig:
  other-options: harmless
  syntax: single-dash
  operands: read...
  when: [{if: -add-signature -sign, also: unknown}]
  pass: [pdfinfo docs/paper.pdf]
  stop: [pdfinfo /root/paper.pdf]

pdftotext pdftoppm pdftocairo pdftohtml pdfimages pdfseparate pdftops:
  other-options: harmless
  syntax: single-dash
  flags: -layout -list -raw -fixed -htmlmeta -hide -xml
  values: -f -l -r -x -y -W -H -enc -scale-to -scale-to-x -scale-to-y -opw -upw -jpegopt
  operands: print write
  when: [{unless: OPERAND2 -list, operands: edit}]
  pass: [pdftotext -layout ~/Documents/paper.pdf -, pdftoppm -png -r 80 docs/paper.pdf /tmp/page]
  stop: [pdftotext docs/paper.pdf ~/paper.txt]

pdfunite:
  operands: print... write
  pass: [pdfunite a.pdf b.pdf build/all.pdf]
  stop: [pdfunite a.pdf b.pdf ~/Documents/all.pdf]

qpdf:
  other-options: harmless
  operands: print... write
  when:
    - {if: --check --show-npages --json --show-encryption --is-encrypted, unless: OPERAND2, operands: print}
    - {if: --replace-input, operands: edit...}
  pass: [qpdf --check docs/paper.pdf]
  stop: [qpdf --decrypt docs/paper.pdf ~/Documents/paper.pdf]

gs ghostscript:
  other-options: harmless
  syntax: single-dash
  values: -r -g
  options: {-o -sOutputFile: write, -c: unknown, -dNOSAFER -dDELAYSAFER: unknown?}
  operands: print...
  when: [{if: "-o=|* -o=%pipe%*", also: unknown}]
  pass: [gs -sDEVICE=pdfwrite -dNOPAUSE -dBATCH -sOutputFile=build/small.pdf docs/paper.pdf]
  stop: [gs -sDEVICE=pdfwrite -o ~/small.pdf docs/paper.pdf]

tesseract:
  other-options: harmless
  values: -l --psm --oem --dpi -c
  operands: print write text...
  pass: [tesseract scan.png stdout -l eng]
  stop: [tesseract scan.png ~/scan]

# Translations

msgfmt msgmerge msgcat msgattrib msginit xgettext:
  does: read write
  other-options: harmless
  options: {-o --output --output-file -p --output-dir: write}
  operands: read...
  when: [{if: -U --update, operands: edit read...}]
  pass: [msgfmt -c po/de.po -o build/de.mo]
  stop: [msgfmt po/de.po -o /usr/share/locale/de/app.mo]
