# Development servers, and the tools that test them.

redis-server valkey-server:
  does: execute
  other-options: harmless
  values: --port --bind --save --appendonly --daemonize --requirepass --maxmemory
  options: {--dir: cwd, --logfile --pidfile --dbfilename: write, --loadmodule: run}
  operands: run
  pass: [redis-server --port 6399 --save '']
  stop: [redis-server /etc/redis/redis.conf]

mongod:
  other-options: harmless
  values: --port --bind_ip --replSet
  options: {--dbpath: create, --logpath --pidfilepath: write, -f --config: run}
  does: execute
  when: [{unless: --dbpath, also: system-write}, {if: --shutdown --repair, also: external-write}]
  pass: [mongod --dbpath /tmp/db --port 27018]
  stop: [mongod]

# What a script sends is the project's own code, as in any test suite.
k6:
  other-options: harmless
  values: -u --vus -d --duration -i --iterations
  options: {--summary-export: write, -c --config: read, -o --out: unknown, -e --env: text}
  commands: {run inspect: {operands: run}, version: nothing, cloud login: network-write}
  when: [{if: "-e=*=http*", except: "-e=*//localhost* -e=*//127.0.0.1*", also: network-write}]
  pass: [k6 run --vus 5 tests/load.js]
  stop: [k6 cloud tests/load.js, k6 run https://example.com/load.js]

artillery newman:
  other-options: harmless
  values: -e --environment -r --reporters --env-var --folder -n
  options:
    -o --output --reporter-json-export --reporter-junit-export: write
    --export-environment --export-globals --export-collection: write
  commands: {run: {operands: run}, run-lambda run-fargate: network-write deploy}
  when: [{if: --record, also: network-write}]
  pass: [newman run tests/api.json -e tests/local.json]
  stop: [artillery run-lambda tests/load.yml]

hurl:
  other-options: harmless
  values: --variable --retry --max-time --jobs
  options: {-o --output --report-html --report-junit: write, --variables-file: read}
  operands: run...
  pass: [hurl --test tests/api.hurl]
  stop: [hurl -o ~/out tests/api.hurl]

anvil:
  does: execute
  other-options: harmless
  options: {--dump-state --state --config-out: write}
  pass: [anvil --port 8545]
  stop: [anvil --dump-state ~/state.json]

cast:
  other-options: harmless
  values: -r --rpc-url -b --block
  commands:
    call balance block block-number chain-id code storage receipt tx nonce logs estimate gas-price: network-read
    abi-* calldata* sig* keccak to-* from-* --to-* 4byte* format-* parse-* decode-*: nothing
    send publish: network-write deploy
    wallet: read-secret
  pass: [cast balance 0x00 --rpc-url http://localhost:8545]
  stop: [cast send 0x00 --value 1ether]

anchor truffle:
  other-options: harmless
  commands:
    build compile test clean expand new: build network-read
    init: {does: build network-read, operands: create}
    keys: {commands: {list: read, sync: write}}
    idl: {commands: {build: build, fetch: network-read}}
    deploy migrate upgrade publish: network-write deploy
  when: [{if: --provider.cluster --network, also: network-write}]
  pass: [anchor build]
  stop: [truffle migrate]
