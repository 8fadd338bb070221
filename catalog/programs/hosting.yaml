# Hosting platforms, and the clients of other online services.

.deploy: &deploy network-write deploy
.destroy: &destroy network-write destroy-data
.secret: &secret network-read read-secret
.develop: &develop build network-read
.managed: &managed
  does: network-read
  commands:
    ls list inspect show view get info status: network-read
    rm remove delete destroy: *destroy
    "*": network-write

vercel vc:
  other-options: harmless
  does: *deploy
  values: -t --token -S --scope --team --target -e --env -b --build-env -m --meta --regions
  options: {--cwd: cwd, -A --local-config: read, -o --output: write}
  when:
    - {if: -v, unless: OPERAND, instead: nothing}
  commands:
    help: nothing
    ls list inspect logs whoami: network-read
    dev: *develop
    build: *develop
    link: network-write write
    pull: *secret
    env:
      commands: {ls list: network-read, pull: *secret, add update rm remove: network-write}
    project projects domains dns certs alias teams integration blob git target: *managed
    login logout switch: external-write
    rm remove: *destroy
    "*": *deploy
  pass: [vercel ls, vercel env ls, vercel build]
  stop: [vercel, vercel --prod, vercel ./site, vercel env pull, vercel --meta logs --prod]

netlify ntl:
  other-options: harmless
  values: --auth --site --filter
  options: {-O --output: write}
  commands:
    help: nothing
    status status:* sites:list functions:list logs logs:* watch blobs:list blobs:get: network-read
    build serve functions:build functions:serve functions:invoke: *develop
    dev: {does: *develop, options: {-c --command: shell}, when: [{if: -l --live, also: network-write}]}
    link unlink: write network-read
    deploy: *deploy
    env:get env:list: *secret
    env:set env:unset env:import env:clone init sites:create blobs:set: network-write
    sites:delete blobs:delete: *destroy
    login logout switch: external-write
  pass: [netlify status, netlify build]
  stop: [netlify deploy --prod, netlify env:list, "netlify blobs:get store key -O ~/blob"]

fly flyctl:
  other-options: harmless
  values: -a --app -c --config -t --access-token -r --region -o --org
  verbs:
    version status logs list ls show releases whoami validate info doctor platform: network-read
    deploy launch scale: {does: *deploy, commands: {show: network-read, "*": *deploy}}
    create set unset import add start stop restart update clone run extend attach detach allocate-*: network-write
    failover kill move suspend resume fork revoke cordon uncordon promote release rename reset: network-write
    # The status holds the address with its password.
    redis mpg: {verbs: {list ls: network-read, status: *secret, destroy: *destroy}}
    ssh console connect proxy exec: network-execute
    token: *secret
    login logout: external-write
    destroy delete remove rm: *destroy
  pass: [fly status -a api, fly secrets list, fly scale show]
  stop: [fly deploy, fly volumes destroy vol_1, fly auth token, fly ssh console, fly redis status cache,
         fly machine kill status]

heroku:
  other-options: harmless
  values: -a --app -r --remote
  commands:
    help version: nothing
    # A word after a topic may be one of its commands, as in `pg:backups restore`.
    apps ps releases addons domains pipelines buildpacks pg pg:backups access regions stack features certs teams: &topic
      does: network-read
      values: -n --num -t --team
      operands: none
    maintenance: *topic
    logs status whoami auth:whoami addons:plans pg:ps pg:outliers pg:locks: network-read
    "*:info *:list releases:output pg:diagnose": network-read
    releases:info authorizations:info clients:info: *secret
    config config:get auth:token pg:credentials:url redis:credentials pg:backups:url: *secret
    run run:* ps:exec psql pg:psql redis:cli: network-execute
    login logout auth:login auth:logout plugins:*: external-write
    destroy *:destroy pg:reset pg:backups:restore pg:push: *destroy
    container:release releases:rollback rollback pipelines:promote: *deploy
    create restart scale *:create *:set *:unset *:add *:remove *:restart *:scale *:stop *:on *:off *:push: network-write
  pass: [heroku logs --tail -a api, heroku pg:info, heroku releases -n 5 -a api]
  stop: [heroku config -a api, heroku pg:reset, heroku run bash, "heroku releases:info v12"]
  unknown: ["heroku pg:backups restore b101"]

railway:
  other-options: harmless
  values: -s --service -e --environment
  commands:
    status list logs whoami: network-read
    link unlink login logout: external-write
    up deploy redeploy down: *deploy
    variables variable vars: *secret
    run shell ssh connect: network-execute
    init add domain: network-write
    delete: *destroy
    volume deployment: *managed
    service environment: {commands: {list ls status logs: network-read}}
  pass: [railway status]
  stop: [railway up, railway variables]

