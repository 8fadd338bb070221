#pragma once

#include <span>
#include <string_view>

#include "base/json.hpp"
#include "hosts/locations.hpp"

namespace ambit::hosts {

class Conversation;

/// How an agent records its calls: in rows of JSON, or in a database.
struct TranscriptFormat {
  std::span<const Location> locations;
  std::string_view files = "*";  ///< Which files there are transcripts: a pattern for the whole path.

  /// Whether the row shows a file to be of this format.
  bool (*recognises)(const json::Value& row) = nullptr;
  /// Ignores rows of other kinds, as formats grow. Throws on a call that makes no sense.
  void (*read_row)(const json::Value& row, Conversation& conversation) = nullptr;
  /// What the person typed in the row, if anything.
  std::string_view (*typed_text)(const json::Value& row) = nullptr;
  /// Reads the conversation's file. Throws if it cannot.
  void (*read_database)(Conversation& conversation) = nullptr;
};

namespace claude {
extern const TranscriptFormat kTranscriptFormat;
}
namespace codex {
extern const TranscriptFormat kTranscriptFormat;
}
namespace gemini {
extern const TranscriptFormat kTranscriptFormat;
}
namespace opencode {
extern const TranscriptFormat kTranscriptFormat;
}
namespace copilot {
extern const TranscriptFormat kTranscriptFormat;
}

}  // namespace ambit::hosts
