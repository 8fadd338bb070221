# The GitHub and GitLab clients.

.destroy: &destroy network-write destroy-data
.post: &post {does: network-write, options: {-F --body-file --notes-file: upload}}

gh:
  other-options: harmless
  values: -R --repo --hostname --json -q --jq --template --title --body --search --label --assignee --milestone
    --state --author --limit --branch --workflow
  commands:
    help version completion licenses reference environment formatting exit-codes: nothing
    status browse: network-read
    search:
      commands: {code commits issues prs repos: network-read}

    api:
      flags: -i --include --paginate --slurp --silent --verbose
      values: -t -p --preview --cache
      options:
        -X --method: text
        -f --raw-field: text
        -F --field: text
        -H --header: text
        --input: text
      other-options: unknown
      operands: text...
      handler: gh-api

    pr:
      values: -t -b -B --base -H --head -S -l
      commands:
        list ls view status checks diff: network-read
        checkout co: &checkout
          does: network-read write
          options: {--worktree: create}
          when:
            - {if: -f --force, also: git-discard}
        create new edit comment review ready reopen close lock unlock update-branch revert: *post
        merge:
          <<: *post
          when:
            - {if: --admin, also: skip-safeguard}
    co: *checkout

    issue:
      values: -t -b -S -l
      commands:
        list ls view status: network-read
        develop:
          does: network-write
          when:
            - {if: --list, instead: network-read}
        create new edit comment close reopen lock unlock pin unpin transfer: *post
        delete: *destroy

    discussion:
      commands: {list ls view: network-read, create edit comment: *post}

    repo:
      commands:
        list ls view read-dir: network-read
        clone:
          does: network-read
          values: -u --upstream-remote-name
          operands: text create text...
          when:
            - {if: "*--upload-pack* *--template* *--separate-git-dir* *--config* *core.*=*", also: unknown}
            - {unless: OPERAND2, also: write}
        set-default:
          does: network-read write
        create new fork edit rename archive unarchive: network-write
        sync:
          does: network-read write
          values: -b --branch -s --source
          when:
            - {if: OPERAND, instead: network-write}
            - {if: --force, also: git-discard}
            - {if: [OPERAND, --force], also: git-force-push}
        delete: network-write delete-repository
        gitignore license:
          commands: {list ls view: network-read}
        deploy-key autolink:
          commands: {list ls view: network-read, add create new delete: network-write}

    run:
      commands:
        list ls view watch: network-read
        download:
          does: network-read
          values: -n --name -p --pattern
          options: {-D --dir: write}
          when:
            - {unless: -D, also: write}
        rerun cancel delete: network-write
    workflow:
      commands:
        list ls view: network-read
        run: {does: network-write network-execute, options: {-F --field: data}, values: -f --raw-field}
        enable disable: network-write
    cache:
      commands: {list ls: network-read, delete: network-write}

    release:
      values: -t -n --notes --target --notes-start-tag --discussion-category
      commands:
        list ls view verify: network-read
        verify-asset: {does: network-read, operands: read...}
        download:
          does: network-read
          values: -p --pattern -A --archive
          options: {-D --dir: write, -O --output: write}
          when:
            - {unless: -D -O, also: write}
        create new upload edit: {<<: *post, does: network-write publish, operands: text upload...}
        delete delete-asset: *destroy

    gist:
      values: -d --desc -f --filename
      commands:
        list ls view: network-read
        clone: {does: network-read, operands: text create, default: .}
        create new: {does: network-write, operands: upload..., default: "-"}
        edit: {does: network-write, options: {-a --add: upload}, operands: text upload}
        rename delete: network-write

    secret variable:
      values: -b -e --env -o --org
      commands:
        list ls get: network-read
        set: {does: network-write, options: {-f --env-file: upload}}
        delete remove: network-write
    label:
      commands: {list ls: network-read, create edit clone delete: network-write}
    project:
      commands:
        list ls view field-list item-list: network-read
        create edit close copy link unlink mark-template field-create item-add item-create item-edit: network-write
        item-archive item-delete: network-write
        delete field-delete: *destroy
    ruleset rs org:
      commands: {list ls view check: network-read}
    ssh-key gpg-key:
      commands: {list ls: network-read, add: {does: network-write, operands: upload}, delete: network-write}
    skill skills:
      commands: {list ls search preview: network-read}
    attestation at:
      commands: {verify trusted-root: network-read, download: network-read write}
    agent-task agent-tasks agent agents:
      commands: {list view: network-read, create: network-write network-execute}
    codespace cs:
      commands:
        list ls view logs: network-read
        ports: {does: network-read, commands: {forward visibility: network-write}}
        ssh code jupyter cp: network-write network-execute
        create edit stop rebuild: network-write
        delete: *destroy

    auth:
      commands:
        status:
          does: network-read
          values: -h
          when:
            - {if: -t --show-token, also: read-secret}
        token git-credential: external-read read-secret
        login logout refresh switch setup-git: external-write
    config:
      commands:
        get:
          does: external-read
          when:
            - {if: "*token*", also: read-secret}
        list ls: external-read
        clear-cache: nothing
        set: external-write
    alias:
      commands: {list ls: external-read, set delete import: external-write}
    extension extensions ext:
      commands:
        list ls search: network-read
        create: {does: write, operands: create}
        install upgrade: external-write new-package
        remove: external-write
  pass:
    - gh pr view 42 --json title --jq .title
    - gh -R dev/project pr checks 42 --watch
    - gh issue list --search 'delete in:title' --state open
    - gh run view 123 --log-failed
    - gh run download 123 -D /tmp/artifacts
    - gh pr checkout 42
    - gh repo clone dev/other /tmp/other -- --depth 1
    - gh auth status
    - gh api repos/dev/project/pulls --paginate
    - gh api -X GET search/issues -f q=crash
    - gh pr create --help
  stop:
    - gh pr create --fill
    - gh pr merge 42 --squash
    - gh release create v1.0.0
    - gh run download 123 -D ~/Downloads
    - gh repo clone dev/other ~/other-copy
    - gh auth status -t
    - gh auth token
    - gh api repos/dev/project/issues -f title=Crash
    - gh extension install someone/gh-tool
    - gh pr --state list close 42
  deny:
    - gh repo delete dev/project --yes
    - gh gist create .env
    - gh issue comment 1 --body-file .env
  unknown: [gh my-alias]

