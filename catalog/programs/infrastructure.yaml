# Infrastructure as code and configuration management.

.deploy: &deploy network-write deploy
.destroy: &destroy network-write deploy destroy-data
.preview: &preview execute network-read

.terraform: &terraform
  help version metadata: nothing
  validate: execute
  graph: execute
  fmt:
    operands: edit...
    default: .
    when:
      - {if: -check -write=false, operands: read...}
  init:
    does: write network-read
    when:
      - {if: -migrate-state -force-copy, also: network-write}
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
         terraform output -raw db_password]

terragrunt:
  syntax: single-dash
  other-options: harmless
  values: -var -target --log-level --terragrunt-log-level
  options:
    --working-dir --terragrunt-working-dir: cwd
    --tf-path --terragrunt-tfpath: program
    --auth-provider-cmd: shell
    -out --out-dir --json-out-dir --download-dir: write
    -write: text?
  commands:
    <<: *terraform
    hclfmt hclvalidate hcl: write
    graph: unknown
    run-all run: {commands: *terraform}
  pass: [terragrunt run-all plan]
  stop: [terragrunt run-all apply, terragrunt run --all destroy]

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
  options: {-C --cwd: cwd, --save-plan --file: write}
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
        init import rename tag change-secrets-provider: network-write
        rm: *destroy
    config:
      does: read network-read
      commands: {get: network-read read-secret, set set-all rm rm-all: write network-read}
    plugin:
      commands: {ls: external-read, install rm: external-write}
  pass: [pulumi preview --diff -s dev, pulumi stack output url]
  stop: [pulumi up -y, pulumi stack output --show-secrets, pulumi stack rm dev]

cdk cdktf cdk8s:
  other-options: harmless
  values: --profile -c --context --region
  options: {-a --app --build: shell, -o --output: write, --plugin: run}
  commands:
    doctor docs version notices: nothing
    ls list synth synthesize diff metadata get: *preview
    context: write
    deploy bootstrap watch import rollback refactor: *deploy
    destroy gc: *destroy
  pass: [cdk synth, cdk diff --profile dev]
  stop: [cdk deploy --all, cdk destroy]

sam:
  other-options: harmless
  options: {-b --build-dir: write}
  commands:
    validate logs traces list: read network-read
    build: build network-read
    local:
      commands: {generate-event: nothing, invoke start-api start-lambda: external-execute}
    deploy sync package publish: *deploy
    remote: network-execute
    delete: *destroy
  pass: [sam validate --lint, sam build]
  stop: [sam deploy --guided]

serverless sls sst:
  other-options: harmless
  values: -s --stage -r --region
  commands:
    info logs metrics diff version print: *preview
    package build: {does: build, options: {-p --package: write}}
    offline: execute
    invoke: {does: network-execute, commands: {local: execute}}
    deploy dev rollback refresh unlock: *deploy
    remove: *destroy
    secret secrets:
      commands: {list get: read-secret, set load remove: network-write}
  pass: [serverless info --stage dev, sls invoke local -f hello]
  stop: [serverless deploy, sst remove --stage prod]

packer:
  syntax: single-dash
  other-options: harmless
  commands:
    version: nothing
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

ansible ansible-console ansible-pull:
  other-options: harmless
  does: network-execute
  values: -a --args -e --extra-vars -l --limit -u --user
  options: {-m --module-name: text, -i --inventory: read, -t --tree: write}
  when:
    - {if: --list-hosts -m=ping, instead: network-read}
  pass: [ansible all -m ping, ansible web --list-hosts]
  stop: [ansible all -a uptime]

ansible-inventory ansible-doc:
  other-options: harmless
  does: read
  options: {-i --inventory: run, --output: write}
  pass: [ansible-inventory -i inventory.ini --graph, ansible-doc copy]
  stop: [ansible-inventory --list --output ~/hosts.json]

ansible-galaxy:
  other-options: harmless
  options: {-r --role-file --requirements-file: read, -p --roles-path --collections-path --init-path --output-path: write}
  verbs:
    list search info verify: network-read
    init build: write
    install: {does: network-read, when: [{if: OPERAND, also: external-write new-package}]}
    remove: external-write
    publish import delete: network-write publish
  pass: [ansible-galaxy collection install -r requirements.yml]
  stop: [ansible-galaxy install someone.role]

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

salt salt-call salt-ssh chef-client knife:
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
    run stop restart scale revert dispatch promote drain put apply: *deploy
    exec: network-execute
    purge delete gc: *destroy
  pass: [nomad job status api]
  stop: [nomad job run api.nomad]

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
