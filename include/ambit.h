// libambit: judges a coding agent's tool calls without running them.
//
// Every function may be called from any thread, and none throws. Text is NUL-terminated. Later versions add
// functions, enumerators and members at the end of ambit_decision, and change nothing that is here.

#ifndef AMBIT_H
#define AMBIT_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/// The managed, user and project policies. Any number of threads may judge with one at the same time.
typedef struct ambit_policy ambit_policy;

/// What a call does with its input.
typedef enum ambit_tool {
  AMBIT_SHELL = 0,   ///< Runs a bash command.
  AMBIT_READ = 1,    ///< Shows a file.
  AMBIT_WRITE = 2,   ///< Creates or edits a file.
  AMBIT_LIST = 3,    ///< Shows the names beneath a folder.
  AMBIT_SEARCH = 4,  ///< Shows lines of the files beneath a folder.
  AMBIT_FETCH = 5,   ///< Fetches a URL.
  AMBIT_MCP = 6,     ///< Calls the tool `server__tool`.
} ambit_tool;

/// Only AMBIT_ALLOW lets a call run unasked.
typedef enum ambit_verdict {
  AMBIT_UNKNOWN = 0,
  AMBIT_ALLOW = 1,
  AMBIT_ASK = 2,
  AMBIT_DENY = 3,
} ambit_verdict;

/// It owns all that it points to, and may outlive its policy.
typedef struct ambit_decision {
  ambit_verdict verdict;
  /// The mode that the call needs: four octal digits.
  const char* required;
  /// For an agent that cannot ask: what `ambit mode --allowed` says to the call under the policy's mode, or
  /// NULL if that lets it run.
  const char* block_message;
  /// One line for each thing that keeps the call from being allowed, strictest first.
  const char* const* reasons;
  size_t reason_count;
} ambit_decision;

// The two functions that can fail return NULL when they do. If `error` is not NULL, they set `*error` to a
// message that the caller frees with free(), or to NULL on success or when there is no memory for it.

/// `folder` replaces the user's policy folder, `mode` replaces the policy's mode, and `role` limits every
/// call. Each may be NULL or empty.
ambit_policy* ambit_policy_load(const char* folder, const char* mode, const char* role, char** error);

/// Judges one call made in the folder `cwd`, or in the process's working directory if that is NULL or empty.
ambit_decision* ambit_judge(ambit_policy* policy, ambit_tool tool, const char* input, const char* cwd,
                            char** error);

/// Both accept NULL. No thread may still be using the object.
void ambit_decision_free(ambit_decision* decision);
void ambit_policy_free(ambit_policy* policy);

/// "allow", "ask", "deny" or "unknown".
const char* ambit_verdict_name(ambit_verdict verdict);

/// The library's version, as in "0.1.0".
const char* ambit_version(void);

#ifdef __cplusplus
}
#endif

#endif
