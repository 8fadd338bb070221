# Ruby, Bundler, RubyGems, Rails and their usual tools.

.database-tasks: &database-tasks
  if: >-
    db:drop* db:reset* db:purge* db:truncate_all db:schema:load* db:structure:load* db:migrate:reset
    db:seed:replant db:setup db:rollback* db:migrate:down* db:migrate:redo* db:fixtures:load VERSION=0
  unless: RAILS_ENV=test
  also: destroy-data
.production: &production {if: RAILS_ENV=prod* RAILS_ENV=staging -e=prod* -e=staging, also: deploy}
.remote-database: &remote-database
  if: "DATABASE_URL=*://*"
  except: "DATABASE_URL=*localhost* DATABASE_URL=*127.0.0.1*"
  also: deploy

ruby jruby truffleruby:
  does: execute
  flags: -w -v -c -d -l -a -n -p --yjit --jit --verbose --disable-gems
  values: -E --encoding
  options: {-I: run, -r: text, -C: cwd, -e: ruby, -W: text?, -S: project-command}
  syntax: options-first
  operands: script
  when:
    - {if: -e, operands: print...}
    - {if: -c, instead: nothing, operands: read...}
    - {unless: OPERAND -v -S -e, also: unknown}
    - {if: "-r=/* -r=../* -r=~*", also: unknown}
  pass: [ruby -Itest test/search_test.rb -n test_empty, ruby -c lib/search.rb, ruby -v,
         "ruby -e 'puts RUBY_VERSION'"]
  stop: [ruby ~/other/tool.rb, "ruby -e 'FileUtils.rm_rf(\"notes\")'"]

bundle bundler:
  does: build network-read
  other-options: harmless
  values: -j --jobs --retry --without --with -g --group --version --add-platform --source
  options: {--gemfile: run, --path: create}
  commands:
    install update lock cache package remove binstubs pristine init:
      does: build network-read
      when: [{if: --system, also: external-write}]
    clean: {does: write, when: [{if: --force, also: external-write}]}
    exec e ex: {does: execute, operands: project-command, syntax: options-first}
    add: {does: build network-read, operands: package..., values: -v, options: {--git --github: package}}
    check list show info platform doctor version help licenses why: read
    outdated audit: read network-read
    gem: {does: write, operands: create}
    config:
      does: external-read
      when:
        - {if: OPERAND2, unless: get, also: external-write}
        - {if: --delete, also: external-write}
        - {if: --local, instead: write}
    plugin: external-write
  pass: [bundle install, bundle exec rspec --fail-fast, bundle config set --local path vendor/bundle]
  stop:
    - bundle exec rake release
    - bundle add fuzzy-search-helperkit
    - bundle config set --global jobs 4
    - bundle clean --force

gem:
  does: nothing
  other-options: harmless
  values: -v --version --platform --source
  options: {-C: cwd, -o --output --target -n --bindir: write, -i --install-dir: write}
  commands:
    build: {does: build, operands: run}
    list search info query contents which dependency specification outdated help:
      does: external-read network-read
      flags: -i
    env environment: external-read
    fetch unpack: write network-read
    install i: {does: network-read, operands: package..., when: [{unless: -i, also: external-write}]}
    exec: {does: execute, operands: package-command, syntax: options-first}
    uninstall update cleanup pristine signin signout: external-write
    sources: {does: external-read, when: [{if: -a --add -r --remove -c --clear-all, also: external-write}]}
    owner: {does: network-read, when: [{if: -a --add -r --remove, also: network-write}]}
    push yank: network-write publish
  pass: [gem build project.gemspec, gem list -i rails]
  stop: [gem push project-0.1.0.gem, gem install rails]

rake:
  does: build
  other-options: harmless
  options: {-f --rakefile -r --require -I --libdir: run, -C --directory: cwd, -e --execute -p -E: unknown}
  operands: task...
  when:
    - *database-tasks
    - *production
    - *remote-database
    - {if: -g --system, also: external-execute}
    - {if: install install:local, also: external-write}
    - {if: -T --tasks -D --describe -P --prereqs -n --dry-run, instead: execute, operands: text...}
  pass: [rake test, "rake db:migrate", rake -T db]
  stop: [rake release, "rake db:drop", "rake db:migrate VERSION=0"]

rails:
  does: nothing
  other-options: harmless
  values: -p --port -b --binding -n --name -g --grep -c --controller
  options: {-e --environment: text}
  commands:
    test t test:*: {does: build, operands: run...}
    server s routes about stats notes middleware initializers zeitwerk:check: execute
    generate g destroy d: build
    new:
      does: build network-read
      options: {-m --template: package}
      operands: create text...
      when: [{if: -f --force, also: delete-unsaved}]
    runner r:
      does: execute
      operands: run text...
      when: [{unless: "*.rb", also: unknown}, {if: "*.delete* *.destroy* *truncate* *drop_*", also: destroy-data}]
    app:template: {does: build, when: [{if: "LOCATION=*://*", also: run-download}]}
    console c: unknown
    dbconsole db: {does: unknown, operands: sql, default: "-"}
    credentials:show credentials:fetch credentials:diff encrypted:show secrets:show: read-secret
    credentials:edit encrypted:edit: write overwrite-secret
    "*": {does: build, operands: task..., when: [*database-tasks]}
  when: [*production, *remote-database]
  pass:
    - rails test test/models
    - "rails db:migrate"
    - rails generate model Search query
    - "rails db:schema:load RAILS_ENV=test"
  stop:
    - "rails db:drop db:create"
    - "rails credentials:show"
    - "rails db:migrate RAILS_ENV=production"
    - "rails db:migrate DATABASE_URL=postgres://db.example.com/app"
    - bin/rails runner User.delete_all

rspec cucumber parallel_rspec parallel_test:
  does: build
  other-options: harmless
  values: -e --example -t --tag --tags -f --format --seed -n
  options: {-o --out: write, -r --require -I: run}
  operands: run...
  pass: [rspec spec/models -f documentation]
  stop: [rspec --out ~/report.txt]

rubocop standardrb erb_lint erblint haml-lint slim-lint reek:
  does: execute
  other-options: harmless
  values: --only --except -f --format
  options: {-o --out: write, -c --config -r --require: run}
  operands: read...
  when:
    - if: >-
        -a -A -x --fix --fix-layout --fix-unsafely --autocorrect --autocorrect-all --auto-correct --auto-correct-all
        --safe-auto-correct --auto-gen-config
      operands: edit...
      default: .
  pass: [rubocop -A lib]
  stop: [rubocop -a ../other]

brakeman bundle-audit bundler-audit:
  does: read network-read
  other-options: harmless
  options: {-o --output: write}
  operands: read...
  pass: [brakeman -q]
  stop: [brakeman -o ~/report.html]

srb steep rbs tapioca yard rdoc annotate:
  does: build
  other-options: harmless
  options: {-o --output-dir --op --outdir: write}
  operands: run...
  pass: [srb tc, yard doc]
  stop: [yard doc -o ~/docs]

puma rackup unicorn sidekiq:
  does: execute
  other-options: harmless
  values: -p --port -b --bind -q
  options: {-C --config -r --require: run, --dir: cwd, --pidfile -P --pid: write, -e --environment: text}
  operands: run...
  when: [*production]
  pass: [puma -p 3000]
  stop: [sidekiq -e production]

cap mina:
  does: execute network-execute deploy
  other-options: harmless
  when: [{if: -T --tasks -n --dry-run, instead: execute}]
  pass: [cap -T]
  stop: [cap production deploy]
