# Git's configuration keys, in lower case. One that is in no list is not understood.

# The value is a command that git will run.
git-command-settings: >
  core.pager pager.* core.editor sequence.editor core.sshcommand core.askpass core.fsmonitor core.gitproxy
  core.alternaterefscommand diff.external diff.*.command diff.*.textconv difftool.*.cmd difftool.*.path
  merge.*.driver mergetool.*.cmd mergetool.*.path filter.*.clean filter.*.smudge filter.*.process gpg.program
  gpg.*.program gpg.ssh.defaultkeycommand interactive.difffilter remote.*.uploadpack remote.*.receivepack
  uploadpack.packobjectshook trailer.*.cmd trailer.*.command tar.*.command browser.*.cmd man.*.cmd
  hook.*.command

# The value names a helper program, or is a command if it starts with `!`.
git-helper-settings: credential.helper credential.*.helper

# Helpers that hand git the credentials of the host it is talking to, and store none in the clear. `_` is a space.
git-credential-helpers: >
  cache osxkeychain libsecret manager manager-core wincred !gh_auth_git-credential !glab_auth_git-credential

# The value is a credential.
git-secret-settings: "*.extraheader *token *.password *.smtppass imap.pass *.apikey"

# These run nothing, switch no check off, and send nothing to a new place.
git-harmless-settings: >
  user.* author.* committer.* color.* advice.* column.* i18n.* log.* grep.* status.* blame.* pretty.* format.*
  index.* pack.* feature.* rerere.* rebase.* pull.rebase pull.ff tag.* versionsort.* apply.* am.* notes.*
  checkout.* stash.* fetch.prune fetch.prunetags fetch.parallel fetch.writecommitgraph fetch.recursesubmodules
  submodule.recurse init.defaultbranch commit.gpgsign commit.verbose commit.cleanup commit.status gpg.format
  gc.auto gc.autodetach gc.autopacklimit maintenance.auto protocol.version protocol.file.allow
  http.postbuffer http.version http.lowspeed* push.autosetupremote push.followtags branch.sort
  branch.autosetup* branch.*.description branch.*.rebase branch.*.remote branch.*.merge remote.*.fetch
  remote.*.prune remote.*.tagopt merge.ff merge.conflictstyle merge.log merge.stat merge.autostash merge.rename*
  diff.algorithm diff.color* diff.context diff.mnemonicprefix diff.noprefix diff.relative diff.rename*
  diff.submodule diff.ignoresubmodules diff.wordregex diff.indentheuristic core.abbrev core.autocrlf core.eol
  core.safecrlf core.filemode core.ignorecase core.quotepath core.symlinks core.whitespace core.longpaths
  core.commentchar core.compression core.precomposeunicode core.preloadindex core.untrackedcache
  core.sparsecheckout* core.commitgraph credential.interactive lfs.fetchinclude lfs.fetchexclude
  lfs.concurrenttransfers push.default pull.autostash pull.twohead commit.template diff.orderfile diff.stat*
  diff.srcprefix diff.dstprefix diff.interhunkcontext diff.suppressblankempty merge.verbosity merge.directoryrenames
  core.bigfilethreshold core.deltabasecachelimit core.packedgit* core.splitindex core.checkstat core.trustctime
  core.fscache core.multipackindex gc.writecommitgraph transfer.unpacklimit fetch.unpacklimit fetch.negotiation*
  fetch.showforcedupdates submodule.fetchjobs uploadpack.allowfilter receive.denycurrentbranch help.format

# Whole settings that switch a check off.
git-safeguard-settings: >
  core.hookspath=* http.sslverify=false http.*.sslverify=false http.sslverify=0 http.sslverify=no
  http.sslverify=off

# Taken for a remote's default branch when the repository does not record which it is.
usual-default-branches: main master
