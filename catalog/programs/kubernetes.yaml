# Kubernetes clients, package managers and local clusters.

.deploy: &deploy network-write deploy
.destroy: &destroy network-write deploy destroy-data
.dry-run: &dry-run {if: --dry-run, unless: --dry-run=none --dry-run=false, instead: network-read}

.shows-secret: &shows-secret
  if: [secret secrets secret/* secrets/*, -o view-last-applied]
  unless: -o=name
  also: read-secret

.apply: &apply
  does: *deploy
  options: {-f --filename -k --kustomize: read}
  when: [*dry-run, *shows-secret]

.kustomize-build: &kustomize-build
  does: network-read
  options: {-o --output: write, --helm-command: program}
  operands: read
  default: .
  when:
    - {if: --enable-alpha-plugins --enable-exec, also: execute}

kubectl oc kubecolor:
  other-options: harmless
  flags: --client
  values: >-
    -n --namespace --context --cluster --user --as --as-group --token --request-timeout -v --v -l --selector -c
    --container --field-selector --sort-by --since --tail --timeout --for --username --password --as-uid
    --tls-server-name --profile --vmodule
  options:
    -s --server: url
    --kubeconfig --client-key --client-certificate --certificate-authority: read
    --cache-dir --profile-output --log-file --output-directory: write
    -o --output: text
    --template --raw: text
    --dry-run: text?
  commands:
    help options completion: nothing
    version api-resources api-versions explain cluster-info top: network-read
    events logs describe wait status projects tree: network-read
    get:
      does: network-read
      options: {-f --filename: text}
      when:
        - {if: [-f=*secret*, -o], also: read-secret}
        - if:
            - secret secrets secret/* secrets/* secret.* secrets.* secret,* secrets,* *,secret* Secret* *,Secret*
            - -o --template
          unless: -o=name -o=wide
          also: read-secret
        - {if: --raw=*secrets*, also: read-secret}
        - {if: "-o=name -o=jsonpath=*.metadata.name}", prints: name}
    diff: {does: network-read, options: {-f --filename -k --kustomize: read}}
    kustomize: *kustomize-build
    apply:
      <<: *apply
      when:
        - *dry-run
        - {if: view-last-applied, instead: network-read}
        - *shows-secret
    replace patch edit set scale autoscale expose label annotate taint cordon uncordon drain certificate: *apply
    new-app new-project start-build: *deploy
    create:
      <<: *apply
      options: {-f --filename -k --kustomize: read, --from-file --from-env-file --key: print}
      when:
        - *dry-run
        - {if: token, also: read-secret}
    delete:
      does: *deploy
      when:
        - if: ns namespace* ns/* pv pvc pv/* pvc/* persistentvolume* crd* customresourcedefinition* sts statefulset*
          also: destroy-data
        - *dry-run
    rollout:
      commands: {status history: network-read, restart undo pause resume: *apply}
    run debug: {does: network-write network-execute, when: [*dry-run]}
    exec rsh: {does: network-execute, operands: text contained}
    attach port-forward proxy: network-execute
    cp: {does: network-execute, operands: source destination}
    auth:
      commands: {can-i whoami: network-read, reconcile: *apply}
    whoami:
      does: network-read
      when:
        - {if: -t --show-token, also: read-secret}
    login logout: external-write
    config:
      commands:
        current-context get-contexts get-clusters get-users: external-read
        view:
          does: external-read
          flags: --raw
          when:
            - {if: --raw --flatten, also: read-secret}
        use use-context set set-* unset delete-* rename-context: external-write
    plugin:
      commands: {list: external-read}
    krew:
      commands: {list search info: network-read, install upgrade uninstall: external-write}
    project: {does: network-read, when: [{if: OPERAND, also: external-write}]}
    argo: {commands: {rollouts: {commands: {get list status version: network-read}}}}
  pass:
    - kubectl --context prod -n web get pods -l app=api -o yaml
    - kubectl get secrets
    - kubectl logs -f deploy/api -c app
    - kubectl apply -f k8s --dry-run=server
    - kubectl config view --minify
    - kubectl delete ns demo --dry-run=client
  stop:
    - kubectl apply -k k8s --dry-run=none
    - kubectl get secret db -oyaml
    - kubectl get cm,secret -o json
    - kubectl delete pvc data-0
    - kubectl exec -it api -- sh
    - kubectl config use-context prod
    - kubectl config view --raw
    - kubectl get Secret db -o yaml
    - kubectl label secret db a=b --dry-run=client -o yaml

kustomize:
  other-options: harmless
  commands:
    version: nothing
    build: *kustomize-build
    create init edit: write
  pass: [kustomize build k8s/overlays/dev, kustomize edit set image app=app:2]
  stop: [kustomize build k8s -o ~/rendered.yaml]

kubectx kubens:
  does: external-read
  flags: -c --current
  when:
    - {if: OPERAND -d -u --unset, also: external-write}
  pass: [kubectx, kubens -c]
  stop: [kubectx prod]

stern kubetail:
  other-options: harmless
  does: network-read
  pass: [stern api -n web --no-follow]
  stop: [stern api > ~/api.log]

kubeconform kubeval:
  other-options: harmless
  syntax: single-dash
  does: network-read
  options: {-cache: write}
  operands: read...
  pass: [kubeconform -strict -summary k8s]
  stop: [kubeconform -cache /etc/schemas k8s]

kubeseal:
  other-options: harmless
  does: network-read
  options: {-f --secret-file --cert: read, -w --sealed-secret-file --merge-into: write}
  when:
    - {if: --recovery-unseal, also: read-secret}
  pass: [kubeseal -f /tmp/plain.yaml -w k8s/sealed.yaml]
  stop: [kubeseal --recovery-unseal]

helm:
  other-options: harmless
  flags: --untar
  values: >-
    -n --namespace --kube-context --kube-apiserver --kube-token --version --set --set-string --set-json --repo
    --kube-as-user --kube-as-group --kube-ca-file --registry-config --burst-limit --qps
  options:
    --kubeconfig: read
    -f --values: read
    --post-renderer: program
    --output-dir --repository-cache --repository-config: write
    --set-file: unknown
    --dry-run: text?
  commands:
    help version completion env: nothing
    status: {does: network-read, when: [{if: -o=yaml -o=json --output=yaml --output=json, also: read-secret}]}
    list ls history hist search show inspect template: network-read
    lint verify: {operands: read...}
    get:
      commands: {notes hooks metadata manifest: network-read, values all: network-read read-secret}
    unittest: {does: build, operands: run...}
    diff: {does: network-read, when: [{if: --show-secrets --show-secrets-decoded, also: read-secret}]}
    create: {operands: write}
    package: {does: write, options: {-d --destination: write}, operands: read...}
    pull fetch: {does: network-read write, options: {-d --destination --untardir: write}}
    dependency dep dependencies:
      operands: create
      default: .
      commands: {list ls: {operands: read}, build update up: network-read}
    repo:
      commands:
        list ls update up: network-read
        index: {operands: create}
        add remove rm: external-write
    install upgrade rollback: {does: *deploy, when: [*dry-run]}
    uninstall delete del un: {does: *destroy, when: [*dry-run]}
    test: network-execute
    push: network-write publish
    registry: external-write
    plugin:
      commands: {list ls: external-read, install update: external-write new-package, uninstall: external-write}
  pass: [helm template api chart -f values.yaml, helm upgrade api chart --dry-run, helm dependency update chart]
  stop:
    - helm install api chart
    - helm uninstall api
    - helm template chart --output-dir ~/rendered
    - helm get values api
    - "helm pull oci://example.com/api --untar --untardir ~"

helmfile:
  other-options: harmless
  values: -e --environment -l --selector -n --namespace --kube-context
  options: {-f --file: run, -b --helm-binary: program, --output-dir --output-dir-template: write}
  commands:
    version list lint template diff status build deps: network-read execute
    apply sync: *deploy
    destroy delete: *destroy
  when: [{if: --show-secrets, also: read-secret}]
  pass: [helmfile -e staging diff]
  stop: [helmfile -e staging apply]

kind:
  other-options: harmless
  commands:
    version: nothing
    get:
      commands: {clusters nodes: external-read, kubeconfig: read-secret}
    create load export build: external-write
    delete: external-write destroy-data
  pass: [kind get clusters]
  stop: [kind create cluster, kind delete cluster]

k3d:
  other-options: harmless
  verbs:
    list ls version: external-read
    create start stop import edit merge: external-write
    delete del rm: external-write destroy-data
  when: [{if: --token, also: read-secret}]
  pass: [k3d cluster list]
  stop: [k3d cluster delete dev]

minikube:
  other-options: harmless
  values: -p --profile
  commands:
    status ip version docker-env: external-read
    logs: {does: external-read, options: {--file: write}}
    profile addons image config service:
      commands: {list ls view get: external-read, "*": external-write}
    start stop pause unpause tunnel mount dashboard cp: external-write
    ssh: external-execute
    delete: external-write destroy-data
  pass: [minikube status, minikube addons list]
  stop: [minikube start, minikube delete --all]

eksctl:
  other-options: harmless
  commands:
    version info get: network-read
    create upgrade update scale drain set unset enable associate disassociate utils: *deploy
    delete: *destroy
  pass: [eksctl get clusters]
  stop: [eksctl delete cluster --name dev]

kops:
  other-options: harmless
  commands:
    version validate: network-read
    get: {does: network-read, when: [{if: secret*, also: read-secret}]}
    create edit replace update upgrade rolling-update: *deploy
    delete: *destroy
  pass: [kops validate cluster]
  stop: [kops delete cluster dev --yes]

kubeadm k3s microk8s:
  other-options: harmless
  commands:
    version status: external-read
    init join upgrade server agent start stop enable disable: system-write
    reset: system-write destroy-data
  pass: [kubeadm version]
  stop: [kubeadm reset -f]

argocd:
  other-options: harmless
  values: --server --auth-token --config
  verbs:
    version list get diff history logs manifests resources wait get-user-info can-i: network-read
    create add set unset sync rollback patch edit terminate-op run add-* remove-* update-password rotate-auth: *deploy
    delete delete-resource rm: *destroy
    generate-token create-token initial-password: read-secret
    login logout: external-write
  pass: [argocd app get api, argocd app diff api]
  stop: [argocd app sync api, argocd app delete api]

flux:
  other-options: harmless
  values: -n --namespace --context --kubeconfig
  commands:
    version check get logs events stats tree trace diff: network-read
    build: {does: network-read, options: {-o --output: write}}
    export: {does: network-read, when: [{if: --with-credentials, also: read-secret}]}
    bootstrap install create reconcile suspend resume: *deploy
    push tag: network-write publish
    delete uninstall: *destroy
  pass: [flux get kustomizations -A]
  stop: [flux reconcile kustomization apps]

argo tkn:
  other-options: harmless
  values: -n --namespace
  verbs:
    version list ls get describe logs watch wait lint: network-read
    submit start create resubmit retry resume suspend stop cancel terminate delete rm push: network-write
  pass: [argo list -n ci, tkn pipelinerun logs build-1]
  stop: [argo submit workflow.yaml]

istioctl linkerd cilium:
  other-options: harmless
  values: -n --namespace --context
  commands:
    version analyze validate check status proxy-status ps: network-read
    proxy-config pc: {commands: {cluster* listener* route* endpoint* bootstrap: network-read}}
    install upgrade uninstall: *deploy
  pass: [istioctl analyze]
  stop: [istioctl install -y]

skaffold:
  other-options: harmless
  values: -p --profile -n --namespace
  options: {-o --output: write}
  commands:
    version diagnose schema: read
    run dev debug deploy apply delete: *deploy
    build: network-write publish
  pass: [skaffold diagnose]
  stop: [skaffold run]

tilt devspace:
  other-options: harmless
  commands:
    version get describe logs list doctor: external-read
    up ci dev deploy down purge trigger: *deploy
  pass: [tilt get uiresources]
  stop: [tilt up]

velero:
  other-options: harmless
  values: -n --namespace
  verbs:
    version get describe logs: network-read
    create install pause unpause set: network-write
    delete uninstall: *destroy
  pass: [velero backup get]
  stop: [velero backup delete nightly]
