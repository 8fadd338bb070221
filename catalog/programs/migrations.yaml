# ORMs and migration tools. Migrating forwards the database that the project configures is routine, as running
# its code is. A database named on the command line is judged by its place. Dropping and rolling back lose data.

.forwards: &forwards build
.loses-data: &loses-data build destroy-data
.production: &production {if: --env=prod* --env=staging, also: deploy}

prisma:
  does: nothing
  other-options: harmless
  values: -n --name
  options: {--schema --config: run, --url: database, -o --output: write, --shadow-database-url: database}
  commands:
    generate format validate init studio: build
    version debug: read
    migrate:
      commands:
        dev resolve: *forwards
        status diff: execute
        deploy: build deploy
        reset: *loses-data
    db:
      commands:
        pull seed: *forwards
        push: {does: build, when: [{if: --force-reset --accept-data-loss, also: destroy-data}]}
        execute: {does: execute, options: {--file: sql-file}, when: [{if: --stdin, operands: sql, default: "-"}]}
  when: [{if: --url --shadow-database-url, also: change}, {if: --db, also: network-write}]
  pass: [prisma generate, prisma migrate dev --name search]
  stop:
    - prisma migrate reset --force
    - prisma db push --accept-data-loss
    - prisma migrate deploy
    - "prisma migrate diff --shadow-database-url postgres://db.example.com/app"

drizzle-kit:
  other-options: harmless
  options: {--config --schema: run, --out: write, --url: database, --host: host}
  commands:
    generate generate:* check up export pull introspect studio migrate: *forwards
    push push:*: {does: build, when: [{if: --force, also: destroy-data}]}
    drop: *loses-data
  when: [{if: --url --host, also: change}]
  pass: [drizzle-kit generate]
  stop: [drizzle-kit push --force]

knex:
  other-options: harmless
  values: --env
  options: {--knexfile: run, --cwd: cwd, --connection: database}
  commands:
    init migrate:make migrate:latest migrate:up migrate:list migrate:status migrate:currentVersion: *forwards
    migrate:unlock seed:make seed:run: *forwards
    migrate:rollback migrate:down: *loses-data
  when: [*production, {if: --connection, also: change}]
  pass: ["knex migrate:latest"]
  stop: ["knex migrate:rollback --all", "knex migrate:latest --env production"]

sequelize sequelize-cli:
  other-options: harmless
  values: --env --name --attributes
  options: {--config: run, --url: database}
  commands:
    db:drop db:migrate:undo* db:seed:undo*: *loses-data
    init* db:create db:migrate db:migrate:status db:seed db:seed:all model:* migration:* seed:*: *forwards
  when: [*production, {if: --url, also: change}]
  pass: ["sequelize db:migrate"]
  stop: ["sequelize-cli db:migrate:undo:all"]

typeorm typeorm-ts-node-commonjs typeorm-ts-node-esm mikro-orm:
  other-options: harmless
  options: {-d --dataSource --config: run}
  commands:
    schema:drop schema:fresh schema:sync migration:revert migration:down migration:rollback migration:fresh: *loses-data
    migration:create migration:generate entity:create: {does: build, operands: create}
    migration:* schema:log schema:create cache:* seeder:* debug: *forwards
    query: {does: execute, operands: sql}
  when: [{if: --drop-first --drop-db, also: destroy-data}]
  pass: ["typeorm migration:run -d src/data-source.ts"]
  stop: ["typeorm schema:drop"]