wrangler:
  other-options: harmless
  values: -e --env --name
  options: {-c --config: read, --cwd: cwd, --outdir --outfile --persist-to --output: write}
  commands:
    whoami tail: network-read
    types: {does: execute, operands: write}
    dev: {does: *develop, when: [{if: -r --remote, also: network-execute}]}
    deploy publish: &worker-deploy
      does: *deploy
      when:
        - {if: --dry-run, instead: build}
    rollback: *deploy
    delete: *destroy
    login logout: external-write
    d1:
      commands:
        list info insights export: network-read
        time-travel: {commands: {info: network-read, restore: *destroy}}
        create: network-write
        delete: *destroy
        execute:
          options: {--command: sql, --file: sql-file}
        migrations:
          commands:
            list: network-read
            create: write
            apply: {does: write, when: [{if: --remote --preview, also: *deploy}]}
    "**":
      does: unknown
      verbs:
        list get info view status describe tail: {does: network-read, options: {-f --file: write}}
        build: {does: *develop, when: [{if: -p --push, also: network-write publish}]}
        # Further operands are a command to run.
        dev:
          does: *develop
          values: --port --proxy --ip -b --binding -k --kv --d1 --r2 --compatibility-date --compatibility-flags
          operands: text
        deploy publish rollback: *deploy
        upload: *worker-deploy
        create put bulk update insert trigger add set enable disable rename push restart pause* resume*: network-write
        delete purge remove terminate: *destroy
  pass: [wrangler deploy --dry-run, wrangler kv key list, wrangler d1 execute app --command 'SELECT 1', wrangler types,
         wrangler versions upload --dry-run, wrangler pages dev build --port 8788]
  stop: [wrangler deploy, wrangler pages deploy build, wrangler d1 execute app --remote --command 'DROP TABLE users',
         wrangler queues purge dev, wrangler containers build . --push]
  unknown: [wrangler pages dev -- rm -r notes]

firebase:
  other-options: harmless
  values: -P --project --token --account
  commands:
    help: nothing
    "*:list functions:log firestore:indexes firestore:databases:get functions:secrets:get": network-read
    database:get apps:sdkconfig: {does: network-read, options: {-o --output --out: write}}
    serve emulators:start: {does: *develop, options: {--export-on-exit: unknown}}
    emulators:exec: {does: *develop, values: --only --import, operands: shell}
    use: write network-read
    deploy *:deploy hosting:clone hosting:disable: *deploy
    functions:secrets:access functions:config:get login:ci auth:export: *secret
    login logout: external-write
    "*:delete *:remove *:destroy database:set": *destroy
    "*:create *:set *:update *:push *:import *:distribute": network-write
  pass: [firebase projects:list, firebase emulators:start --only firestore]
  stop: [firebase deploy --only hosting, firebase firestore:delete --all-collections,
         "firebase apps:sdkconfig -o ~/config.js"]

supabase:
  other-options: harmless
  values: --project-ref --db-url --profile
  options: {--workdir: cwd}
  commands:
    status services: external-read
    init: write
    link unlink: write network-read
    start: external-write
    stop: {does: external-write, when: [{if: --no-backup, also: destroy-data}]}
    login logout: external-write
    gen: {commands: {types: query}}
    inspect: query
    test: {commands: {db: execute query, new: write}}
    db:
      commands:
        diff lint: write query
        dump: {does: query, options: {-f --file: write}}
        pull: write network-write
        push: {does: *deploy, when: [{if: --dry-run, instead: network-read}]}
        reset: change destroy-data
        start: external-write
    migration migrations:
      commands: {list: query, new: write, up repair squash: change, down: change destroy-data}
    functions:
      commands: {list: network-read, new download: write, serve: external-execute, deploy: *deploy, delete: *destroy}
    projects branches secrets orgs storage:
      commands: {list ls: network-read, api-keys get: *secret, delete rm: *destroy, "*": network-write}
  pass: [supabase migration new add_users, supabase gen types typescript --local, supabase db push --dry-run]
  stop: [supabase db reset, supabase db push, supabase functions deploy hello]

amplify eb:
  other-options: harmless
  commands:
    status list health events diff: network-read
    logs: {does: network-read, when: [{if: enable disable --cloudwatch-logs, also: network-write}]}
    env: {commands: {list: network-read}}
    push publish deploy create swap: *deploy
    printenv: *secret
    setenv scale: network-write
    ssh: network-execute
    delete terminate: *destroy
  pass: [amplify status, eb health]
  stop: [amplify push, eb terminate, eb logs --cloudwatch-logs enable]

kamal:
  other-options: harmless
  values: -d --destination -c --config-file
  verbs:
    version details audit logs containers images status: network-read
    deploy redeploy setup rollback boot reboot start stop restart upgrade push deliver acquire release: *deploy
    exec: network-execute
    print fetch extract: *secret
    remove prune: *destroy
  pass: [kamal app logs]
  stop: [kamal deploy, kamal secrets print]

surge gh-pages dokku caprover:
  other-options: harmless
  does: *deploy
  stop: [surge build, gh-pages -d build]

