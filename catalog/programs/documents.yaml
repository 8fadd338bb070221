# Site generators, typesetting and document converters.

.site: &site {does: build, operands: run...}

mkdocs:
  other-options: harmless
  # The site's folder is emptied first.
  options: {-f --config-file: run, -d --site-dir: delete-tree}
  commands: {build serve get-deps: build, new: {operands: create}, gh-deploy: network-write deploy}
  pass: [mkdocs build --strict, mkdocs build -d build/site]
  stop: [mkdocs gh-deploy, mkdocs build -d notes]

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
  when: [{if: -M=clean, operands: run delete-tree text...}]
  pass: [sphinx-build -W -b html docs build/html]
  stop: [sphinx-build docs ~/site, sphinx-build -M clean docs notes]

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
  options: {-s --source: cwd, -d --destination: write, --cacheDir --dir -o --output: write, --config: read}
  when: [{if: [--cleanDestinationDir, -d], except: -d=public, also: unknown}]
  commands:
    build server serve gen convert list config env version: build
    new: {does: build, operands: text create...}
    mod: {does: build network-read, when: [{if: get, operands: text package...}]}
    deploy: {does: network-write deploy, when: [{if: --dryRun, instead: network-read}]}
  pass: [hugo --minify]
  stop: [hugo deploy, hugo -d /var/www/html, hugo new site ~/blog]
  unknown: [hugo --cleanDestinationDir -d notes]

jekyll zola mdbook:
  <<: *site
  other-options: harmless
  values: --baseurl --base-url -P --port
  # The site's folder is emptied first.
  options: {-d --destination --dest-dir -o --output-dir: delete-tree, -s --source -r --root --config: run}
  pass: [jekyll build, mdbook test, jekyll build -d _site]
  stop: [zola build -o /var/www/html, mdbook build -d notes]

pelican:
  <<: *site
  other-options: harmless
  values: -p --port
  options: {-o --output: write, -s --settings: run}
  when: [{if: [-d --delete-output-directory, -o], also: unknown}]
  pass: [pelican content -o output]
  stop: [pelican content -o /var/www/html]
  unknown: [pelican content -d -o notes]

quarto:
  other-options: harmless
  values: -t --to -P -M
  options: {-o --output --output-dir: write}
  commands:
    render preview convert inspect run: *site
    check list: external-read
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
  values: -interaction
  options:
    -output-directory --output-directory -outdir -auxdir -aux-directory -jobname: write
    -r: run
    -e: unknown
    -latex -pdflatex -pdflualatex -pdfxelatex: unknown?
  operands: run...
  when: [{if: [-shell-escape, '*\*'], also: unknown}]
  pass: [latexmk -pdf -interaction=nonstopmode paper.tex]
  stop: [pdflatex -output-directory ~/Documents paper.tex]
  unknown: [latexmk -pdflatex='rm -r notes' paper.tex]

kpsewhich:
  other-options: harmless
  does: external-read
  when: [{if: --mktex -mktex, also: unknown}]
  pass: [kpsewhich article.cls]
  stop: [kpsewhich article.cls > ~/found.txt]

bibtex biber makeindex makeglossaries chktex lacheck texcount latexindent tectonic dvips dvisvgm:
  does: read write
  other-options: harmless
  options: {-o --outdir --output --output-directory --outputfile: write}
  operands: edit...
  when: [{if: "-o=|* -o=!*", also: unknown}]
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
  options: {--root --font-path: list, --deps --make-deps: write}
  commands:
    compile c watch w: {does: write network-read, operands: read write}
    query fonts: {operands: read text}
    update: external-write
  pass: [typst compile paper.typ build/paper.pdf]
  stop: [typst compile paper.typ ~/paper.pdf]

soffice libreoffice:
  does: write
  flags: --headless --norestore --invisible --nologo
  values: --convert-to --infilter -env:UserInstallation
  options: {--outdir: write}
  operands: print...
  when:
    - {unless: --convert-to, also: unknown}
    - {if: "-env:UserInstallation", except: "-env:UserInstallation=file:///tmp/*", also: unknown}
  pass: [soffice --headless --convert-to pdf --outdir build docs/plan.docx,
         "soffice -env:UserInstallation=file:///tmp/office --headless --convert-to pdf docs/plan.docx"]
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

mmdc mermaid-cli plantuml d2:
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
  options:
    -o -sOutputFile -sstdout: write
    -c --permit-file-all --permit-file-write --permit-file-control: unknown
  operands: print...
  when: [{if: "-o=|* -o=%pipe%* -dNOSAFER -dDELAYSAFER", also: unknown}]
  pass: [gs -sDEVICE=pdfwrite -dNOPAUSE -dBATCH -sOutputFile=build/small.pdf docs/paper.pdf]
  stop: [gs -sDEVICE=pdfwrite -o ~/small.pdf docs/paper.pdf]
  unknown: [gs -dNOSAFER docs/paper.ps]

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
  options: {-o --output --output-file -p --output-dir -d: write}
  operands: read...
  when: [{if: -U --update, operands: edit read...}]
  pass: [msgfmt -c po/de.po -o build/de.mo]
  stop: [msgfmt po/de.po -o /usr/share/locale/de/app.mo]
