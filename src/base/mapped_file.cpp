#include "base/mapped_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include <cerrno>

#include "base/files.hpp"
#include "base/text.hpp"

namespace ambit {

MappedFile::MappedFile(const std::string& path) {
  if (::stat(path.c_str(), &status_) != 0 && errno == ENOENT) return;
  if (!S_ISREG(status_.st_mode)) throw Error(concat(path, " is not a regular file"), Fault::io);
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  if (!file || ::fstat(file.get(), &status_) != 0) throw system_error("read", path);
  const auto size = static_cast<size_t>(status_.st_size);
  if (size == 0) return;
  void* address = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.get(), 0);
  if (address == MAP_FAILED) throw system_error("read", path);
  bytes_ = {static_cast<const char*>(address), size};
}

MappedFile::~MappedFile() {
  if (!bytes_.empty()) ::munmap(const_cast<char*>(bytes_.data()), bytes_.size());
}

}  // namespace ambit