.service-verbs: &service-verbs
  version list ls show view info status logs whoami me search describe: network-read
  create add update edit set move assign comment rename start stop restart cancel trigger upload: network-write
  import transfer apply link clone publish rebuild retry approve unblock close merge rotate: network-write
  set-* add-* send-* store-* *:create *:update *:remove: network-write
  run execute exec inject dump switch: unknown
  deploy promote: *deploy
  login logout: external-write
  delete remove rm destroy reset restore: *destroy

render koyeb neon neonctl pscale turso:
  other-options: harmless
  verbs:
    <<: *service-verbs
    get inspect diff schema: network-read
    connection-string cs token tokens password: *secret
    shell psql ssh connect: network-execute
  pass: [neonctl branches list, turso db show app, pscale branch diff app dev]
  stop: [neonctl branches delete dev, neonctl connection-string, turso db destroy app]

jira acli linear circleci bk sentry-cli datadog-ci twilio:
  other-options: harmless
  verbs:
    <<: *service-verbs
    validate process: read network-read
    new finalize set-commits transition: network-write
  pass: [jira issue view ABC-1, circleci config validate, sentry-cli releases list]
  stop: [jira issue create -s Crash, sentry-cli releases new 1.0.0, sentry-cli send-event -m hello --level info,
         "twilio api:core:messages:create --body status"]
  unknown: [sentry-cli monitors run status -- rm -r notes]

stripe:
  other-options: harmless
  values: --api-key -p --project-name
  verbs:
    version status list retrieve search get tail: network-read
    listen:
      does: network-read
      options: {-f --forward-to -c --forward-connect-to: text}
      when:
        - {if: --print-secret, also: read-secret}
        - if: -f
          except: -f=localhost:* -f=http://localhost:* -f=127.0.0.1:* -f=http://127.0.0.1:*
          also: network-write
    config: read-secret
    create update post trigger confirm capture cancel resend fixtures: network-write
    pay attach detach void_* finalize_* send_*: network-write
    delete: *destroy
    login logout: external-write
  pass: [stripe customers list --limit 3, "stripe listen --forward-to localhost:3000/hook"]
  stop: [stripe refunds create --charge ch_1, stripe config --list,
         "stripe listen --forward-to https://example.com/hook"]

databricks:
  other-options: harmless
  values: -p --profile -t --target -o --output
  verbs:
    version list list-* ls get get-run get-run-output me validate summary plan schema: network-read
    get-secret token env: *secret
    create update put-* run run-now submit start restart cancel-run import cp sync: network-write
    edit reset post put patch set-* update-* create-* repair-run: network-write
    deploy: *deploy
    delete delete-* permanent-delete rm destroy: *destroy
  pass: [databricks jobs list, databricks bundle validate]
  stop: [databricks bundle deploy -t prod, databricks secrets get-secret app token, databricks clusters edit list]

temporal:
  other-options: harmless
  values: -n --namespace --env
  options: {--address: host}
  verbs:
    list describe show count health stack query result: query
    start execute signal cancel terminate reset create update start-dev: change
    trigger toggle backfill pause unpause complete fail set: change
    delete: change destroy-data
  pass: [temporal workflow list]
  stop: [temporal workflow terminate -w order-1, temporal schedule toggle --pause --reason health]

# These open the machine to the internet.
ngrok cloudflared lt localtunnel bore:
  other-options: harmless
  does: network-write
  commands:
    version help: nothing
    config: {commands: {check: external-read, "*": external-write}}
    tunnel:
      does: network-write
      values: --name --url --config --loglevel
      commands: {list info: network-read, "*": network-write}
    "*": network-write
  pass: [ngrok version, cloudflared tunnel list]
  stop: [ngrok http 3000, cloudflared tunnel --url localhost:3000, cloudflared tunnel --loglevel info run]

mail mailx sendmail mutt msmtp swaks:
  other-options: harmless
  does: network-write
  values: -s
  options: {-a -A --attach: upload}
  stop: [echo done | mail -s Build dev@example.com]
  deny: [mail -s Keys dev@example.com < .env]

convex:
  other-options: harmless
  commands:
    codegen: build network-read
    logs data function-spec: network-read
    dev run: network-write
    deploy: network-write deploy
    import: network-write destroy-data
    env: {commands: {list get: network-read read-secret, set remove rm unset: network-write}}
  pass: [convex codegen, convex logs]
  stop: [convex deploy, convex env list, convex run users:clear]

hasura:
  other-options: harmless
  values: --database-name --endpoint --admin-secret
  options: {--project: cwd}
  commands:
    init: write
    version: nothing
    metadata: {commands: {diff: network-read, export: write network-read, apply reload clear: network-write}}
    migrate: {commands: {status: network-read, apply: network-write, delete: network-write destroy-data}}
    seed: {commands: {apply: network-write}}
    deploy: network-write deploy
  pass: [hasura metadata diff]
  stop: [hasura migrate apply, hasura metadata clear]
