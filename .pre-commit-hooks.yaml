- id: ambit-audit
  name: ambit audit
  description: Find dead, dangerous and unportable grants in coding agents' settings. Needs `ambit` on PATH.
  entry: ambit audit --project-only --check
  language: system
  # Rules bear on each other across files, so the whole project is audited when any of them changes.
  pass_filenames: false
  files: '(^|/)(\.(ambit|claude|claude-plugin|codex|cursor|gemini|opencode|vscode|zed)/|(agents|commands|skills)/.*\.md$|(opencode|settings)\.jsonc?$)'
