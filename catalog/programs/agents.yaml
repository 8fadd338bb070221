# Coding agents, and the tools made for them. What a started agent will do cannot be judged from its prompt.

.settings: &settings external-write agent-settings
.managed: &managed
  does: external-read
  verbs:
    list ls get show status validate: external-read
    add add-* remove rm set install i uninstall update enable disable link new reset-* auth login logout: *settings
    serve: unknown

claude:
  other-options: harmless
  does: unknown
  values: --model --output-format --input-format --append-system-prompt --system-prompt --max-turns --agent --add-dir
    -r --resume --session-id --fallback-model --mcp-config --plugin-dir
  options: {--permission-mode --settings --setting-sources: text, --allowedTools --allowed-tools: text}
  when:
    - {if: -v -h, unless: OPERAND, instead: nothing}
    - if: --dangerously-skip-permissions --allow-dangerously-skip-permissions --permission-mode=bypassPermissions
        --settings=*disableAllHooks* --settings=*bypassPermissions*
      also: skip-safeguard
  commands:
    doctor: external-read
    mcp config plugin plugins: *managed
    auth: {commands: {status: external-read, login logout: external-write}}
    setup-token: read-secret
    update upgrade install migrate-installer: external-write
    "*": unknown
  pass: [claude --version, claude mcp list, claude plugin validate .]
  stop: [claude -p Fix --permission-mode bypassPermissions, claude mcp add docs -- npx docs, claude plugin install x]
  unknown: [claude -p 'Summarise the README', claude --resume doctor]

codex:
  other-options: harmless
  does: unknown
  values: -m --model -p --profile -C --cd --enable --disable
  options: {-s --sandbox: text, -c --config: text, -o --output-last-message: write}
  when:
    - {if: -V -h, unless: OPERAND, instead: nothing}
    - if: --dangerously-bypass-approvals-and-sandbox --yolo --dangerously-bypass-hook-trust -s=danger-full-access
        -c=*danger-full-access*
      also: skip-safeguard
  commands:
    completion help: nothing
    mcp features plugin: *managed
    login: {does: external-write, commands: {status: external-read}}
    logout update: external-write
    "*": unknown
  pass: [codex login status, codex mcp list]
  stop: [codex exec --yolo Fix, codex exec -s danger-full-access Fix, codex mcp add docs -- npx docs]
  unknown: [codex exec Review]

