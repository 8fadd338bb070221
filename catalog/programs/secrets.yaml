# Keys, encryption and secret managers.

.secret: &secret network-read read-secret
.destroy: &destroy network-write destroy-data

openssl:
  syntax: single-dash
  other-options: harmless
  values: -subj -days -newkey -addext -passin -passout -pass -servername -inform -outform -algorithm -pkeyopt -name
  options:
    -in: print
    -out -keyout -certout -sess_out -keylogfile -msgfile -writerand -CAserial: write
    -key -inkey -signkey -CA -CAkey -CAfile -cert -config -extfile: read
    -engine -provider -provider-path: unknown
  commands:
    help version list ciphers errstr prime passwd speed: nothing
    rand: {does: nothing, when: [{if: -hex, prints: name}]}
    dgst md5 sha1 sha256 sha384 sha512 sha224 sha3-* verify:
      values: -hmac
      options: {-sign -verify -signature: read}
      operands: read...
    x509 crl req:
      options: {-in: read}
      when:
        - {if: -CAcreateserial -newkey -new, also: write}
    genrsa genpkey ecparam dhparam: nothing
    rsa ec pkey pkcs8 pkcs12:
      options: {-in: read}
      when:
        - {if: -in, unless: -pubout -pubin -noout -nokeys -export, also: read-secret}
        - {if: -text, unless: -pubin, also: read-secret}
        - {if: -export, unless: -out, also: read-secret}
    base64 asn1parse pkcs7 crl2pkcs7: nothing
    enc aes-* pkeyutl rsautl cms smime:
      when:
        - {if: -d -decrypt, unless: -base64, also: read-secret}
    s_client: {does: network-read, options: {-connect: host}}
  pass: [openssl rand -hex 16, openssl x509 -in server.pem -noout -dates, openssl dgst -sha256 README.md,
         openssl s_client -connect example.com:443 < /dev/null, openssl pkey -in server.key -pubout]
  stop: [openssl rsa -in server.key -text, openssl base64 -in .env, openssl genrsa -out ~/.ssh/id_ed25519]

gpg gpg2:
  flags: -a --armor --batch --yes -q --quiet -v --verbose --with-colons --with-fingerprint --no-tty --with-keygrip
  values: -r --recipient -u --local-user --default-key --keyid-format --keyserver --pinentry-mode --passphrase
    --passphrase-fd --cipher-algo
  options: {-o --output: write, --homedir: create, --passphrase-file --keyring: read}
  does: unknown
  when:
    - if: -k --list-keys --list-public-keys -K --list-secret-keys --fingerprint --list-sigs --export --card-status
      instead: external-read
    - {if: --verify --show-keys, instead: external-read, operands: read...}
    - {if: -s --sign -b --detach-sign --clearsign --clear-sign -e --encrypt -c --symmetric --dearmor --enarmor,
       instead: nothing, operands: edit...}
    - {if: -d --decrypt --export-secret-keys --export-secret-key --export-secret-subkeys, instead: read-secret}
    - {if: --import --recv-keys --gen-key --full-generate-key --quick-generate-key --edit-key --delete-keys,
       instead: external-write}
    - {if: --delete-secret-keys --delete-secret-and-public-keys, instead: external-write overwrite-secret}
    - {if: --send-keys, instead: network-write}
  pass: [gpg --list-secret-keys --keyid-format long, gpg --verify /tmp/app.sig /tmp/app, gpg -ab build/app.o]
  stop: [gpg --export-secret-keys -a, gpg -d secrets.gpg, gpg --import /tmp/key.asc]

