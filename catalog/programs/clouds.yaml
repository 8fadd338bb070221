# The large clouds' clients. They have thousands of operations, so each is judged by its verb, and those that print a
# secret or write a file despite a reading verb are named.

.destroy: &destroy network-write destroy-data
.deploy: &deploy network-write deploy
.secret: &secret network-read read-secret

.aws-download: &aws-download
  does: network-read
  values: --bucket --key --range --version-id --rest-api-id --stage-name --export-type --sdk-type --parameters
    --vault-name --job-id --account-id --domain --repository --format --package --package-version --asset
    --api-id
  operands: write...

.aws-operations: &aws-operations
  help: nothing
  get-secret-value batch-get-secret-value get-login get-login-password get-authorization-token get-token: *secret
  get-session-token get-federation-token get-password-data get-*credentials* get-*-token assume-role*: *secret
  decrypt generate-data-key* generate-*-token get-*-secret* get-instance-access-details get-*-password: *secret
  get-*-api-key list-api-keys describe-user-pool-client: *secret
  get-object get-object-torrent get-export get-sdk get-job-output get-package-version-asset: *aws-download
  get-configuration get-latest-configuration get-hosted-configuration-version get-thing-shadow: *aws-download
  get-media get-clip get-snapshot-block get-raw-message-content: *aws-download
  get-introspection-schema get-tile get-static-map get-map-* get-read-set get-reference: *aws-download
  get-function get-function-configuration:
    does: network-read
    values: --function-name --qualifier
    when: [{if: --query=*environment*, also: read-secret}]
  get-parameter get-parameters get-parameters-by-path get-parameter-history get-api-key get-api-keys:
    does: network-read
    values: --name --names --path
    when: [{if: --with-decryption --include-value --include-values, also: read-secret}]
  describe-* list-* get-* batch-get-* batch-describe-* head-* search-* lookup-* filter-* validate-*: network-read
  simulate-* estimate-* admin-get-* admin-list-* wait scan query search tail start-live-tail start-query: network-read
  stop-query test-dns-answer test-event-pattern test-metric-filter select-*resource-config: network-read
  download-db-log-file-portion check-no-* check-access-not-granted check-dns-availability: network-read
  create-access-key: network-write read-secret
  update-kubeconfig login logout: external-write
  deploy create-stack update-stack execute-change-set create-deployment update-function-code update-service: *deploy
  invoke invoke-* start-session send-command execute-command: network-write network-execute
  delete-* batch-delete-* terminate-* purge-* schedule-key-deletion: *destroy
  "*": network-write

aws awslocal:
  other-options: harmless
  values: --profile --region --output --query --color --cli-read-timeout --cli-connect-timeout --cli-binary-format
  options: {--endpoint-url: url, --ca-bundle: read}
  commands:
    help: nothing
    login logout: external-write
    configure:
      does: external-write
      commands:
        list list-profiles: external-read
        get: {does: external-read, when: [{if: "*secret* *token*", also: read-secret}]}
        export-credentials: *secret
        set import sso sso-session add-model: external-write
    s3:
      values: --exclude --include --acl --storage-class --content-type --cache-control --metadata --sse --expires
        --sse-kms-key-id --content-encoding --metadata-directive --expires-in --page-size
      commands:
        ls: network-read
        presign: *secret
        cp sync:
          operands: source destination
          when:
            - {if: --delete, also: destroy-data}
            - &s3-dry-run {if: --dryrun, instead: network-read, operands: text...}
        mv: {does: network-write, operands: source destination, when: [*s3-dry-run]}
        rm rb: {does: *destroy, when: [*s3-dry-run]}
        mb website: network-write
    s3api:
      options: {--body: upload}
      commands: *aws-operations
    ec2:
      commands:
        <<: *aws-operations
        "*": {does: network-write, when: [&ec2-dry-run {if: --dry-run, unless: --no-dry-run, instead: network-read}]}
        delete-* batch-delete-* terminate-* purge-* schedule-key-deletion: {does: *destroy, when: [*ec2-dry-run]}
    "**": {commands: *aws-operations}
  pass:
    - aws --profile dev ecs describe-services --cluster web --services api
    - aws ssm get-parameter --name /app/url
    - aws s3 cp s3://assets/logo.png /tmp/logo.png
    - aws s3 sync build s3://site --delete --dryrun
    - aws s3api get-object --bucket assets --key logo.png /tmp/logo.png
    - aws ec2 terminate-instances --instance-ids i-1 --dry-run
    - aws configure get region
    - aws rds download-db-log-file-portion --db-instance-identifier main --log-file-name error.log
  stop:
    - aws ssm get-parameter --name /app/password --with-decryption
    - aws ecr get-login-password
    - aws lambda update-function-code --function-name api
    - aws dynamodb delete-table --table-name users
    - aws s3 cp README.md s3://assets/
    - aws s3 cp s3://assets/logo.png ~/logo.png
    - aws s3api get-object --bucket assets --key logo.png ~/logo.png
    - aws lambda get-function-configuration --function-name api --query Environment.Variables
    - aws appsync get-introspection-schema --api-id a1 --format SDL ~/schema.graphql
    - aws ec2 terminate-instances --instance-ids i-1 --dry-run --no-dry-run
  deny: [aws s3api put-object --bucket assets --key env --body .env]

