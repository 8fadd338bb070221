#include "hosts/hook/messages.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <deque>

#include "base/files.hpp"
#include "base/line_reader.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"
#include "hosts/transcript/format.hpp"
#include "machine/disk.hpp"

namespace ambit::hosts {
namespace {

constexpr size_t kMostMessages = 20;
constexpr size_t kLongestMessage = 4000;
constexpr size_t kLongestRow = kMebibyte;
constexpr off_t kMostBytesRead = 64 * kMebibyte;

/// A direction stands before or after what was pasted, so the middle goes.
std::string without_middle(const std::string& text) {
  if (text.size() <= kLongestMessage) return text;
  return concat(text.substr(0, kLongestMessage / 2), " […] ", text.substr(text.size() - kLongestMessage / 2));
}

}  // namespace

std::vector<std::string> persons_messages(const Host& host, const HookRequest& request) {
  const auto typed_text = host.transcripts != nullptr ? host.transcripts->typed_text : nullptr;
  if (typed_text == nullptr) return {};
  const std::string& path = request.transcript;
  if (!path.starts_with('/') || machine::disk::type(path) != machine::FileType::file) return {};
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return {};
  ::lseek(file.get(), std::max<off_t>(0, ::lseek(file.get(), 0, SEEK_END) - kMostBytesRead), SEEK_SET);

  std::deque<std::string> messages;
  for (LineReader lines(file.get(), kLongestRow); lines.next();) {
    try {
      const json::Document row = json::parse(lines.line(), "a row");
      const std::string_view text = trim(typed_text(row));
      // Hosts wrap their notices, and the output of the person's own commands, in tags.
      if (!text.empty() && !text.starts_with('<')) messages.push_back(without_middle(mask_secrets(text)));
      if (messages.size() > kMostMessages) messages.pop_front();
    } catch (const Error&) {
      continue;  // The first row may be cut, the last half written, and any too long.
    }
  }
  return {messages.begin(), messages.end()};
}

}  // namespace ambit::hosts
