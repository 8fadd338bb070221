# Ambit itself. An agent may look, and may not loosen its own limits.

ambit:
  does: nothing
  other-options: harmless
  values: --cwd --mode --role --policy --host --allowed --format --against --since --until --jobs --pick
  options: {--html: write}
  commands:
    # A policy can name a judge, which `check` runs.
    check: {does: external-read, when: [{if: --policy, also: unknown}]}
    mode doctor log completions manual: external-read
    audit: {does: external-read, operands: list..., when: [{if: --fix, also: agent-settings}]}
    replay: {does: external-read, operands: read..., when: [{if: --apply, also: agent-settings}]}
    policy: {commands: {show check schema: external-read}}
    role: {commands: {list show flags: external-read, write: agent-settings}}
    auto-mode:
      commands:
        defaults config critique: external-read
        setup: {does: external-read, when: [{if: --apply, also: agent-settings}]}
        reset: agent-settings
    init: {does: agent-settings, when: [{if: --dry-run, instead: external-read}]}
    sync: {does: agent-settings, values: --file, when: [{if: --dry-run --check, instead: external-read}]}
    import: {does: external-read, operands: print..., when: [{if: --write, also: agent-settings}]}
    allow ask deny trust uninstall hook: agent-settings
    approve: self-approve
    run: {operands: command}
  pass: [ambit check 'rm -rf /', ambit policy show, ambit sync --dry-run]
  stop: [ambit allow 'git push *', ambit trust --yes, ambit uninstall --yes, ambit run -- rm -r notes]
  deny: [ambit approve ABC123, ./build/ambit approve ABC123]
