package ambit

import (
	"strings"
	"testing"
)

func TestGoroutinesShareAPolicy(t *testing.T) {
	policy, err := Load(Options{Folder: t.TempDir()})
	if err != nil {
		t.Fatal(err)
	}
	cwd := t.TempDir()
	for _, call := range []struct {
		tool    Tool
		input   string
		verdict Verdict
	}{
		{Shell, "ls", Allow},
		{Shell, "git push --force origin main", Deny},
		{Read, "notes.txt", Allow},
		{Write, "/etc/motd", Ask},
		{MCP, "tracker__close", Unknown},
	} {
		call := call
		t.Run(call.input, func(t *testing.T) {
			t.Parallel()
			decision, err := policy.Judge(call.tool, call.input, cwd)
			if err != nil || decision.Verdict != call.verdict {
				t.Errorf("got %v, %v; want %v", decision, err, call.verdict)
			}
		})
	}
}

func TestErrorsNameTheirCause(t *testing.T) {
	if _, err := Load(Options{Mode: "447"}); err == nil || !strings.Contains(err.Error(), "four octal digits") {
		t.Errorf("got %v", err)
	}
	policy, _ := Load(Options{Folder: t.TempDir()})
	if _, err := policy.Judge(Shell, "ls\x00; git push", ""); err == nil || !strings.Contains(err.Error(), "NUL") {
		t.Errorf("got %v", err)
	}
}