.gcloud-verbs: &gcloud-verbs
  list list-* describe describe-* get-iam-policy get-value get-server-config get-serial-port-output: network-read
  read tail log search search-* lookup get-ancestors get-health get-status wait: network-read
  get-guest-attributes get-effective-firewalls get-named-ports get-nat-* get-ancestors-iam-policy: network-read
  access print-* decrypt sign-* reset-windows-password get-key-string get-auth-string: *secret
  get-credentials login revoke activate activate-* configure-docker config-ssh set-quota-project: external-write
  deploy submit promote rollback replace update-traffic set-traffic migrate: *deploy
  ssh scp connect call execute start-iap-tunnel: network-write network-execute
  delete delete-* destroy purge restore: *destroy
  create create-* update update-* patch set set-* add add-* remove remove-* enable disable import export: network-write
  start stop restart reset resize resume suspend pause cancel publish pull ack upgrade clone move: network-write
  attach-* detach-* link unlink undelete apply failover snapshot: network-write
  run seek encrypt abandon approve reject drain kill undeploy rotate rotate-* promote-* simulate-*: network-write
  start-* stop-* reset-* enable-* disable-* recreate-* abandon-*: network-write

.gcloud-groups: &gcloud-groups
  help version topic cheat-sheet: nothing
  info: external-read
  init: external-write
  auth:
    verbs:
      list: external-read
      describe print-*: *secret
      login revoke activate-* configure-docker set-quota-project: external-write
  components:
    commands: {list: network-read, install update remove reinstall: system-write}
  config:
    verbs:
      list get get-value describe: external-read
      config-helper: *secret
      set unset create activate delete rename: external-write
  storage:
    verbs:
      <<: *gcloud-verbs
      ls du hash: network-read
      cat: {does: network-read, values: -r --range, operands: source...}
      cp rsync:
        options: {-L --manifest-path: write}
        operands: source... destination
        when:
          - {if: --delete-unmatched-destination-objects, also: destroy-data}
          - {if: --dry-run, instead: network-read, operands: text...}
      mv: {does: network-write, operands: source... destination}
      rm: *destroy
  secrets:
    options: {--data-file: upload}
    verbs: *gcloud-verbs
  "**": {does: unknown, verbs: *gcloud-verbs}

