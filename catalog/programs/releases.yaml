# Tools that bump versions, write changelogs and publish releases.

.publishes: &publishes build network-write publish
.preview: &preview {if: --dry-run, instead: build network-read}

changeset changesets:
  does: write
  other-options: harmless
  values: --since -m --message
  options: {--output: write}
  commands: {add init version pre tag: build, status: read, publish: *publishes}
  pass: [changeset version]
  stop: [changeset publish]

semantic-release:
  does: *publishes
  other-options: harmless
  when: [{if: -d --dry-run --noop --print --print-tag --print-last-released, instead: build network-read}]
  pass: [semantic-release --dry-run]
  stop: [semantic-release]

release-it np bumpp release-please jreleaser:
  does: *publishes
  other-options: harmless
  when: [{if: --dry-run --preview --release-version --changelog, instead: build network-read}]
  pass: [release-it --dry-run]
  stop: [release-it minor --ci]

jsr pkg-pr-new:
  other-options: harmless
  commands:
    add i install: {does: build network-read, operands: package...}
    publish: {does: *publishes, when: [*preview]}
  pass: [jsr publish --dry-run]
  stop: [jsr publish]

goreleaser:
  does: *publishes
  other-options: harmless
  options: {-f --config: run, -o --output: write}
  commands:
    check healthcheck: read
    build init: build network-read
    release: {does: *publishes}
  when: [{if: --snapshot --skip-publish --skip=*publish*, instead: build network-read}]
  values: --skip
  pass: [goreleaser release --snapshot --clean]
  stop: [goreleaser release --clean]

release-plz:
  other-options: harmless
  commands: {update set-version init: build network-read, release release-pr: {does: *publishes, when: [*preview]}}
  pass: [release-plz update]
  stop: [release-plz release]

standard-version commit-and-tag-version conventional-changelog auto-changelog changelogen git-cliff:
  does: build
  other-options: harmless
  options: {-o --output --outfile -i --infile -p --prepend: write, --workdir: cwd}
  when: [{if: --push --publish gh, also: network-write publish}, {if: --no-verify, also: skip-safeguard}]
  pass: [git-cliff -o CHANGELOG.md, standard-version --dry-run]
  stop: [changelogen --release --push]

bump-my-version bump2version bumpversion towncrier scriv setuptools_scm:
  does: build
  other-options: harmless
  options: {--config-file --config: run, --dir: cwd}
  when: [{if: github-release, also: network-write publish}]
  pass: [bump-my-version bump patch]
  stop: [scriv github-release]

cz commitizen cog:
  other-options: harmless
  commands: {check version ls example info schema log verify: read, bump changelog ch commit c: build, install-hook: persistence}
  when: [{if: --no-verify, also: skip-safeguard}]
  pass: [cz bump --dry-run]
  stop: [cog install-hook --all]

nfpm:
  other-options: harmless
  options: {-t --target: write, -f --config: read}
  commands: {package pkg init: read write}
  pass: [nfpm package -p deb -t build]
  stop: [nfpm package -p deb -t ~/packages]

dpkg-buildpackage debuild dput:
  does: build external-write
  other-options: harmless
  stop: [dpkg-buildpackage -us -uc]

snapcraft:
  does: build network-read
  other-options: harmless
  options: {-o --output: write}
  commands: {pack build clean lint: build network-read, status list: network-read, upload release promote: *publishes}
  when: [{if: --destructive-mode, also: system-write}]
  pass: [snapcraft pack]
  stop: [snapcraft upload app.snap --release stable]
