# Backup tools. A repository may be local or remote; either way it lies outside the workspace.

.destroy: &destroy external-write destroy-data
.prune: &prune
  does: *destroy
  when:
    - {if: -n --dry-run, instead: external-read}

restic rustic:
  other-options: harmless
  values: -r --repo --repository-file --cache-dir --tag --host --compression --limit-upload --limit-download
  options: {-p --password-file: read, --password-command: shell, -o --option: unknown}
  commands:
    version snapshots ls find stats diff check list: external-read network-read
    restore: {does: network-read, options: {-t --target: write}, when: [{if: --delete --overwrite, also: destroy-data}]}
    dump cat: read-secret
    init backup copy tag unlock mount migrate: external-write
    key: {commands: {list: external-read network-read, "*": external-write}}
    forget prune rewrite repair: *prune
  pass: [restic -r /mnt/backup snapshots, restic forget --keep-last 3 --dry-run, restic key list]
  stop: [restic forget --keep-last 3 --prune, restic restore latest --target ~]

borg borgmatic:
  other-options: harmless
  does: external-write
  values: -r --repo --repository -c --config --remote-path --lock-wait
  options: {--rsh: shell}
  # Borgmatic takes several actions at once.
  when: [{if: create extract restore prune delete compact, also: external-write}]
  commands:
    list info diff repo-list repo-info rlist rinfo: external-read network-read
    check: {does: external-read network-read, when: [{if: --repair, also: *destroy}]}
    init create extract mount umount rename key break-lock restore: external-write
    prune delete compact recreate repo-delete: *prune
  pass: [borg list /mnt/backup]
  stop: [borg prune --keep-daily 7 /mnt/backup, borgmatic, borgmatic list prune]

kopia:
  other-options: harmless
  verbs:
    list ls estimate verify: external-read network-read
    create restore connect disconnect set sync-to migrate: external-write
    delete expire run: *destroy
  pass: [kopia snapshot list]
  stop: [kopia snapshot delete k1 --delete]

duplicity:
  other-options: harmless
  commands:
    collection-status list-current-files verify: external-read network-read
    remove-* cleanup: *destroy
    "*": external-write
  pass: ["duplicity collection-status file:///mnt/backup"]
  stop: ["duplicity remove-older-than 1M --force file:///mnt/backup"]

tmutil:
  other-options: harmless
  commands:
    status version destinationinfo latestbackup isexcluded list*: external-read
    delete* thinlocalsnapshots: system-write destroy-data
    "*": system-write
  pass: [tmutil listlocalsnapshots /]
  stop: [tmutil thinlocalsnapshots /, tmutil disable]

snapper:
  other-options: harmless
  values: -c --config
  commands:
    list ls list-configs status: external-read
    create modify: system-write
    delete rm cleanup rollback undochange: system-write destroy-data
  pass: [snapper list]
  stop: [snapper delete 12]

pgbackrest wal-g barman litestream:
  other-options: harmless
  values: --stanza --config
  commands:
    version info backup-list list-backups status databases snapshots: external-read network-read
    backup backup-push replicate stanza-create: external-write
    restore recover backup-fetch expire delete stanza-delete: *destroy
  pass: [pgbackrest info]
  stop: [pgbackrest --stanza=main restore]

rsnapshot rdiff-backup timeshift unison:
  other-options: harmless
  does: external-write
  stop: [rsnapshot daily]
