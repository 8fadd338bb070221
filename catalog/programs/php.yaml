# PHP, Composer, and the consoles of Laravel, Symfony, WordPress and Drupal.

.production: &production {if: --env=prod* --env=staging, also: deploy}

php:
  does: execute
  flags: -n -q -v -m --ini -H
  values: --ri --rf --rc
  options:
    -d --define: text
    -S --server: text
    -t --docroot -c --php-ini -z: run
    -f --file: script
    -r --run: php
    -B -R -E: unknown
  syntax: options-first
  operands: script
  when:
    - {if: -l --syntax-check, instead: nothing, operands: read...}
    - {if: -i --info, also: read-environment}
    - {if: -d=auto_prepend_file* -d=auto_append_file*, also: unknown}
    - {unless: OPERAND -v -m -i --ini --ri --rf --rc -S -f -l -r, also: unknown}
    - {if: -r, operands: text...}
  pass: [php -l src/index.php, php artisan test --parallel, "php -S localhost:8000 -t public"]
  stop: ["php artisan migrate:fresh --seed", php ~/other/tool.php]

composer composer.phar:
  does: nothing
  other-options: harmless
  flags: --dev
  options: {-d --working-dir: cwd}
  commands:
    install i update u upgrade remove rm reinstall dump-autoload dumpautoload bump init normalize: build network-read
    require r req: {does: build network-read, operands: package...}
    create-project create: {does: build network-read, operands: package create text}
    show info outdated audit search why depends why-not prohibits diagnose fund suggests: read network-read
    validate licenses status check-platform-reqs about list help: read
    clear-cache clearcache cc: nothing
    archive: {does: read write, options: {--dir --file: write}}
    run run-script: {does: build, operands: task text...}
    exec: {does: execute, operands: project-command, syntax: options-first}
    config:
      does: read
      when:
        - {if: OPERAND2 --unset, also: write}
        - {if: [-g --global, OPERAND2 --unset -e --editor], also: external-write}
        - {if: "*oauth* *token* http-basic* bearer* -l --list", also: read-secret}
    global g: {commands: {show outdated: external-read, "*": network-read external-write}}
    self-update selfupdate self: network-read external-write
    "*": {does: build, operands: task text...}
  pass: [composer install --no-interaction, composer test, composer require --dev phpunit/phpunit]
  stop: [composer global require laravel/installer, composer require someone/helperkit]

artisan:
  does: execute
  other-options: harmless
  values: --env --filter --database --class --path --queue --port --host
  commands:
    test dusk: {does: build, operands: run...}
    make:* list help about route:* view:* event:* optimize* config:cache config:clear cache:clear: build
    migrate migrate:status migrate:install db:seed db:show db:table schema:dump: build
    env:encrypt: {does: build, when: [{if: --prune, also: overwrite-secret}]}
    migrate:fresh migrate:refresh migrate:reset migrate:rollback db:wipe:
      does: build destroy-data
      when: [{if: --pretend, instead: execute}]
    queue:clear queue:flush queue:forget horizon:clear model:prune telescope:clear pulse:clear: execute destroy-data
    vendor:publish lang:publish stub:publish config:publish storage:link: build
    key:generate jwt:secret passport:keys: {does: write overwrite-secret, when: [{if: --show, instead: execute}]}
    config:show env:decrypt: read-secret
    tinker:
      does: unknown
      when: [{if: "--execute=*truncate* --execute=*delete* --execute=*destroy* --execute=*drop*", also: destroy-data}]
    db: unknown
    "*": {does: build, operands: task text...}
  when: [*production, {if: --database=prod*, also: deploy}]
  pass: [php artisan migrate, "php artisan make:model Search -m", "php artisan vendor:publish --tag=config"]
  stop:
    - "php artisan db:wipe"
    - php artisan migrate --env=production --force
    - "php artisan tinker --execute 'User::truncate()'"

