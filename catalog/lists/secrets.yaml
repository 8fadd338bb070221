# File names, in lower case.
secret-names: >
  .env .env.* .env-* .env_* *.env .envrc .dev.vars .netrc _netrc .pgpass .my.cnf .git-credentials .pypirc .htpasswd
  .vault-token .secrets id_rsa* id_dsa* id_ecdsa* id_ed25519* *.pem *.key *.p8 *.p12 *.pfx *.ppk *.jks *.keystore
  *.kdbx *.keychain *.keychain-db *.tfstate *.tfstate.backup credentials.json .credentials.json
  credentials.toml client_secret*.json service-account*.json service_account*.json serviceaccount*.json
  *-service-account*.json *firebase-adminsdk*.json
  secrets.json secrets.yaml secrets.yml secrets.toml kubeconfig *.kubeconfig

public-names: >
  *.example *.example.* *.sample *.sample.* *.template *.template.* *.dist *.defaults *.schema *.tpl *.tmpl *.pub
  *.md *.ts *.js *.py example.env sample.env template.env cacert.pem ca.pem cert.pem fullchain.pem chain.pem
  *public*.pem *public*.key known_hosts known_hosts.old

# Credential stores, written as in places.yaml.
secret-paths: >
  */.ssh/* */.gnupg/* */.aws/ */.aws/credentials/ */.aws/sso/* */.aws/cli/cache/* ~/.azure/* ~/.kube/
  ~/.kube/config* ~/.docker/config.json/ ~/.npmrc/ ~/.yarnrc.yml/ ~/.config/gh/ ~/.config/gh/hosts.yml/
  ~/.config/glab-cli/* ~/.config/gcloud/* ~/.config/rclone/* ~/.config/sops/* ~/.config/op/* ~/.config/hub/
  ~/.config/github-copilot/* ~/.cargo/credentials* ~/.gem/credentials/ ~/.m2/settings*.xml/
  ~/.gradle/gradle.properties/ ~/.terraform.d/credentials* ~/.password-store/* ~/.codex/auth.json/
  ~/.gemini/oauth_creds.json/ ~/.local/share/opencode/auth.json/ ~/.local/share/keyrings/* ~/library/keychains/*
  ~/.cache/huggingface/token/ ~/.*/auth.json/ ~/.s3cfg/ ~/.boto/ /etc/shadow*/ /etc/gshadow*/ /etc/ssh/*_key/
  /proc/*/environ/ /run/secrets/* ~/.claude/.credentials.json/ ~/.config/git/credentials/ ~/.secrets/*
  ~/.*_history/ ~/.zhistory/ ~/.local/share/fish/fish_history/

public-paths: "*/.ssh/config/"

# Variable names, in lower case.
secret-variables: >
  *token *token_* *secret* *password* *passwd* *passphrase* *_pass *_pwd *api_key* *apikey* *_key *access_key*
  *private_key* *credential* *_pat *_auth *_dsn database_url *_database_url redis_url mongo*_ur*

public-variables: "*_file *_path *_dir *public* *_count *_limit"

# Hosts that hand out the machine's own credentials.
credential-hosts: 169.254.169.254 169.254.170.2 metadata.google.internal

# Words, in lower case, that pass a credential to a server.
credential-headers: "authorization:* *-key:* apikey:* *-token:*"
