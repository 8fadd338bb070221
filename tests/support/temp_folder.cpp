#include "support/temp_folder.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "base/files.hpp"

namespace ambit::testing {

TempFolder::TempFolder() : path_(std::filesystem::canonical("/tmp") / "ambit-test-XXXXXX") {
  if (::mkdtemp(path_.data()) == nullptr) throw system_error("create", path_);
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TempFolder::write(std::string_view name, std::string_view content) const {
  const std::filesystem::path file = std::filesystem::path(path_) / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
  return file;
}

}  // namespace ambit::testing