ssh-keygen:
  flags: -q -v -o
  values: -t -b -C -N -P -E -m -a
  options: {-f: text}
  does: external-write
  when:
    - {if: -l -y -F -L -B, unless: -R -p -H, instead: external-read}
    - {if: -f=/tmp/*, unless: -f=*..* -l -y -F -L -B -R -p -H, instead: workspace-write}
  pass: [ssh-keygen -lf ~/.ssh/id_ed25519, ssh-keygen -t ed25519 -N '' -f /tmp/test-key]
  stop: [ssh-keygen -t ed25519 -f ~/.ssh/id_ed25519, ssh-keygen -R example.com]

ssh-add:
  other-options: harmless
  does: external-write
  when:
    - {if: -l -L, unless: -d -D -x -X, instead: external-read}
  pass: [ssh-add -l]
  stop: [ssh-add -D]

age rage:
  flags: -e --encrypt -a --armor -p --passphrase
  values: -r --recipient
  options: {-o --output: write, -i --identity -R --recipients-file: read}
  operands: read
  when:
    - {if: -d --decrypt, also: read-secret}
  pass: [age -r age1example -o /tmp/readme.age README.md]
  stop: [age -d -i key.txt secrets.age]

mkcert:
  syntax: single-dash
  flags: -client -ecdsa -pkcs12 -CAROOT
  options: {-cert-file -key-file -p12-file: write}
  does: write
  when:
    - {if: -install -uninstall, also: system-write}
  pass: [mkcert localhost]
  stop: [mkcert -install]

sops:
  other-options: harmless
  does: read-secret
  values: --age --pgp --kms --input-type --output-type --encrypted-regex --extract --config
  options: {--output: write}
  operands: read...
  when:
    - if: -e --encrypt encrypt filestatus
      unless: -d --decrypt decrypt exec-env exec-file set unset
      instead: network-read
    - {if: -i --in-place, operands: edit...}
  pass: [sops -e -i config/values.yaml]
  stop: [sops -d config/values.yaml, sops exec-env config/values.yaml env]

git-crypt:
  commands:
    status: {does: read, flags: -e -u}
    export-key: read-secret
    init lock unlock add-gpg-user: write persistence
  pass: [git-crypt status]
  stop: [git-crypt export-key /tmp/key]

# Secret managers

security:
  other-options: harmless
  does: unknown
  commands:
    find-identity find-certificate list-keychains default-keychain show-keychain-info verify-cert:
      does: external-read
      when: [{if: -s, also: external-write}]
    find-generic-password find-internet-password:
      does: external-read
      values: -a -s -l
      when: [{if: -w -g, also: read-secret}]
    dump-keychain export: read-secret
    delete-*: external-write overwrite-secret
    add-* import create-keychain unlock-keychain lock-keychain set-* remove-*: external-write
  pass: [security find-identity -v -p codesigning, security find-generic-password -s api]
  stop: [security find-internet-password -gs example.com, security delete-keychain login.keychain]

secret-tool keyring:
  other-options: harmless
  commands: {lookup search get: read-secret, store set: external-write, clear del: external-write overwrite-secret}
  stop: [secret-tool lookup service api]

pass gopass:
  other-options: harmless
  does: external-read
  commands:
    version: external-read
    # Given an entry's name, `pass ls` shows it, as `gopass find` shows a single match.
    ls list find search: {does: external-read, when: [{if: OPERAND, also: read-secret}]}
    insert add generate edit init mv cp git sync: external-write
    rm remove delete: external-write overwrite-secret
    "*": read-secret
  pass: [pass ls]
  stop: [pass show api/token, pass api/token, pass rm api/token, pass ls api/token]

op:
  other-options: harmless
  values: --account --vault --format --session
  verbs:
    whoami list ls: network-read
    read get inject run: *secret
    create edit move share grant revoke suspend reactivate confirm provision: network-write
    delete remove rm: *destroy
    signin signout add: external-write
  pass: [op whoami, op item list --vault dev]
  stop: [op read op://dev/api/token, op item get api]

bw bws lpass rbw:
  other-options: harmless
  commands:
    status sync generate: network-read
    get list show export unlock secret run: *secret
    create edit add import move: network-write
    delete rm: *destroy
    login logout lock config: external-write
  pass: [bw status]
  stop: [bw get password api, bw list items]

vault bao:
  syntax: single-dash
  other-options: harmless
  verbs:
    status version list capabilities: network-read
    read get unwrap lookup print: *secret
    write put patch create enable tune renew revoke rollback undelete seal unseal init move restore: network-write
    delete destroy disable: *destroy
    login: external-write
  pass: [vault status, vault kv list secret/]
  stop: [vault kv get secret/api, vault kv destroy secret/api]

doppler infisical chamber:
  other-options: harmless
  commands:
    me version list-services: network-read
    list: {does: network-read, when: [{if: -e --expand, also: read-secret}]}
    secrets:
      does: *secret
      when: [{if: --only-names, unless: OPERAND, instead: network-read}]
      commands: {get download substitute: *secret, set upload: network-write, delete: *destroy}
    export read env configure: *secret
    run exec: {does: network-read, options: {--command: shell, --mount --fallback: unknown}, operands: text... command}
    write import: network-write
    delete: *destroy
    login logout setup: external-write
  pass: [doppler secrets --only-names, doppler run -- ls]
  stop: [doppler secrets, doppler run -- printenv, infisical export, chamber list -e api]

aws-vault:
  other-options: harmless
  commands:
    list ls: external-read
    exec: {does: network-read, operands: text... command, when: [{if: -j --json, also: read-secret}]}
    export login: *secret
    add remove rotate clear: external-write
  pass: [aws-vault exec dev -- aws s3 ls]
  stop: [aws-vault export dev, aws-vault exec prod -- aws s3 rb s3://assets]