glab:
  other-options: harmless
  values: -R --repo --hostname --title --description --message
  commands:
    help version completion: nothing
    check-update: network-read
    api:
      does: network-read
      options: {-X --method: text, -F --field: data, -f --raw-field: text, --input: upload, -H --header: text}
      when:
        - {if: -X -F -f --input, unless: -X=GET -X=HEAD, instead: network-write}
        - {if: "*/variables* variables*", also: read-secret}
        - {if: [-X=DELETE, "projects/* /projects/*"], unless: "*projects/*/*", also: delete-repository}
    mr:
      commands:
        list ls view show diff issues approvers: network-read
        checkout: {does: network-read write, when: [{if: -f --force, also: git-discard}]}
        note comment: {does: network-write, values: -m, commands: {list: network-read, "*": network-write}}
        create new for update approve revoke merge accept rebase close reopen delete del: network-write
        subscribe unsubscribe todo: network-write
    issue incident:
      commands:
        list ls view show: network-read
        create new update note comment close reopen subscribe unsubscribe: network-write
        delete del: *destroy
    ci pipeline pipe:
      commands:
        list ls view status get trace config: network-read
        lint: {does: network-read, operands: print}
        artifact: &artifact {does: network-read write, options: {-p --path: write}}
        run run-trig trigger retry cancel delete: network-write
    job:
      commands: {artifact: *artifact}
    alias stack runner:
      commands: {list ls: network-read}
    repo project:
      commands:
        list ls view search contributors: network-read
        clone archive: {does: network-read, operands: text create, default: .}
        create fork update mirror transfer publish: network-write
        delete: network-write delete-repository
    release:
      commands:
        list ls view: network-read
        download: {does: network-read write, options: {-D --dir: write}}
        create upload: {does: network-write publish, operands: text upload...}
        delete: *destroy
    variable var:
      commands:
        list ls get export: network-read read-secret
        set new create update delete remove: network-write
    label milestone schedule iteration ssh-key deploy-key user:
      commands: {list ls get events: network-read, create add edit update run delete: network-write}
    snippet:
      commands: {create new: {does: network-write, values: -t -d -f -v, operands: upload...}}
    token:
      commands: {list ls: network-read, create rotate: network-write read-secret, revoke: network-write}
    auth:
      commands:
        status:
          does: network-read
          when:
            - {if: -t --show-token, also: read-secret}
        login logout: external-write
    config:
      commands:
        get:
          does: external-read
          when:
            - {if: "*token*", also: read-secret}
        set: external-write
  pass: [glab mr list, glab ci trace 123, glab api projects/12/pipelines, glab mr checkout 7, glab mr note list 7,
         glab ci lint .gitlab-ci.yml]
  stop: [glab mr merge 7, glab variable get TOKEN, glab api projects/12/issues -f title=x,
         glab api -X DELETE projects/12/hooks/3, glab mr note 7 -m list, glab mr checkout 7 --force]
  deny: [glab repo delete dev/project, glab api -X DELETE projects/12]