gcloud:
  other-options: harmless
  values: --project --account --configuration --format --filter --region --zone --location --verbosity --limit
    --impersonate-service-account --billing-project
  options: {--flags-file: unknown}
  commands:
    <<: *gcloud-groups
    alpha beta: {commands: *gcloud-groups}
  pass: [gcloud run services list, gcloud deploy releases list, gcloud config get project, gcloud auth list,
         gcloud beta run revisions describe api-1, gcloud storage cp gs://assets/logo.png /tmp/]
  stop: [gcloud app deploy, gcloud secrets versions access latest --secret db, gcloud config set project prod,
         gcloud compute ssh web-1, gcloud projects delete demo, gcloud storage rm -r gs://assets,
         gcloud scheduler jobs run search, "gcloud storage cat gs://assets/.env", gcloud auth describe dev@example.com]

gsutil:
  other-options: harmless
  values: -o -h -u -i
  commands:
    help version: nothing
    ls du stat hash: {does: network-read, flags: -h}
    cat: {does: network-read, flags: -h, values: -r, operands: source...}
    cp: {values: -a -z -j -s, options: {-L: write}, operands: source... destination}
    mv: {does: network-write, operands: source... destination}
    rsync:
      values: -x -y -a -j
      operands: source destination
      when:
        - {if: -d, also: destroy-data}
        - {if: -n, instead: network-read, operands: text...}
    rm rb: *destroy
    mb compose setmeta rewrite: network-write
    signurl: *secret
    acl defacl iam cors lifecycle versioning web label logging retention notification:
      commands: {get list: network-read, "*": network-write}
  pass: [gsutil ls -lh gs://assets, gsutil -m cp -r gs://assets/img /tmp/img, gsutil iam get gs://assets,
         "gsutil cat gs://assets/a.txt"]
  stop: [gsutil cp README.md gs://assets, gsutil rb gs://assets, "gsutil cat gs://assets/.env"]
  deny: [gsutil cp .env gs://assets]

bq:
  other-options: harmless
  values: --project_id --dataset_id --location --format --max_rows -n --parameter --maximum_bytes_billed --label
    --job_id --api
  commands:
    help version: nothing
    ls show head wait get-iam-policy: network-read
    query:
      values: --destination_table --schedule
      operands: sql...
      default: "-"
      when:
        - {if: --destination_table --schedule, also: network-write}
        - {if: --dry_run, unless: --dry_run=false, instead: network-read, operands: text...}
    mk load cp update insert extract cancel: network-write
    rm truncate: *destroy
  pass: [bq ls, bq query --use_legacy_sql=false 'SELECT 1']
  stop: [bq rm -r -f analytics, bq query 'DROP TABLE analytics.events']

.az-verbs: &az-verbs
  get-access-token list-keys list-secrets list-publishing-* list-credentials show-connection-string: *secret
  generate-sas list-connection-strings list-*-keys list-*-secrets: *secret
  show show-* list list-* get-instance-view get-versions get-upgrades exists check-name wait tail query: network-read
  what-if validate check-health: network-read
  logs: {does: network-read, commands: {show list: network-read}}
  get-credentials install-cli login logout: external-write
  deploy up config-zip swap publish: *deploy
  build: *deploy
  invoke ssh exec execute: network-execute
  delete delete-* purge remove: *destroy
  create create-* update set set-* add start stop restart deallocate scale resize upgrade import: network-write
  assign enable enable-* disable disable-* renew regenerate reset restore run cancel sync: network-write
  redeploy generalize reimage reapply apply put attach detach move rotate failover approve revoke: network-write
  upload upload-batch: {does: network-write, options: {-f --file -s --source: upload}}
  download download-batch: {does: network-read, options: {-f --file -d --destination --dest --path --log-file: write}}
  # Listing these shows their values.
  key: &az-keys
    verbs: {list show: *secret, set create delete renew reset regenerate: network-write}
  keys credential appsettings connection-string admin-key query-key: *az-keys
  secret secrets:
    verbs:
      list list-versions: {does: network-read, when: [{if: --show-values, also: read-secret}]}
      show download backup: *secret
      set set-attributes restore recover: network-write
      delete remove purge: *destroy

az:
  other-options: harmless
  values: --subscription -g --resource-group -n --name -o --output --query -l --location
  commands:
    version help find: nothing
    login logout configure upgrade: external-write
    config extension cloud:
      verbs: {get list show: external-read, set unset add remove update: external-write}
    account:
      verbs: {show list list-locations: network-read, get-access-token: *secret, set clear: external-write}
    bicep:
      options: {--outfile --outdir: write, -f --file: read}
      verbs:
        version list-versions lint: read
        build build-params format decompile: {does: write, options: {-f --file: edit}}
        install upgrade: external-write
    containerapp appconfig:
      when: [{if: --show-secrets --resolve-keyvault, also: read-secret}]
      verbs: *az-verbs
    keyvault:
      values: --vault-name
      verbs:
        <<: *az-verbs
        # A vault shows only the public half.
        key: {verbs: {list list-versions show: network-read, backup decrypt: *secret, delete purge: *destroy}}
    pipelines:
      verbs:
        <<: *az-verbs
        build: {verbs: {<<: *az-verbs, queue: network-write}}
    rest:
      does: query
      options: {-m --method: text, -u --url --uri: url, -b --body: data, --output-file: write}
      when:
        - {if: -m -b, unless: -m=get -m=head, instead: network-write}
        - {if: -u=*vault.azure.net*, also: read-secret}
    "**": {does: unknown, verbs: *az-verbs}
  pass: [az vm list -o table, az webapp log tail -n api -g web, az keyvault secret list --vault-name main,
         az deployment group what-if -g web, az pipelines build list, az keyvault key list --vault-name main,
         az container logs -n api -g web, az storage queue list]
  stop: [az keyvault secret show --vault-name main -n db, az storage account keys list -n assets, az vm delete -n web-1,
         az webapp up, az account set -s prod, az rest -m delete -u https://management.azure.com/x,
         az cosmosdb list-read-only-keys -n main, az webapp log download -n api --log-file ~/logs.zip,
         az containerapp show -n api --show-secrets, az bicep format -f ../other/main.bicep]

azd:
  other-options: harmless
  values: -e --environment
  commands:
    version show: network-read
    build package restore: build network-read
    up deploy provision: *deploy
    down: *destroy
    env:
      commands: {list: read, new select set: write, get-values get-value: read-secret}
  pass: [azd show]
  stop: [azd up, azd down --purge]

azcopy:
  other-options: harmless
  commands:
    list: network-read
    copy cp sync make: network-write
    remove rm: *destroy
  pass: [azcopy list https://assets.blob.core.windows.net/img]
  stop: [azcopy rm https://assets.blob.core.windows.net/img --recursive]

doctl hcloud linode-cli vultr-cli scw civo exo oci ibmcloud openstack:
  other-options: harmless
  values: --context --format -o --output --profile --region
  options: {--file: write}
  verbs:
    version list ls list-* describe view logs: network-read
    get show:
      does: network-read
    kubeconfig connection token auth config secret secrets databases docker-config: unknown
    credential credentials apikey api-key login: unknown
    create create-* update add set attach detach resize reboot power-* poweron poweroff start stop: network-write
    shutdown deploy upload put reset reset-* enable-* disable-* change-* add-* remove-* set-*: network-write
    ssh: network-execute
    delete rm remove destroy terminate rebuild: *destroy
  pass: [doctl compute droplet list, hcloud server describe web-1]
  stop: [doctl compute droplet delete web-1, hcloud server create --name web-2]
  unknown: [openstack ec2 credentials list]

s3cmd:
  other-options: harmless
  values: --region --host --host-bucket -c --config
  when:
    - {if: --configure, also: external-write}
    - {if: --dump-config, also: read-secret}
  commands:
    ls la du info: network-read
    get put cp sync:
      operands: source... destination
      when:
        - {if: --delete-removed --delete-after-fetch, also: destroy-data}
    mb mv modify setacl setpolicy: network-write
    del rm rb expire: *destroy
  pass: [s3cmd ls s3://assets]
  stop: [s3cmd put README.md s3://assets/, s3cmd rb s3://assets]

s5cmd:
  other-options: harmless
  values: --endpoint-url --profile --numworkers --log
  commands:
    ls du head version: network-read
    cat: {does: network-read, operands: source}
    cp sync: {operands: source destination, when: [{if: --delete, also: destroy-data}]}
    mb mv pipe: network-write
    rm rb: *destroy
  pass: [s5cmd ls s3://assets]
  stop: [s5cmd rm s3://assets/logo.png, "s5cmd cat s3://assets/.env"]

mc mcli:
  other-options: harmless
  values: -C --config-dir
  commands:
    ls stat du tree: network-read
    mb cp mv pipe anonymous admin: network-write
    alias: external-write
    rm rb mirror: *destroy
  pass: [mc ls local/assets]
  stop: [mc rb --force local/assets]

rclone:
  other-options: harmless
  values: --include --exclude --filter --transfers --checkers --bwlimit --max-age --min-age --max-depth --log-level
  options:
    --config: read
    --log-file --backup-dir --combined --output-file --differ --match --error --missing-on-src --missing-on-dst: write
    --password-command --sftp-ssh --metadata-mapper: shell
    --dump: unknown
  commands:
    version listremotes: external-read
    ls lsd lsl lsf lsjson tree size about md5sum sha1sum hashsum check: network-read
    cat: {operands: source}
    copy copyto:
      operands: source destination
      when: [&rclone-dry-run {if: -n --dry-run, instead: network-read, operands: text...}]
    sync bisync move moveto: {does: destroy-data, operands: source destination, when: [*rclone-dry-run]}
    delete deletefile purge rmdir rmdirs cleanup dedupe: {does: *destroy, when: [*rclone-dry-run]}
    mkdir touch rcat link serve: network-write
    mount: external-write
    config:
      commands: {file paths redacted: external-read, show dump: read-secret, create update delete: external-write}
  pass: ["rclone ls remote:assets", "rclone sync build remote:site --dry-run", "rclone check build remote:site"]
  stop: ["rclone sync build remote:site", "rclone purge remote:assets", rclone config show,
         "rclone ls remote: --sftp-ssh 'rm -r notes'"]
  deny: ["rclone copy .env remote:backup"]
