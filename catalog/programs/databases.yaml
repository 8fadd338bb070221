# Database clients. The statements decide whether a call queries, changes or destroys. A database's name is `text`,
# not `database`, which would make it a file in the workspace.

.destroy: &destroy change destroy-data

sqlite3 sqlite litecli:
  syntax: single-dash
  other-options: harmless
  values: -separator -newline -nullvalue -mmap -maxsize -vfs -escape
  options: {-cmd -e: sql, -init: sql-file, -A -nonce -pagecache -lookaside -heap: unknown}
  operands: database sql...
  default: "-"
  when:
    - {unless: OPERAND, operands: sql}
    - {if: -version -help, instead: nothing, default: ""}
  pass: [sqlite3 -header -column data/app.db 'SELECT 1', echo .schema | sqlite3 data/app.db, sqlite3 -version]
  stop: [sqlite3 data/app.db 'DROP TABLE users', sqlite3 -cmd 'DROP TABLE users' data/app.db .quit,
         sqlite3 ~/Documents/app.db 'UPDATE users SET age = 1']

duckdb:
  syntax: single-dash
  other-options: harmless
  values: -separator -newline -nullvalue -storage-version
  options: {-c -s -cmd: sql, -init -f: sql-file}
  operands: database sql...
  when:
    - {unless: -c -f -version, default: "-"}
    - {unless: OPERAND -c -f -version, operands: sql}
    - {if: -c -f, unless: OPERAND, default: ":memory:", operands: database}
  pass: [duckdb -c 'SELECT 1', duckdb -json data/app.db 'SHOW TABLES', duckdb -c 'CREATE TABLE t(x INT)']
  stop: [duckdb data/app.db -c 'DROP TABLE users']

sqlite-utils:
  other-options: harmless
  options: {--load-extension: run, --functions: python}
  commands:
    tables views schema rows indexes triggers search dump: {operands: read text...}
    query: {operands: database sql}
    insert upsert create-table create-index add-column enable-fts vacuum optimize:
      operands: edit text print...
      when: [{if: --truncate --replace, also: destroy-data}, {if: --convert, also: unknown}]
    drop-table drop-view: {does: destroy-data, operands: edit text}
    "*": {operands: database sql, when: [{unless: "*.db *.sqlite *.sqlite3", also: unknown}]}
  pass: [sqlite-utils tables data/app.db, sqlite-utils data/app.db 'SELECT 1']
  stop: [sqlite-utils drop-table data/app.db users, sqlite-utils data/app.db 'DROP TABLE users']

.postgres: &postgres
  other-options: harmless
  values: -p --port -U --username -d --dbname

