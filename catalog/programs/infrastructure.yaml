# Infrastructure as code and configuration management.

.deploy: &deploy network-write deploy
.destroy: &destroy network-write deploy destroy-data
.preview: &preview execute network-read

.terraform: &terraform
  help version metadata: nothing
  validate: execute
  graph: execute
  modules: read
  fmt:
    operands: edit...
    default: .
    when:
      - {if: -check -write=false, operands: read...}
  init:
    does: write network-read
    when:
      - {if: -migrate-state -force-copy, also: network-write}
      - {if: -from-module=*, also: unknown}
  get: write network-read
  providers:
    does: read
    commands: {schema: execute, lock: write network-read, mirror: {does: network-read, operands: write}}
  plan: *preview
  # The plain forms mask sensitive values.
  show:
    does: read network-read
    when:
      - {if: -json, unless: OPERAND, also: read-secret}
  output:
    does: read network-read
    when:
      - {if: "*password* *secret* *token* *_key *kubeconfig* *credential* *connection_string*", also: read-secret}
      - {if: "*private_key* *_pem *database_url* *_dsn", also: read-secret}
      - {if: -json, unless: OPERAND, also: read-secret}
  apply:
    does: *deploy
    when:
      - {if: -destroy, also: destroy-data}
  import refresh taint untaint force-unlock test: *deploy
  destroy: *destroy
  state:
    commands:
      list show: read network-read
      pull: network-read read-secret
      mv rm push replace-provider: *deploy
  workspace:
    commands: {list show: network-read, select: write, new: network-write, delete: *destroy}
    when:
      - {if: -or-create, also: network-write}
  login logout: external-write

terraform tofu:
  syntax: single-dash
  other-options: harmless
  values: -var -target -replace -backend-config -lock-timeout -parallelism
  options:
    -chdir: cwd
    -var-file --var-file: read
    -out --out -state-out -backup -generate-config-out: write
    -write: text?
  commands: *terraform
  pass: [terraform -chdir=infra init -backend=false, terraform plan -var-file=prod.tfvars -out=tfplan, tofu fmt -check,
         terraform output -raw url]
  stop: [terraform apply -auto-approve, tofu destroy, terraform state pull, terraform -chdir=../other fmt,
         terraform output -raw db_password, terraform output -raw private_key_pem]

terragrunt:
  syntax: single-dash
  other-options: harmless
  values: -var -target --log-level --terragrunt-log-level --queue-include-dir --queue-exclude-dir --filter
    --terragrunt-include-dir --terragrunt-exclude-dir --config --terragrunt-config --iam-assume-role
  options:
    --working-dir --terragrunt-working-dir: cwd
    --tf-path --terragrunt-tfpath: program
    --auth-provider-cmd: shell
    -out --out-dir --json-out-dir --download-dir: write
    -write: text?
    --file --terragrunt-hclfmt-file: edit
  when: [{if: --backend-bootstrap, also: network-write}]
  commands:
    <<: *terraform
    hclfmt hclvalidate hcl: write
    find list dag graph-dependencies validate-inputs: *preview
    graph: unknown
    run-all run: {commands: *terraform}
  pass: [terragrunt run-all plan, terragrunt dag graph]
  stop: [terragrunt run-all apply, terragrunt run --all destroy, terragrunt --queue-exclude-dir plan apply,
         terragrunt plan --backend-bootstrap]

terraform-docs:
  other-options: harmless
  does: read
  options: {--output-file: write}
  operands: read...
  pass: [terraform-docs markdown table --output-file README.md .]
  stop: [terraform-docs markdown . --output-file /etc/motd]

tflint tfsec checkov ansible-lint cfn-lint kube-linter:
  other-options: harmless
  does: build network-read
  options: {--chdir: cwd, --out --output-file --output-file-path --sarif-file: write, --external-checks-git: unknown}
  operands: run...
  when: [{if: --bc-api-key, also: network-write}]
  pass: [tflint --recursive, checkov -d infra --quiet, ansible-lint site.yml]
  stop: [tflint --chdir ../other --fix]

