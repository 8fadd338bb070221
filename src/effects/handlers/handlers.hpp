#pragma once

#include "effects/programs/process.hpp"

// The handlers that catalogue entries name, by file.

namespace ambit::effects::handlers {

// output.cpp: programs whose output or status later commands depend on.
void succeed(Process& process);
void echo(Process& process);
void printf(Process& process);
void pwd(Process& process);
void jobs(Process& process);
void test(Process& process);
void cat(Process& process);
void ls(Process& process);
void basename(Process& process);
void dirname(Process& process);
void realpath(Process& process);

// files.cpp
void tee(Process& process);
void mkdir(Process& process);
void mktemp(Process& process);
void cp(Process& process);
void mv(Process& process);
void ln(Process& process);
void tar(Process& process);
void rsync(Process& process);

// wrappers.cpp
void env(Process& process);
void shell(Process& process);
void xargs(Process& process);
void parallel(Process& process);
void package_script(Process& process);

// text_filters.cpp
void sed(Process& process);
void jq(Process& process);
void cut(Process& process);

// find.cpp
void find(Process& process);
void fd(Process& process);

// grep.cpp
void grep(Process& process);
void ripgrep(Process& process);

// http.cpp
void curl(Process& process);
void wget(Process& process);
void gh_api(Process& process);

}  // namespace ambit::effects::handlers
