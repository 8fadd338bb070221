#pragma once

#include <string>

#include "machine/machine.hpp"

// Where checkouts and their git folders are. These cost a few system calls, and read no index or object.

namespace ambit::machine {

/// The nearest folder, at or above the normalised `folder`, that holds a `.git`. Empty if there is none.
std::string find_checkout(const Machine& machine, std::string folder);

/// The folder with the checkout's own HEAD and index: `.git`, or where a `.git` file points. Empty if
/// neither.
std::string git_folder(const Machine& machine, const std::string& top);

/// The folder with the objects, refs and configuration, which a main checkout shares with its linked
/// worktrees. Anyone can write a `.git` file, so one that the repository does not point back at stands for
/// itself and equals no other checkout's folder. Empty if `top` is no checkout.
std::string common_git_folder(const Machine& machine, const std::string& top);

/// Where git itself would look, whether or not the repository points back.
struct GitFolders {
  std::string own;
  std::string common;
};
GitFolders git_folders(const Machine& machine, const std::string& top);

}  // namespace ambit::machine