promtool amtool:
  other-options: harmless
  commands:
    check test check-config: {operands: read...}
    query: query
    push: change
  pass: [promtool check rules alerts.yml]
  stop: [promtool push metrics https://metrics.example.com]

infracost:
  other-options: harmless
  options: {--out-file: write}
  commands: {breakdown diff output: read network-read, comment upload: network-write, auth configure: external-write}
  pass: [infracost breakdown --path .]
  stop: [infracost comment github --path cost.json]

pulumi:
  other-options: harmless
  values: -s --stack --color
  options: {-C --cwd: cwd, --save-plan --import-file --file: write}
  when:
    - {if: --show-secrets, also: read-secret}
  commands:
    version about whoami logs: network-read
    preview pre: *preview
    install: write network-read
    up update refresh import cancel watch state: *deploy
    destroy down: *destroy
    login logout: external-write
    stack:
      does: network-read
      commands:
        ls output history export: network-read
        select: {does: network-read, when: [{if: -c --create, also: network-write}]}
        tag: {commands: {ls get: network-read, "*": network-write}}
        init import rename change-secrets-provider: network-write
        rm: *destroy
    config:
      does: read network-read
      commands: {get: network-read read-secret, set set-all rm rm-all: write network-read}
    policy env: {commands: {ls: network-read}}
    plugin:
      commands: {ls: external-read, install rm: external-write}
  pass: [pulumi preview --diff -s dev, pulumi stack output url, pulumi stack tag ls]
  stop: [pulumi up -y, pulumi stack output --show-secrets, pulumi stack rm dev]

cdk cdktf:
  other-options: harmless
  values: --profile -c --context --region -r --role-arn --toolkit-stack-name --proxy
  options: {-a --app --build: shell, -o --output: write, --plugin: run}
  commands:
    doctor docs version notices: nothing
    ls list synth synthesize diff drift metadata get: *preview
    context: write
    deploy bootstrap watch import rollback refactor: *deploy
    destroy gc: *destroy
  pass: [cdk synth, cdk diff --profile dev]
  stop: [cdk deploy --all, cdk destroy, cdk --toolkit-stack-name diff destroy]

cdk8s:
  other-options: harmless
  options: {-a --app: shell}
  commands:
    # The folder is emptied first.
    synth synthesize: {does: *preview, options: {-o --output: delete-tree}}
  pass: [cdk8s synth]
  stop: [cdk8s synth -o notes]

sam:
  other-options: harmless
  values: --config-env --config-file --profile --region
  # The folder is emptied first.
  options: {-b --build-dir: delete-tree}
  commands:
    validate logs traces list: read network-read
    build: build network-read
    local:
      commands: {generate-event: nothing, invoke start-api start-lambda: external-execute}
    deploy sync package publish: *deploy
    remote: network-execute
    delete: *destroy
  pass: [sam validate --lint, sam build]
  stop: [sam deploy --guided, sam build -b notes]

serverless sls sst:
  other-options: harmless
  values: -s --stage -r --region -c --config --org --app --aws-profile
  commands:
    info logs metrics diff version print: *preview
    package build: {does: build, options: {-p --package: delete-tree}}
    offline: execute
    invoke: {does: network-execute, commands: {local: execute}}
    deploy: {does: *deploy, values: -f --function, commands: {list: *preview, "*": *deploy}}
    dev rollback refresh unlock: *deploy
    remove: *destroy
    secret secrets:
      commands: {list get: read-secret, set load remove: network-write}
  pass: [serverless info --stage dev, sls invoke local -f hello, serverless deploy list]
  stop: [serverless deploy, sst remove --stage prod, serverless package -p notes]

packer:
  syntax: single-dash
  other-options: harmless
  commands:
    version: nothing
    plugins: {commands: {installed required: external-read}}
    validate inspect init: *preview
    fmt: {operands: edit..., default: .}
    build: *deploy
  pass: [packer validate .]
  stop: [packer build image.pkr.hcl]

bicep:
  other-options: harmless
  options: {--outfile --outdir: write}
  commands:
    build build-params decompile format: {operands: edit}
    lint restore: {does: network-read, operands: read}
    publish: network-write publish
  pass: [bicep build main.bicep]
  stop: [bicep publish main.bicep --target br:registry.example.com/app:1]

ansible-playbook:
  other-options: harmless
  does: network-execute deploy
  values: -e --extra-vars -l --limit -t --tags --skip-tags -u --user -f --forks -c --connection
  options: {-i --inventory: read, --private-key --key-file --vault-password-file: read}
  operands: run...
  when:
    - {if: -C --check, instead: network-read}
    - {if: --syntax-check --list-tasks --list-hosts --list-tags, instead: read}
  pass: [ansible-playbook -i inventory.ini site.yml --syntax-check, ansible-playbook site.yml --check --diff]
  stop: [ansible-playbook -i inventory.ini site.yml]

ansible ansible-console:
  other-options: harmless
  does: network-execute
  values: -a --args -e --extra-vars -l --limit -u --user
  options: {-m --module-name: text, -i --inventory: read, -t --tree: write}
  when:
    - {if: --list-hosts -m=ping, instead: network-read}
    - {if: -m, except: -m=ping, unless: --list-hosts, also: network-execute}
    - {if: --ssh-common-args=* --ssh-extra-args=*, also: unknown}
  pass: [ansible all -m ping, ansible web --list-hosts]
  stop: [ansible all -a uptime, ansible all -m ping -m shell -a reboot]

ansible-inventory ansible-doc:
  other-options: harmless
  does: read
  options: {-i --inventory: run, --output: write}
  pass: [ansible-inventory -i inventory.ini --graph, ansible-doc copy]
  stop: [ansible-inventory --list --output ~/hosts.json]

ansible-config:
  other-options: harmless
  commands: {list dump validate: read}
  pass: [ansible-config dump --only-changed]
  stop: [ansible-config dump > ~/settings.txt]

ansible-galaxy:
  other-options: harmless
  options: {-r --role-file --requirements-file: read, -p --roles-path --collections-path --init-path --output-path: write}
  verbs:
    list search info verify: network-read
    build: write
    init: {does: write, operands: create, when: [{if: -f --force, operands: delete-tree}]}
    install: {does: network-read, when: [{if: OPERAND, also: external-write new-package}]}
    remove: external-write
    publish import delete setup: network-write publish
  pass: [ansible-galaxy collection install -r requirements.yml]
  stop: [ansible-galaxy install someone.role, ansible-galaxy role init notes --force]

ansible-vault:
  other-options: harmless
  values: --vault-id -n --name
  options: {--vault-password-file --vault-pass-file: read, --output: write}
  commands:
    view decrypt edit: read-secret
    encrypt rekey create: {operands: edit...}
    encrypt_string: nothing
  pass: [ansible-vault encrypt group_vars/all.yml]
  stop: [ansible-vault view group_vars/all.yml]

molecule kitchen:
  other-options: harmless
  commands:
    list matrix syntax lint diagnose: execute
    test create converge verify destroy login: external-write external-execute
  pass: [molecule list]
  stop: [molecule test]

salt salt-call salt-ssh chef-client knife ansible-pull:
  other-options: harmless
  does: network-execute deploy
  stop: [salt web state.apply]

puppet:
  other-options: harmless
  commands:
    parser epp: {commands: {validate: {operands: read...}}}
    apply agent resource: system-write deploy
  pass: [puppet parser validate site.pp]
  stop: [puppet apply site.pp]

nomad:
  syntax: single-dash
  other-options: harmless
  verbs:
    version status plan validate inspect logs history list members: network-read
    get: network-read read-secret
    run stop restart scale revert dispatch promote drain put apply signal force eligibility create: *deploy
    exec: network-execute
    fmt: {operands: edit..., default: .}
    purge delete gc: *destroy
  pass: [nomad job status api]
  stop: [nomad job run api.nomad, nomad job periodic force status]

consul:
  syntax: single-dash
  other-options: harmless
  commands:
    version members info catalog validate: query
    kv:
      commands: {get export: query, put import: change, delete: change destroy-data}
    services reload leave join force-leave maint: change
  pass: [consul members]
  stop: [consul kv delete -recurse app/]
