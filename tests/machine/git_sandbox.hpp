#pragma once

#include <gtest/gtest.h>

#include <cstdio>
#include <cstdlib>
#include <string>

#include "base/files.hpp"
#include "base/text.hpp"
#include "support/temp_folder.hpp"

namespace ambit::testing {

/// A temporary home folder in which tests run the real git on the checkout `repo`.
class GitSandbox {
 public:
  explicit GitSandbox(std::string_view init_options = "") {
    // The code under test finds the user's git settings through this process's environment.
    ::setenv("HOME", home_.path().c_str(), 1);
    ::unsetenv("XDG_CONFIG_HOME");
    home_.write(".gitconfig",
                "[user]\nname = T\nemail = t@example.com\n[protocol \"file\"]\nallow = always\n");
    run(concat("git init -q -b main ", init_options, " repo"), "");
  }

  std::string path(std::string_view name = "repo") const { return concat(home_.path(), "/", name); }

  /// Runs a script that must succeed, and returns its output. `put FILE TEXT` writes a file and its folders.
  std::string run(std::string_view script, std::string_view folder = "repo") const {
    constexpr const char* kPut = R"sh(put() { mkdir -p "$(dirname "$1")"; printf "${2-$1}" >"$1"; }; )sh";
    const std::string whole = concat("set -e; cd ", shell_quote(path(folder)), "; ", kPut, script);
    const std::string command =
        concat("env -i GIT_CONFIG_NOSYSTEM=1 PATH=\"$PATH\" HOME=\"$HOME\" sh -c ", shell_quote(whole));
    FILE* pipe = ::popen(command.c_str(), "r");
    std::string output = read_all(::fileno(pipe), kMebibyte, "git's output");
    EXPECT_EQ(::pclose(pipe), 0) << script;
    return output;
  }

 private:
  TempFolder home_;
};

}  // namespace ambit::testing