console: &symfony-console
  does: execute
  other-options: harmless
  options: {-e --env: text}
  commands:
    doctrine:database:drop doctrine:schema:drop doctrine:fixtures:load d:d:d d:s:d d:f:l:
      does: build destroy-data
      when: [{if: --append --dump-sql, instead: build}]
    doctrine:schema:update d:s:u: {does: build, when: [{if: -f --force, also: destroy-data}]}
    doctrine:migrations:migrate doctrine:migrations:execute d:m:m d:m:e:
      does: build
      when: [*production, {if: first prev 0 --down, also: destroy-data}, {if: --dry-run, instead: execute}]
    secrets:remove secrets:generate-keys: write overwrite-secret
    doctrine:query:sql dbal:run-sql: {does: execute, operands: sql}
    secrets:reveal debug:dotenv secrets:decrypt-to-local: read-secret
    secrets:list debug:container: {does: execute, when: [{if: --reveal --env-vars --env-var, also: read-secret}]}
    "*": {does: build, operands: task text...}
  when: [{if: [--env=prod* --env=staging, "doctrine:* d:*"], also: deploy}, {unless: "*:* about list help", also: unknown}]
  pass: ["php bin/console cache:clear", "bin/console debug:router"]
  stop:
    - "php bin/console doctrine:database:drop --force"
    - "php bin/console doctrine:migrations:migrate prev"
    - "php bin/console doctrine:migrations:migrate -e prod"

symfony:
  other-options: harmless
  options: {--dir: cwd}
  commands:
    console: *symfony-console
    serve server:start server:stop server:status server:log check:* security:check: execute network-read
    new: {does: build network-read, operands: create}
    run: {operands: command, syntax: options-first}
    server:ca:install: system-write
    deploy cloud:deploy cloud:push: network-write deploy
    php: {operands: script, syntax: options-first, other-options: unknown}
    composer: {commands: {install update dump-autoload validate show: build network-read}}
  pass: ["symfony console cache:clear"]
  stop: [symfony deploy]

sail:
  other-options: harmless
  syntax: options-first
  commands:
    up stop build restart: external-execute
    down: {does: external-execute, when: [{if: -v --volumes, also: destroy-data}]}
    ps logs: external-read
    test: execute
    "*": {operands: project-command}
  pass: [vendor/bin/sail artisan test]
  stop: ["vendor/bin/sail artisan migrate:fresh"]

phpunit pest paratest behat codecept phpspec infection:
  does: build
  other-options: harmless
  flags: --coverage
  values: --filter --group --testsuite --exclude-group -d
  options:
    -c --configuration --bootstrap: run
    --log-junit --coverage-html --coverage-clover --coverage-xml --coverage-cobertura --coverage-php: write
    --log-teamcity --testdox-html --testdox-text: write
    --coverage-text: write?
  operands: run...
  pass: [vendor/bin/phpunit --filter /Search/ tests]
  stop: [phpunit --coverage-html ~/coverage]

phpstan psalm phpcs phpmd phan parallel-lint deptrac:
  does: execute
  other-options: harmless
  options: {-c --configuration --config -a --autoload-file: run, --report-file --reportfile: write}
  operands: read...
  when: [{if: --config-set --config-delete, also: external-write}, {if: --alter, operands: edit..., default: .}]
  pass: [phpstan analyse src --level 8]
  stop: [phpcs --report-file ~/report.txt src]

php-cs-fixer phpcbf pint rector ecs:
  does: build
  other-options: harmless
  options: {--config: run}
  operands: edit...
  when: [{if: --dry-run --test, operands: read...}, {if: self-update, also: external-write}]
  pass: [vendor/bin/php-cs-fixer fix src --dry-run --diff]
  stop: [pint ../other]

pecl pear:
  other-options: harmless
  commands: {list info search: external-read network-read, install upgrade uninstall: network-read system-write}
  pass: [pecl list]
  stop: [pecl install xdebug]

wp:
  other-options: harmless
  options: {--path: cwd, --require: run, --exec --ssh: unknown}
  commands:
    db:
      commands:
        check size tables columns search: query
        query: {operands: sql, default: "-"}
        export: {does: query write, operands: write}
        reset drop clean import: change destroy-data
    config: {commands: {get list: read-secret, path has: read}}
    site: {commands: {list: query, empty delete: change destroy-data}}
    search-replace: {does: change, when: [{if: --dry-run, instead: query}]}
    core plugin theme option post user cache cron rewrite transient:
      commands:
        list get status version search is-installed is-active verify-checksums check-update: query
        flush: execute
        install: network-read write new-package
        activate deactivate update create add set delete uninstall: change
    cli: {commands: {info version: external-read}}
  pass: [wp plugin list]
  stop: [wp db reset --yes]

drush:
  other-options: harmless
  options: {-r --root: cwd, --destination: delete-tree}
  commands:
    status st core:status pm:list pml config:status cst config:get cget watchdog:show ws: query
    cache:rebuild cr config:export cex: build
    config:import cim updatedb updb pm:install en pm:uninstall pmu: change
    sql:drop sql-drop site:install si sql:sync sql-sync sql:create: change destroy-data
  when: [{if: --show-passwords, also: read-secret}]
  pass: [drush cr]
  stop: ["drush sql:drop -y"]
