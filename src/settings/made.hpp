#pragma once

#include <string>
#include <string_view>

#include "settings/file_change.hpp"

// Which files and folders came into being through a FileChange. Several commands write into one file, and
// whichever empties it must know that it was not the user's.

namespace ambit::settings {

/// Remembers that the file, and each folder above it that is missing, is about to be made.
void note_making(std::string_view home, const std::string& file);
/// For a file that is gone, removes the folders above it that were made and are empty.
void remove_made_folders(std::string_view home, const std::string& file);

/// Turns the change into a removal if it leaves a file that was made as JSON without any setting.
void remove_if_hollow(FileChange& change, std::string_view home);

}  // namespace ambit::settings
