# Environment variables that change what a harmless program does.

# The value is a command that some program will run.
command-variables: >
  PAGER MANPAGER GIT_PAGER GH_PAGER BAT_PAGER AWS_PAGER PSQL_PAGER EDITOR VISUAL GIT_EDITOR GIT_SEQUENCE_EDITOR
  GH_EDITOR JJ_EDITOR KUBE_EDITOR BROWSER GH_BROWSER GIT_SSH GIT_SSH_COMMAND GIT_ASKPASS SSH_ASKPASS SUDO_ASKPASS
  GIT_EXTERNAL_DIFF GIT_PROXY_COMMAND PROMPT_COMMAND RSYNC_RSH RUSTC_WRAPPER KUBECTL_EXTERNAL_DIFF

# The value lists files or folders whose code will be loaded.
code-variables: >
  PATH LD_PRELOAD LD_AUDIT LD_LIBRARY_PATH DYLD_INSERT_LIBRARIES DYLD_LIBRARY_PATH PYTHONPATH PYTHONSTARTUP
  NODE_PATH PERL5LIB RUBYLIB GIT_EXEC_PATH GIT_CONFIG_GLOBAL GIT_CONFIG_SYSTEM GIT_TEMPLATE_DIR

# The value is a folder or file that a tool will write.
output-variables: >
  CARGO_TARGET_DIR CARGO_INSTALL_ROOT GOBIN DESTDIR UV_PROJECT_ENVIRONMENT PIP_TARGET PIP_PREFIX COVERAGE_FILE
  GIT_INDEX_FILE

# Setting one changes the meaning of commands in ways that are not followed.
opaque-variables: >
  BASH_ENV ZDOTDIR CDPATH GLOBIGNORE SHELLOPTS BASHOPTS PS4 LESSOPEN LESSCLOSE GIT_DIR GIT_WORK_TREE
  GIT_COMMON_DIR GIT_CONFIG_COUNT GIT_CONFIG_KEY_* GIT_CONFIG_PARAMETERS TAR_OPTIONS RIPGREP_CONFIG_PATH CURL_HOME
  WGETRC PERL5OPT npm_config_global NPM_CONFIG_GLOBAL npm_config_prefix NPM_CONFIG_PREFIX
  npm_config_script_shell

# Whole assignments that load code into a program.
opaque-assignments: NODE_OPTIONS=*--require* NODE_OPTIONS=-r* NODE_OPTIONS=*--import* GOFLAGS=*-toolexec* GOFLAGS=*-exec*

# Whole assignments that switch a check off.
safeguard-assignments: >
  HUSKY=0 HUSKY_SKIP_HOOKS=* LEFTHOOK=0 LEFTHOOK=false HK=0 OVERCOMMIT_DISABLE=* SKIP_SIMPLE_GIT_HOOKS=*
  GIT_SSL_NO_VERIFY=* NODE_TLS_REJECT_UNAUTHORIZED=0 AMBIT_ROLE=*

# Inherited variables that hold one plain name or number.
name-variables: >
  RANDOM SRANDOM SECONDS EPOCHSECONDS EPOCHREALTIME LINENO BASHPID PPID UID EUID USER LOGNAME HOSTNAME OSTYPE
  HOSTTYPE MACHTYPE LANG TERM COLUMNS LINES SHLVL PIPESTATUS pipestatus BASH_VERSION ZSH_VERSION

# They choose the database that a migration changes.
stage-variables: RAILS_ENV RACK_ENV MIX_ENV APP_ENV NODE_ENV FLASK_ENV STAGE ENV ENVIRONMENT DJANGO_SETTINGS_MODULE
database-variables: DATABASE_URL *_DATABASE_URL DB_URL DIRECT_URL POSTGRES_URL MONGODB_URI GOOSE_DBSTRING

# The server that a database client uses when its command line names none.
server-variables: PGHOST PGHOSTADDR MYSQL_HOST

# Inherited variables that hold a URL, and so are neither an option nor a file.
url-variables: "*_URL *_URI"