psql pgcli:
  <<: *postgres
  values: -p --port -U --username -d --dbname -v --set --variable -P --pset -F --field-separator -R --record-separator
    -T --table-attr
  options: {-h --host: host, -c --command: sql, -f --file: sql-file, -o --output -L --log-file: write}
  does: query
  operands: text text
  when:
    - {if: "*://*", operands: host text}
    - {unless: -c -f -l --list -V, operands: text text sql, default: "-"}
    - {if: "*://*", unless: -c -f -l --list -V, operands: host text sql}
    - {if: -o=|*, also: unknown}
  pass: [psql -h localhost -U app -d shop -Atc 'SELECT count(*) FROM users', psql -l, psql shop -c '\dt',
         psql postgres://db.example.com/shop -c 'SELECT 1', echo 'SELECT 1' | psql shop]
  stop: [psql shop -c 'DELETE FROM users', psql -d shop -c 'UPDATE users SET age = 1', echo 'DROP TABLE a' | psql]

pg_isready:
  <<: *postgres
  does: query
  options: {-h --host: host}
  pass: [pg_isready -h localhost -p 5432]
  stop: [pg_isready > ~/ready.txt]

pg_dump pg_dumpall:
  <<: *postgres
  does: query
  values: -p --port -U --username -d --dbname -F --format -t --table -T -n --schema -N -j --jobs -Z -E
  options: {-h --host: host, -f --file: write}
  pass: [pg_dump -Fc -f /tmp/shop.dump shop, pg_dump --schema-only shop]
  stop: [pg_dump shop -f ~/shop.sql]

pg_restore:
  <<: *postgres
  options: {-h --host: host, -f --file: write, -d --dbname: text}
  operands: read
  when:
    - {if: -d, also: change}
    - {if: [-d, -c --clean], also: destroy-data}
  pass: [pg_restore --list /tmp/shop.dump]
  stop: [pg_restore -d shop --clean /tmp/shop.dump]

createdb createuser vacuumdb reindexdb clusterdb pgbench pg_basebackup:
  <<: *postgres
  does: change
  options: {-h --host: host}
  stop: [createdb shop]

dropdb dropuser:
  <<: *postgres
  does: *destroy
  options: {-h --host: host}
  stop: [dropdb shop]

pg_ctl pg_ctlcluster:
  other-options: harmless
  values: -D --pgdata -o -m -t
  options: {-l --log: write, -p: program}
  verbs: {status: external-read, start stop restart reload promote kill init initdb: external-write}
  pass: [pg_ctl -D /tmp/pg status]
  stop: [pg_ctl -D /tmp/pg stop]

initdb:
  other-options: harmless
  values: -U --username -A --auth -E --encoding --locale
  options: {-D --pgdata -X --waldir: write, --pwfile: read}
  operands: write
  when:
    - {unless: -D OPERAND, also: external-write}
  pass: [initdb -D /tmp/pg -U app]
  stop: [initdb -D /var/lib/postgresql/data]

pg_dropcluster pg_resetwal:
  other-options: harmless
  does: system-write destroy-data
  stop: [pg_dropcluster 16 main]

.mysql: &mysql
  other-options: harmless
  values: -u --user -P --port -D --database -S --socket --protocol --default-character-set

mysql mariadb mycli:
  <<: *mysql
  does: query
  options:
    -h --host: host
    -p --password: text?
    -e --execute: sql
    --init-command --init-command-add: sql
    --tee: write
    --pager: shell?
    --defaults-file --defaults-extra-file: read
  operands: text
  when:
    - {unless: -e -V, operands: text sql, default: "-"}
  pass: [mysql -uroot -psecret shop -e 'SHOW TABLES', mysql -h db.example.com -Ne 'SELECT 1']
  stop: [mysql shop -e 'TRUNCATE users', echo 'DROP TABLE users' | mysql shop]

mysqldump mariadb-dump mysqlshow:
  <<: *mysql
  does: query
  options:
    -h --host: host
    -p --password: text?
    -r --result-file -T --tab --log-error: write
    --init-command --init-command-add: sql
  when:
    - {if: --delete-master-logs --delete-source-logs -F --flush-logs, also: change}
  pass: [mysqldump -u root shop > /tmp/shop.sql]
  stop: [mysqldump shop -r ~/shop.sql]

mysqladmin mariadb-admin:
  <<: *mysql
  options: {-h --host: host, -p --password: "text?"}
  # It takes several commands at once.
  when:
    - {if: OPERAND, also: unknown}
  commands:
    ping status version variables processlist extended-status: query
    create shutdown kill password reload refresh flush-*: change
    drop: *destroy
  pass: [mysqladmin -h 127.0.0.1 ping]
  stop: [mysqladmin drop shop]

mysqlimport:
  <<: *mysql
  does: change
  when:
    - {if: -d --delete, also: destroy-data}
  stop: [mysqlimport shop users.txt]

redis-cli valkey-cli keydb-cli:
  syntax: single-dash options-first any-case
  other-options: harmless
  values: -p -n -a -s -r -i -d -D -t -X --user --pass --pattern --count --cacert --cert --key --sni
  options: {-h -u: host, --rdb --functions-rdb: write, --eval --cluster --lru-test: unknown}
  does: unknown
  when:
    - {if: --scan --bigkeys --memkeys --hotkeys --stat --latency --rdb, unless: OPERAND, instead: query}
    - {if: --pipe, also: change}
    - {if: -v, unless: OPERAND, instead: nothing}
  commands:
    ping echo info dbsize time role lastsave monitor subscribe psubscribe pubsub command: query
    get mget getrange strlen exists type ttl pttl keys scan randomkey dump object json.get: query
    hget hmget hgetall hkeys hvals hlen hexists hscan lrange llen lindex lpos: query
    smembers sismember scard sscan srandmember sinter sunion sdiff pfcount getbit bitcount: query
    zrange zrevrange zrangebyscore zrevrangebyscore zcard zcount zscore zrank zrevrank zscan: query
    xrange xrevrange xlen xinfo xpending xread ft.search ft.info: query
    hstrlen hrandfield httl smismember sintercard zrangebylex zlexcount zmscore zrandmember bitpos: query
    expiretime pexpiretime geopos geodist geohash geosearch json.type json.mget json.objkeys json.arrlen: query
    ft._list ft.aggregate ft.explain ts.get ts.range ts.revrange ts.mrange ts.info: query
    config client cluster memory slowlog latency acl module script:
      commands:
        get: {does: query, when: [{if: "*requirepass* *masterauth*", also: read-secret}]}
        list info nodes slots shards usage stats doctor len latest whoami exists getname id keyslot: query
        "*": change
    flushall flushdb: *destroy
    "*": change
  pass: [redis-cli -p 6380 PING, redis-cli --scan --pattern 'job*', redis-cli lrange jobs 0 -1, redis-cli config get dir,
         redis-cli geopos shops main]
  stop: [redis-cli FLUSHDB, redis-cli set a 1, redis-cli config set dir /tmp, redis-cli config get requirepass]

mongosh mongo:
  other-options: harmless
  does: query
  values: --port -u --username -p --password --authenticationDatabase --authenticationMechanism --apiVersion
  options: {--host: host, --eval: mongo, -f --file: unknown}
  operands: text unknown...
  when:
    - {if: "*://*", operands: host unknown...}
    - {unless: --eval -f OPERAND2, operands: text mongo, default: "-"}
    - {if: "*.js", also: unknown}
  pass: [mongosh shop --quiet --eval 'db.users.countDocuments()']
  stop: [mongosh shop --eval 'db.users.drop()']

mongodump mongoexport mongostat mongotop:
  other-options: harmless
  does: query write
  options: {-h --host --uri: host, -o --out: write, --archive: "write?"}
  pass: [mongodump --db shop --out /tmp/dump]
  stop: [mongoexport -d shop -c users -o ~/users.json]

mongorestore mongoimport:
  other-options: harmless
  does: change
  options: {-h --host --uri: host}
  when:
    - {if: --drop, also: destroy-data}
  stop: [mongorestore --drop /tmp/dump]

clickhouse-client:
  other-options: harmless
  does: query
  values: --port -u --user --password -d --database -f --format
  options: {-h --host: host, -q --query: sql, --queries-file: sql-file, --pager: shell}
  operands: none
  when:
    - {unless: -q --queries-file, operands: sql, default: "-"}
  pass: [clickhouse-client -q 'SELECT 1']
  stop: [clickhouse-client --query 'DROP TABLE events']

sqlcmd:
  other-options: harmless
  does: query
  values: -U -P -d -s -w -h -l -t -v
  options: {-S: host, -Q -q: sql, -i: sql-file, -o: write, -z -Z: unknown}
  operands: none
  when:
    - {unless: -Q -i, operands: sql, default: "-"}
  pass: [sqlcmd -S localhost -U sa -Q 'SELECT 1']
  stop: [sqlcmd -Q 'DROP DATABASE shop']

cqlsh:
  other-options: harmless
  does: query
  values: -u --username -p --password -k --keyspace
  options: {-e --execute: sql, -f --file: sql-file}
  operands: host text
  when:
    - {unless: -e -f, operands: host text sql, default: "-"}
  pass: [cqlsh -e 'SELECT now() FROM system.local']
  stop: [cqlsh -e 'DROP KEYSPACE shop']

trino presto snowsql:
  other-options: harmless
  does: network-read
  values: --catalog --schema --user --output-format -a -u -d -s -w -r -c
  options: {--server: host, --execute -q --query: sql, -f --file --filename: sql-file, -o --option: unknown}
  operands: none
  when:
    - {unless: --execute -f, operands: sql, default: "-"}
  pass: [trino --execute 'SELECT 1']
  stop: [snowsql -q 'DROP TABLE events']

cockroach:
  other-options: harmless
  options: {--host --url: host}
  commands:
    version: nothing
    sql:
      does: query
      values: -d --database -u --user --format --certs-dir
      options: {-e --execute: sql, -f --file: sql-file}
      when:
        - {unless: -e -f, operands: sql, default: "-"}
    node: {commands: {ls status: query, decommission drain: change}}
    start start-single-node init: external-write
  pass: [cockroach sql --insecure -e 'SHOW DATABASES']
  stop: [cockroach sql -e 'DROP DATABASE shop']

dolt:
  other-options: harmless
  commands:
    version status log diff show ls blame: read
    branch remote tag: {does: read, when: [{if: OPERAND, also: unknown}]}
    schema: {commands: {show: read}}
    init add commit merge: write
    fetch pull: write network-read
    push: network-write
    reset: {does: write, when: [{if: --hard, also: destroy-data}]}
    clean: write destroy-data
    sql:
      options: {-q --query: sql, -f --file: sql-file}
      when:
        - {unless: -q -f, operands: sql, default: "-"}
  pass: [dolt status, dolt sql -q 'SHOW TABLES', dolt branch -a]
  stop: [dolt push origin main, dolt reset --hard]

etcdctl:
  other-options: harmless
  options: {--endpoints: host, --cacert --cert --key: read}
  values: -w --write-out --user
  verbs:
    version get list health status: query
    put add update grant grant-* revoke revoke-* defrag passwd enable disable disarm move-leader: change
    save lock elect watch: unknown
    del delete remove compact restore: *destroy
  pass: [etcdctl endpoint health]
  stop: [etcdctl del --prefix /app, etcdctl user delete get]

influx:
  other-options: harmless
  does: unknown
  verbs:
    version ping list: query
    auth config: read-secret
    write create update setup: change
    delete restore: *destroy
  pass: [influx bucket list]
  stop: [influx bucket delete -n metrics]

# Message brokers

kafka-topics kafka-topics.sh kafka-consumer-groups kafka-consumer-groups.sh kafka-configs kafka-configs.sh:
  other-options: harmless
  does: query
  options: {--bootstrap-server: host, --command-config: read}
  when:
    - {if: --create --alter --execute --delete-offsets, also: change}
    - {if: --delete, also: *destroy}
  pass: [kafka-topics --bootstrap-server localhost:9092 --list]
  stop: [kafka-topics.sh --bootstrap-server localhost:9092 --delete --topic orders]

kafka-console-producer kafka-console-producer.sh kafka-delete-records kafka-delete-records.sh mosquitto_pub:
  other-options: harmless
  does: change
  options: {--bootstrap-server -h: host, -f: upload}
  stop: [echo hi | kafka-console-producer --topic orders]

kcat kafkacat:
  other-options: harmless
  does: change
  values: -t -p -o -c -f -X
  options: {-b: host}
  when:
    - {if: -L -C -Q, unless: -P -G, instead: query}
  pass: [kcat -b localhost:9092 -L]
  stop: [echo hi | kcat -b localhost:9092 -P -t orders]

rpk nats:
  other-options: harmless
  verbs:
    version list ls describe info report health view: query
    kv: {commands: {get history ls list info status: query, del rm purge: *destroy, "*": change}}
    create add produce pub publish put edit alter-config update set seek req request reply: change
    delete del rm purge trim-prefix: *destroy
    consume context profile: unknown
  pass: [rpk topic list, nats stream info orders, nats kv get settings theme]
  stop: [nats stream purge orders, nats request list hello]

rabbitmqctl rabbitmq-diagnostics:
  other-options: harmless
  values: -n --node -p --vhost -t --timeout --formatter
  commands:
    status cluster_status ping version list_* check_*: query
    add_* set_* clear_* change_* stop stop_app start_app: change
    delete_* purge_queue reset force_reset: *destroy
  pass: [rabbitmqctl list_queues]
  stop: [rabbitmqctl purge_queue jobs]
