# Containers, images and virtual machines. An engine's image store counts as its cache, so building and pulling are
# routine. Starting, stopping and removing containers changes things outside the workspace.

.destroy: &destroy external-write destroy-data

.build: &build
  does: network-read
  values: -t --tag --build-arg --target --platform --label --network --progress --cache-from --add-host --builder
    --shm-size --ulimit -m --memory --annotation --attest --build-context --no-cache-filter
  options:
    -f --file: read
    --iidfile --metadata-file: write
    -o --output: text
    --cache-to --secret --ssh --allow: unknown
  operands: run
  default: .
  when:
    - {if: --push -o=*push=true* -o=*type=registry*, also: network-write publish}
    - {if: -o, except: -o=type=docker -o=type=cacheonly, also: unknown}
    - {if: --build-context=*=/* --build-context=*=~* --build-context=*=..*, also: unknown}
    - {if: "*://* git@*", also: network-execute, operands: text}
    # The folder is sent to that engine, and built there.
    - {if: -H, also: change}

.run: &run
  does: external-write external-execute
  syntax: options-first
  values: -e --env -v --volume --mount -p --publish --name -w --workdir -u --user --network --net --entrypoint -l
    --label --platform -m --memory --cpus --gpus --restart -h --hostname --add-host --cap-add --cap-drop --device --pull
    --shm-size --tmpfs --ulimit --security-opt --pid --ipc --volumes-from --health-cmd --health-interval --link --expose
    --dns --log-driver --log-opt --userns --group-add --runtime --index --stop-timeout --network-alias
  options: {--env-file: read, --cidfile: write}
  operands: text contained
  when:
    - {if: --privileged, also: system-execute}

.save: &save {does: external-read, options: {-o --output: write}}

.listing: &listing
  does: external-read
  when: [{if: "-q --quiet --format={{.ID}} --format={{.Names}}", prints: name}]

.compose: &compose
  other-options: harmless
  values: -p --project-name --profile --progress --ansi --parallel
  options: {-f --file --env-file: read, --project-directory: list}
  when:
    - {if: --dry-run, instead: external-read}
  commands:
    version help: nothing
    ps: *listing
    ls top images port events stats volumes: external-read
    wait: {does: external-read, when: [{if: --down-project, also: external-write}]}
    logs: {does: external-read, flags: -f}
    # The resolved file holds the values from .env.
    config convert:
      does: read
      options: {-o --output: write}
      when:
        - unless: -q --quiet --services --volumes --networks --profiles --images --hash --no-interpolate
          also: read-secret
        - {if: --environment, also: read-secret}
    pull: network-read
    build:
      does: build network-read
      options: {--ssh: unknown}
      when:
        - {if: --push, also: network-write publish}
    push publish: network-write publish
    create start stop restart pause unpause kill scale watch attach cp commit: external-write
    up:
      does: external-write
      when:
        - {if: -V --renew-anon-volumes, also: destroy-data}
    down rm:
      does: external-write
      flags: -f
      when:
        - {if: -v --volumes, also: destroy-data}
    run exec: *run

.container: &container
  ps ls list: *listing
  logs top port stats diff wait exists: external-read
  inspect:
    does: external-read
    options: {-f --format: text}
    when: [{if: -f=*.config.env*, also: read-environment}]
  run create exec: *run
  start stop restart kill pause unpause rename update attach commit: external-write
  export: *save
  # The colon tells a container's path from the machine's.
  cp:
    does: external-write
    operands: archive write
  rm remove:
    does: external-write
    when:
      - {if: -v --volumes, also: destroy-data}

docker podman nerdctl finch:
  other-options: harmless
  values: -c --context -l --log-level --connection --namespace --format --filter
  options: {-H --host --url: host, --config --tlscacert --tlscert --tlskey: read}
  leading: {-n -a --address --root --runroot --storage-driver --snapshotter: text, --runtime --conmon: program}
  when:
    - {if: -H, also: query}
  commands:
    <<: *container
    help: nothing
    images: *listing
    version info history events: external-read
    search pull: network-read
    build: *build
    push: network-write publish
    save: *save
    tag: external-read
    load import rmi login logout: external-write
    init: write
    compose: *compose
    container:
      commands:
        <<: *container
        prune: *destroy
    image:
      commands:
        ls list inspect history tree exists tag: external-read
        pull: network-read
        build: *build
        push: network-write publish
        save: *save
        load import rm remove prune: external-write
    buildx builder:
      values: --builder
      commands:
        ls du inspect version: external-read
        history: {commands: {ls inspect logs: external-read}}
        build b: *build
        bake:
          does: unknown
          when:
            - {if: --push, also: network-write publish}
            - {if: --print, instead: read}
        imagetools:
          commands: {inspect: network-read, create: network-write publish}
        create use rm stop prune: external-write
    volume:
      commands: {ls list inspect exists: external-read, create: external-write, rm remove prune: *destroy}
    system:
      commands: {df info events: external-read, prune reset: *destroy, connection: {commands: {ls list: external-read}}}
    model:
      commands: {ls list ps inspect status version logs df: external-read, rm: *destroy}
    secret:
      commands:
        ls list exists: external-read
        inspect: {does: external-read, when: [{if: --showsecret, also: read-secret}]}
        create rm remove: external-write
    network pod plugin config:
      commands:
        ls list ps inspect logs top stats exists: external-read
        create connect disconnect start stop restart kill rm remove prune install enable disable: external-write
    context:
      commands: {ls list show inspect: external-read, create use update rm import: external-write}
    manifest:
      commands: {inspect: network-read, create annotate rm: external-write, push: network-write publish}
    machine desktop:
      commands:
        ls list info inspect status version: external-read
        init start stop restart set ssh: external-write
        rm reset: *destroy
    service stack node swarm:
      commands:
        ls list ps inspect logs services: external-read
        join-token unlock-key: read-secret
        create update scale rollback deploy up rm remove down init join leave: external-write deploy
    scout:
      options: {-o --output: write}
      commands: {cves quickview recommendations compare sbom version: network-read}
  pass:
    - docker ps -a --filter status=exited
    - docker container logs -f --tail 50 api
    - docker build -t app:dev -f Dockerfile .
    - docker pull postgres:16
    - docker compose -f compose.dev.yml logs -f db
    - docker compose config --quiet
    - podman image inspect app
    - docker save -o /tmp/app.tar app
    - docker inspect -f '{{.State.Status}}' api
    - docker buildx history ls
    - docker inspect $(docker compose ps -q db) $(docker ps --format '{{.Names}}')
  stop:
    - docker run --rm -it alpine sh
    - docker exec -u root api rm -rf /
    - docker stop api
    - docker -H ssh://builder.example.com build .
    - docker buildx build --push -t registry.example.com/app .
    - docker compose up -d
    - docker compose config
    - docker volume rm pgdata
    - docker save app -o ~/app.tar
    - docker inspect -f '{{json .Config.Env}}' api
    - docker compose config --services --environment
    - docker compose wait --down-project db
    - podman secret inspect --showsecret token
    - nerdctl -n ps rm api
  unknown: [docker build -o ../other ., docker build -o type=docker -o ../other .,
            docker build --build-context keys=../.ssh .]

docker-compose podman-compose:
  <<: *compose
  pass: [docker-compose ps, docker-compose build api]
  stop: [docker-compose down -v, docker-compose exec db psql]

buildah:
  other-options: harmless
  commands:
    images containers inspect info version: external-read
    bud build: *build
    pull: network-read
    push: network-write publish
    from run add copy config commit tag mount umount rm rmi prune login logout: external-write
  pass: [buildah bud -t app .]
  stop: [buildah push app]

skopeo:
  other-options: harmless
  values: --override-os --override-arch --override-variant --policy --command-timeout
  commands:
    inspect list-tags: network-read
    copy sync: network-write publish
    delete: network-write destroy-data
    login logout: external-write
  pass: ["skopeo inspect docker://alpine"]
  stop: ["skopeo delete docker://registry.example.com/app:1"]

crane gcrane:
  other-options: harmless
  values: --platform
  commands:
    ls catalog digest manifest config validate blob version: network-read
    pull export: {does: network-read, operands: text... write}
    push copy cp tag append mutate rebase flatten: network-write publish
    delete: network-write destroy-data
    auth:
      commands: {get token: read-secret, login logout: external-write}
  pass: [crane digest alpine]
  stop: [crane copy alpine registry.example.com/alpine]

oras:
  other-options: harmless
  commands:
    discover resolve version: network-read
    repo: {commands: {ls list tags: network-read}}
    manifest: {commands: {fetch fetch-config: {does: network-read, options: {-o --output: write}}}}
    pull:
      does: network-read write
      options: {-o --output --config: write}
      when: [{if: -T --allow-path-traversal, also: unknown}]
    push attach: {does: network-write publish, operands: text upload...}
    cp copy tag: network-write publish
    login logout: external-write
  pass: [oras discover registry.example.com/app, oras repo tags registry.example.com/app]
  stop: [oras push registry.example.com/app README.md]

cosign:
  other-options: harmless
  options: {--output-file: write}
  commands:
    verify verify-* tree triangulate version: network-read
    sign sign-blob attest attest-blob attach upload copy clean: network-write
  pass: [cosign verify --key cosign.pub registry.example.com/app]
  stop: [cosign sign registry.example.com/app]

crictl:
  other-options: harmless
  values: -r --runtime-endpoint
  commands:
    ps pods images logs inspect inspecti inspectp stats imagefsinfo info version: external-read
    exec pull start stop stopp rm rmi rmp: external-write
  pass: [crictl ps]
  stop: [crictl rmi --prune]

colima limactl orb orbctl multipass rdctl:
  other-options: harmless
  values: -p --profile
  commands:
    status list ls info version validate: external-read
    start stop restart launch create edit suspend mount umount shutdown: external-write
    ssh shell exec run: external-execute
    delete remove rm purge prune reset factory-reset: *destroy
  pass: [colima status, limactl list]
  stop: [colima start, colima delete]

vagrant:
  other-options: harmless
  commands:
    status global-status validate ssh-config port version: external-read execute
    init: write
    up halt reload suspend resume provision: external-write
    ssh: external-execute
    destroy: *destroy
    box plugin snapshot:
      commands:
        list outdated: external-read
        add install update save push: external-write
        remove delete restore pop: *destroy
  pass: [vagrant status]
  stop: [vagrant up, vagrant destroy -f]

virsh:
  other-options: harmless
  does: unknown
  values: -c --connect
  when: [{if: --security-info, also: read-secret}]
  commands:
    list version nodeinfo dominfo domstate domblklist domifaddr dumpxml *-list *-info *-dumpxml: external-read
    capabilities domcapabilities domstats domiflist dommemstat vcpuinfo net-dhcp-leases uri: external-read
    start shutdown reboot suspend resume define create destroy attach-* detach-*: external-write
    undefine vol-delete vol-wipe pool-delete snapshot-delete snapshot-revert: *destroy
  pass: [virsh list --all]
  stop: [virsh undefine build-vm, virsh dumpxml --security-info build-vm]

lxc incus:
  other-options: harmless
  values: --project
  commands:
    list ls info version: external-read
    image config network storage profile project remote: {commands: {list ls show info: external-read}}
    launch init start stop restart copy move: external-write
    exec shell: external-execute
    delete rm restore: *destroy
  pass: [incus list, incus network list]
  stop: [lxc delete web --force]

localstack:
  other-options: harmless
  commands: {status logs wait: external-read, start stop restart: external-write}
  pass: [localstack status services]
  stop: [localstack stop]

# Runs GitHub workflows, deploying ones too, in containers.
act:
  other-options: harmless
  does: external-write external-execute
  when:
    - {if: -l --list -g --graph -n --dryrun, instead: read network-read}
  pass: [act -l]
  stop: [act push -j test]

trivy:
  other-options: harmless
  values: -f --format -s --severity --scanners --exit-code
  options: {-o --output --cache-dir: write, -c --config --ignorefile: read}
  commands:
    version clean: nothing
    image i repository repo kubernetes k8s: network-read
    filesystem fs config conf sbom rootfs: {does: network-read, operands: read...}
  pass: [trivy image -s HIGH app:dev, trivy config infra]
  stop: [trivy fs . -o ~/report.txt]

devcontainer:
  other-options: harmless
  commands: {read-configuration outdated: read, up build run-user-commands: external-write, exec: external-execute}
  pass: [devcontainer read-configuration --workspace-folder .]
  stop: [devcontainer up --workspace-folder .]

dive:
  does: external-read
  flags: --ci
  values: --source --lowestEfficiency --highestWastedBytes --highestUserWastedPercent
  options: {-j --json: write, --ci-config --config: read}
  operands: text
  pass: ["dive --ci app:dev"]
  stop: ["dive app:dev --json ~/layers.json"]

ko:
  other-options: harmless
  commands:
    build resolve: network-write publish
    apply create run: network-write publish deploy
    delete: network-write deploy
    version: nothing
  pass: [ko version]
  stop: [ko build ./cmd/app, ko apply -f k8s]