gemini qwen:
  other-options: harmless
  does: unknown
  values: -m --model -p --prompt -i --prompt-interactive -o --output-format
  when:
    - {if: -v -h --list-extensions --list-sessions, unless: OPERAND -p -i, instead: external-read}
    - {if: -y --yolo --approval-mode=yolo, also: skip-safeguard}
  commands:
    mcp extensions extension skills hooks: *managed
    "*": unknown
  pass: [gemini mcp list]
  stop: [gemini -y -p Fix, gemini extensions install https://example.com/tool]

opencode:
  other-options: harmless
  does: unknown
  values: -m --model --agent --prompt -s --session
  when:
    - {if: -v -h, unless: OPERAND, instead: nothing}
    - {if: --dangerously-skip-permissions, also: skip-safeguard}
  commands:
    models stats export: external-read
    mcp agent auth session: *managed
    upgrade uninstall: external-write
    "*": unknown
  pass: [opencode models, opencode -v]
  stop: [opencode mcp add, opencode upgrade]
  unknown: [opencode --prompt models]

copilot cursor-agent amp droid crush goose aider:
  other-options: harmless
  does: unknown
  values: -m --model --message -p --prompt -x --execute -t --text
  when:
    - if: --yolo --allow-all --allow-all-tools --allow-all-paths --force --dangerously-allow-all --yes-always
        --skip-permissions-unsafe
      also: skip-safeguard
  commands:
    version help: nothing
    mcp plugin permissions: *managed
    "*": unknown
  pass: [cursor-agent mcp list]
  stop: [copilot -p Fix --allow-all-tools, aider --yes-always --message Fix]
  unknown: [copilot -p help]

# The beads issue tracker, whose database lies in the project.
bd br:
  other-options: harmless
  values: --actor --title -d --description --notes --append-notes --design --acceptance --reason --dolt-auto-commit
  options: {--db: edit, -C --directory: cwd}
  commands:
    help version quickstart onboard prime human: nothing
    list show view ready blocked search query count status stats info where context children stale orphans: read
    graph history diff state types statuses lint memories recall find-duplicates: read
    create new q update close done reopen note comment comments assign priority tag label dep link: &record
      does: write
      options: {-f --file --body-file --design-file: print, --repo --rig: unknown}
    set-state defer undefer duplicate duplicates supersede relate unrelate epic todo promote remember forget: *record
    import: {does: write, options: {-i --input: read}}
    export: {does: read, options: {-o --output: write}}
    delete prune purge cleanup compact gc flatten admin reset:
      does: write destroy-data
      when:
        - {if: --dry-run, instead: read}
    mol formula gate:
      commands: {list show current progress: read, pour bond distill create resolve: write, burn squash: destroy-data}
    config:
      commands: {get list show: read, set unset: write}
    doctor: {does: read, options: {-o --output: write}, when: [{if: --fix --clean, also: write persistence}]}
    init:
      does: write persistence
      when: [{if: -f --force, also: destroy-data}]
    hooks: {commands: {list: read, install uninstall: write persistence}}
    setup: {does: *settings, when: [{if: --check --list, instead: external-read}]}
    sync:
      does: write network-write
      when:
        - {if: --status --dry-run --flush-only --import-only --from-main --no-push, instead: write network-read}
    dolt:
      commands:
        status show test: read
        commit start stop set: write
        pull: write network-read
        push: network-write
        remote: {does: read, commands: {list: read, add remove: write}}
    github gitlab jira linear:
      commands: {status: network-read, sync: network-write}
  pass: [bd ready --json, bd create 'Fix search' -t bug -p 1, bd close app-12 --reason Done, bd dep add app-1 app-2]
  stop: [bd dolt push, bd delete app-12 --force, bd init --force, bd hooks install]

backlog task-master:
  other-options: harmless
  verbs:
    list show view next search overview: read
    create edit set-status add-dependency remove-dependency archive: write
    init parse-prd expand update update-* add-* move: unknown
    remove-task cleanup: write destroy-data
  pass: [backlog task list --plain, task-master next]
  stop: [task-master remove-task --id 3]

openspec:
  other-options: harmless
  commands:
    list show validate status instructions schemas templates: read
    new archive: write
    spec change: {commands: {list show validate: read}}
    init update: write agent-settings
  pass: [openspec validate --strict, openspec spec list]
  stop: [openspec init]

# Records agents' sessions beside commits.
entire:
  other-options: harmless
  commands:
    help agent-help version: nothing
    status search activity explain: read network-read
    enable disable configure: write agent-settings persistence
    rewind reset clean: {does: write git-discard, when: [{if: --list --dry-run, instead: read}]}
    login logout: external-write
    checkpoint session trail plugin agent repo project cluster auth:
      verbs:
        list show info current status search explain watch: read network-read
        token: read-secret
        create update add approve merge ready retarget resolve reply install remove delete: network-write
  pass: [entire status, entire checkpoint list]
  stop: [entire enable, entire trail merge]

# Worktree managers.
workmux:
  other-options: harmless
  commands:
    list ls status path capture wait docs: external-read
    init: write
    add open send run: external-execute
    close merge: external-write
    remove rm: external-write git-remove-worktree
    setup: *settings
  pass: [workmux status search, workmux capture search]
  stop: [workmux remove search --force, workmux send search continue]

wt:
  other-options: harmless
  options: {-C: cwd}
  commands:
    list: read
    switch: {does: write execute, options: {-x --execute: shell}, when: [{if: --clobber, also: unknown}]}
    merge remove:
      does: write execute
      when:
        - {if: -f --force -D --force-delete, also: git-remove-worktree}
        - {if: --no-verify, also: skip-safeguard}
  pass: [wt list]
  stop: [wt remove search --force]

# Looking at a page is a read. The line does not show which page a click or a script would act on.
agent-browser playwright-cli:
  other-options: harmless
  values: --session -s --selector
  options: {--executable-path: program, --profile --state --cdp --extension --args --init-script: unknown, --filename: write}
  commands:
    open goto navigate: {does: query, operands: url, when: [{if: "file:* javascript:* data:*", also: unknown}]}
    snapshot get is console errors back forward reload scroll scrollintoview hover close quit exit resize: network-read
    wait: {does: network-read, options: {-f --fn -d --download: unknown}}
    set: {commands: {viewport device media: nothing}}
    tab: {does: network-read, commands: {list: network-read}}
    screenshot pdf: {does: network-read, operands: write...}
    cookies storage state state-save cookie-list cookie-get: read-secret
    upload: {does: network-write, operands: text upload...}
    install: external-write
  pass: [agent-browser open http://localhost:3000, agent-browser snapshot -i, agent-browser screenshot /tmp/page.png,
         agent-browser set viewport 1280 720]
  stop: [agent-browser cookies, agent-browser screenshot ~/page.png]
  unknown: [agent-browser click @e1, "agent-browser open 'javascript:submit()'"]