alembic:
  other-options: harmless
  values: -m --message -n --name -x --rev-id -r --rev-range
  options: {-c --config: run}
  commands:
    current history heads branches show check list_templates: execute
    revision merge upgrade stamp: *forwards
    init: {operands: create}
    downgrade: {does: *loses-data, when: [{if: --sql, instead: execute}]}
  when: [{if: -c=prod*.ini -c=*prod.ini -c=*production.ini -n=prod* --name=prod* -x=*prod* -x=*://*, also: deploy}]
  pass: [alembic upgrade head, alembic revision --autogenerate -m search]
  stop: [alembic downgrade base]

aerich:
  other-options: harmless
  commands: {init init-db migrate upgrade history heads inspectdb: *forwards, downgrade: *loses-data}
  pass: [aerich upgrade]
  stop: [aerich downgrade]

flyway:
  does: execute
  other-options: harmless
  syntax: single-dash
  options: {-url: text, -outputFile: write, -configFiles: read, -environment: text}
  when:
    - {if: clean undo, also: destroy-data}
    - if: [migrate baseline repair, -url -environment=prod* -configFiles=*prod*.conf]
      unless: "-url=*//localhost* -url=*//127.0.0.1* -url=jdbc:h2:* -url=jdbc:sqlite:*"
      also: network-write deploy
  pass: [flyway info, flyway migrate]
  stop: [flyway clean, "flyway -url=jdbc:postgresql://db.example.com/app migrate"]

liquibase:
  other-options: harmless
  values: --changelog-file --changeLogFile --username --password --contexts
  options: {--url: text, --output-file: write, --defaults-file: read}
  commands:
    status validate history diff snapshot *-sql *SQL: execute
    execute-sql executeSQL: {does: execute, options: {--sql: sql, --sql-file: sql-file}}
    generate-changelog diff-changelog: build
    update update-count update-to-tag tag changelog-sync release-locks:
      does: build
      when: [{if: --url, unless: "--url=*//localhost* --url=jdbc:h2:*", also: network-write deploy}]
    drop-all dropAll rollback*: *loses-data
  pass: [liquibase status]
  stop: [liquibase drop-all, "liquibase execute-sql --sql 'DROP TABLE users'"]

diesel:
  other-options: harmless
  options: {--database-url: database, --migration-dir: run}
  commands:
    setup print-schema: *forwards
    migration: {commands: {generate run list pending: *forwards, revert redo: *loses-data}}
    database: {commands: {setup: *forwards, reset drop: *loses-data}}
  when: [{if: --database-url, also: change}]
  pass: [diesel migration run]
  stop: [diesel database reset]

sqlx sea-orm-cli:
  other-options: harmless
  options: {-D -u --database-url: database, -o --output-dir: write}
  commands:
    prepare generate: build
    migrate: {commands: {add run info up status init generate: *forwards, revert down fresh refresh reset: *loses-data}}
    database db: {commands: {create setup: *forwards, drop reset: *loses-data}}
  when: [{if: -D, also: change}]
  pass: [sqlx migrate run]
  stop: [sqlx database drop -y]

migrate:
  other-options: harmless
  syntax: single-dash
  values: -ext -source
  options: {-database: database, -path: read, -dir: create}
  commands: {create: write, version: query, up goto force: change, down drop: change destroy-data}
  pass: [migrate create -ext sql -dir migrations search]
  stop: ["migrate -path migrations -database postgres://db.example.com/app up"]

dbmate sqitch sql-migrate:
  other-options: harmless
  options: {-u --url --target: database, --env-file: read, -e --env -env: text}
  commands:
    new n add status dump wait log verify plan: build
    up create migrate load: {does: build, when: [{if: -u, also: change}, {if: -e=prod* -e=staging*, also: deploy}]}
    deploy: build deploy
    down rollback drop revert redo rebase: *loses-data
  pass: [dbmate up]
  stop: [dbmate drop, sql-migrate up -env production]

atlas:
  other-options: harmless
  values: --env --dir --to --dev-url
  options: {-u --url: database}
  commands:
    version: nothing
    migrate:
      commands:
        diff new hash lint validate status: build
        apply: &atlas-apply {does: change deploy, when: [{if: --dry-run, instead: query}]}
        down: change destroy-data
        push: network-write publish
    schema: {commands: {inspect diff: query, fmt: write, apply: *atlas-apply, clean: change destroy-data}}
  when: [{if: --dev-url, except: "--dev-url=docker://* --dev-url=sqlite://*memory*", also: unknown}]
  pass: [atlas migrate diff search --env local]
  stop: [atlas schema clean --env local]

sqlc:
  other-options: harmless
  options: {-f --file: run}
  commands: {generate compile vet diff init version: build, push verify: network-write}
  pass: [sqlc generate]
  stop: [sqlc push]

phinx doctrine-migrations:
  other-options: harmless
  options: {-c --configuration: run, -e --environment: text, -t --target: text}
  commands: {create status migrate diff generate seed:*: *forwards, rollback: *loses-data}
  when: [{if: -e=prod* -e=staging, also: deploy}, {if: first prev 0 -t=0, also: destroy-data}]
  pass: [phinx migrate]
  stop: [phinx rollback, doctrine-migrations migrate prev]
