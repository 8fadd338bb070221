# Terminal multiplexers, editors, and programs that act on the user's desktop.

tmux:
  other-options: harmless
  does: external-execute
  values: -t -F
  leading: {-L -S -T: text, -f: unknown, -c: shell}
  when:
    - {if: -V, unless: OPERAND, instead: nothing}
    # A semicolon starts another command, and #(…) in a format runs one.
    - {if: "*; *#(* -F=*#(* -f=*#(*", also: unknown}
  commands:
    ls list-* lsw lsp lsc lsb has has-session info show show-options show-window-options showw: external-read
    lsk lscm show-hooks show-messages showmsgs server-info: external-read
    capture-pane capturep: {does: external-read, values: -S -E -b}
    display display-message show-buffer showb: external-read
    show-environment showenv: {operands: variable, when: [{unless: OPERAND, also: read-environment}]}
    save-buffer saveb: {values: -b, operands: write}
    new new-session neww new-window splitw split-window respawn-pane respawn-window run run-shell popup display-popup:
      does: external-execute
      syntax: options-first
      values: -s -n -c -e -x -y -l
      operands: shell
    send send-keys pipe-pane paste-buffer pasteb source source-file if if-shell: external-execute
    "*": external-write
  pass: [tmux ls, tmux capture-pane -pt main -S -100, tmux -L test has-session -t main, tmux -V]
  stop: [tmux kill-server, tmux send-keys -t main make Enter, tmux new -d -s dev 'npm run dev',
         tmux send-keys -t main python -V Enter]
  unknown: [tmux ls \; kill-server]

screen:
  syntax: single-dash
  other-options: harmless
  does: external-execute
  when:
    - {if: -ls -list -v, unless: OPERAND, instead: external-read}
  pass: [screen -ls]
  stop: [screen -dmS dev make, screen -S dev -X quit]

zellij:
  other-options: harmless
  does: external-execute
  values: -s --session
  commands:
    ls list-sessions list-aliases: external-read
    "*": external-execute
  pass: [zellij list-sessions]
  stop: [zellij kill-all-sessions]

# An editor's own commands can do anything, so only its files are judged, and the rest stays unknown.
vi vim nvim view ex ed nano pico emacs emacsclient micro hx kak:
  other-options: harmless
  does: unknown
  values: -c --cmd -u -S --eval
  operands: edit...
  stop: [vim ~/.bashrc, nano /etc/hosts]
  unknown: [vim -es -c wq README.md]

code code-insiders codium cursor windsurf zed subl idea:
  other-options: harmless
  does: external-execute
  when:
    - {if: --list-extensions -v --status, unless: OPERAND, instead: external-read}
    - {if: --install-extension, also: external-write new-package}
    - {if: --uninstall-extension, also: external-write}
  pass: [code --list-extensions]
  stop: [code --install-extension someone.tool, code .]

# What opens depends on the file and on the user's settings.
gio:
  other-options: harmless
  commands:
    info list tree: {operands: list..., default: .}
    copy move: {does: external-execute, operands: source... destination}
    "*": external-execute
  pass: [gio info README.md]
  stop: [gio trash notes, gio copy README.md ~/Documents]

open xdg-open wslview start:
  other-options: harmless
  does: external-execute
  when:
    - {if: "http://localhost:* http://127.0.0.1:*", unless: OPERAND2 -a -b *@*, instead: workspace-read}
  pass: [open http://localhost:3000]
  stop: [open -a Terminal scripts/tidy.sh, xdg-open ~/Downloads/setup.desktop]

osascript automator shortcuts xdotool ydotool cliclick wmctrl dbus-send:
  other-options: harmless
  does: external-execute
  stop: [osascript -e 'quit app "Safari"']

notify-send afplay paplay:
  other-options: harmless
  does: nothing
  pass: [notify-send Done]
  stop: [notify-send Done > ~/log.txt]

say:
  other-options: harmless
  options: {-o --output-file: write, -f --input-file: print}
  pass: [say Done]
  stop: [say -o ~/done.aiff Done]

screencapture scrot:
  other-options: harmless
  does: external-execute
  stop: [screencapture -x /tmp/screen.png]

gsettings dconf:
  commands:
    get read list list-* dump describe range: external-read
    set write reset reset-recursively load: external-write
  pass: [gsettings get org.gnome.desktop.interface gtk-theme]
  stop: [dconf reset /org/gnome/]

fc-list fc-match xdg-user-dir infocmp:
  other-options: harmless
  does: external-read
  pass: [fc-list]
  stop: [fc-list > ~/fonts.txt]
