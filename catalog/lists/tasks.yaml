# The words of a task's or script's name, in lower case.
deploying-words: deploy redeploy rollout ship
infrastructure-words: infra infrastructure terraform tf tofu pulumi cdk helm kube cluster prod production staging
applying-words: apply destroy up provision
publishing-words: publish unpublish
# `release` is also a build profile, so it counts only without one of the building words.
releasing-words: release
building-words: >
  build assemble bundle compile package run lint notes changelog prepare prep debug bench install generate gen
  size docs
rehearsing-words: test tests spec check dry dryrun validate verify lint local mock plan diff status
database-words: db database migrate migration schema ecto prisma
migrating-words: migrate seed rollback upgrade downgrade push loaddata flush
emptying-words: drop reset fresh refresh wipe purge truncate nuke flush destroy

# Files in which a project declares its dependencies, package.json aside.
manifests: >
  pyproject.toml requirements.txt requirements-dev.txt requirements-test.txt dev-requirements.txt setup.cfg
  setup.py Pipfile environment.yml Cargo.toml go.mod Gemfile composer.json pubspec.yaml mise.toml .mise.toml
  .tool-versions deno.json

shells: sh bash zsh dash ksh ash

# Programs that are judged by the last part of their name.
cross-tools: "*-none-* *-linux-* *-elf-* *-w64-* *-apple-* avr-* llvm-*"

# Usual names of package.json scripts that are also names of programs.
script-names: start open test install format watch sync link time env make
