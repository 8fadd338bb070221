// Package ambit judges a coding agent's tool calls without running them. It links to libambit.
package ambit

// #cgo pkg-config: ambit
// #include <ambit.h>
// #include <stdlib.h>
import "C"

import (
	"errors"
	"runtime"
	"strings"
	"unsafe"
)

// Tool says what a call does with its input.
type Tool int

const (
	Shell  Tool = C.AMBIT_SHELL  // Runs a bash command.
	Read   Tool = C.AMBIT_READ   // Shows a file.
	Write  Tool = C.AMBIT_WRITE  // Creates or edits a file.
	List   Tool = C.AMBIT_LIST   // Shows the names beneath a folder.
	Search Tool = C.AMBIT_SEARCH // Shows lines of the files beneath a folder.
	Fetch  Tool = C.AMBIT_FETCH  // Fetches a URL.
	MCP    Tool = C.AMBIT_MCP    // Calls the tool server__tool.
)

// Verdict is the policy's answer. Only Allow lets a call run unasked.
type Verdict int

const (
	Unknown Verdict = C.AMBIT_UNKNOWN
	Allow   Verdict = C.AMBIT_ALLOW
	Ask     Verdict = C.AMBIT_ASK
	Deny    Verdict = C.AMBIT_DENY
)

func (v Verdict) String() string {
	return C.GoString(C.ambit_verdict_name(C.ambit_verdict(v)))
}

// Decision is what a policy makes of one call.
type Decision struct {
	Verdict      Verdict
	Required     string   // The mode that the call needs: four octal digits.
	BlockMessage string   // For an agent that cannot ask. Empty if the policy's mode lets the call run.
	Reasons      []string // What keeps the call from being allowed, strictest first.
}

// Options change the policy that Load finds. The zero value changes nothing.
type Options struct {
	Folder string // Replaces the user's policy folder.
	Mode   string // Replaces the policy's mode.
	Role   string // Limits every call.
}

// Policy is safe for concurrent use. The garbage collector frees it.
type Policy struct {
	handle *C.ambit_policy
}

// Load reads the managed and user policies. A project's policy is read when a call is made in it.
func Load(options Options) (*Policy, error) {
	texts, err := cStrings(options.Folder, options.Mode, options.Role)
	if err != nil {
		return nil, err
	}
	var message *C.char
	handle := C.ambit_policy_load(texts[0], texts[1], texts[2], &message)
	if handle == nil {
		return nil, takeError(message)
	}
	policy := &Policy{handle}
	runtime.SetFinalizer(policy, func(p *Policy) { C.ambit_policy_free(p.handle) })
	return policy, nil
}

// Judge judges one call made in the folder cwd, or in the working directory if that is empty.
func (p *Policy) Judge(tool Tool, input, cwd string) (*Decision, error) {
	texts, err := cStrings(input, cwd)
	if err != nil {
		return nil, err
	}
	var message *C.char
	raw := C.ambit_judge(p.handle, C.ambit_tool(tool), texts[0], texts[1], &message)
	runtime.KeepAlive(p)
	if raw == nil {
		return nil, takeError(message)
	}
	defer C.ambit_decision_free(raw)

	decision := &Decision{
		Verdict:      Verdict(raw.verdict),
		Required:     C.GoString(raw.required),
		BlockMessage: C.GoString(raw.block_message),
	}
	for _, reason := range unsafe.Slice(raw.reasons, raw.reason_count) {
		decision.Reasons = append(decision.Reasons, C.GoString(reason))
	}
	return decision, nil
}

// Version is that of libambit.
func Version() string {
	return C.GoString(C.ambit_version())
}

// cStrings refuses a NUL, because the library would judge only the text before it.
func cStrings(texts ...string) ([]*C.char, error) {
	pointers := make([]*C.char, len(texts))
	for i, text := range texts {
		if strings.IndexByte(text, 0) >= 0 {
			return nil, errors.New("ambit: the text holds a NUL byte")
		}
		pointers[i] = (*C.char)(unsafe.Pointer(&append([]byte(text), 0)[0]))
	}
	return pointers, nil
}

func takeError(message *C.char) error {
	if message == nil {
		return errors.New("ambit: out of memory")
	}
	defer C.free(unsafe.Pointer(message))
	return errors.New("ambit: " + C.GoString(message))
}
