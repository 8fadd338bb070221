#include "effects/handlers/handlers.hpp"

namespace ambit::effects {
namespace {

// clang-format off
constexpr std::pair<std::string_view, Handler> kHandlers[] = {
    {"succeed", handlers::succeed},
    {"echo", handlers::echo},
    {"printf", handlers::printf},
    {"pwd", handlers::pwd},
    {"test", handlers::test},
    {"cat", handlers::cat},
    {"ls", handlers::ls},
    {"basename", handlers::basename},
    {"dirname", handlers::dirname},
    {"realpath", handlers::realpath},
    {"tee", handlers::tee},
    {"mkdir", handlers::mkdir},
    {"mktemp", handlers::mktemp},
    {"cp", handlers::cp},
    {"mv", handlers::mv},
    {"ln", handlers::ln},
    {"tar", handlers::tar},
    {"rsync", handlers::rsync},
    {"env", handlers::env},
    {"shell", handlers::shell},
    {"xargs", handlers::xargs},
    {"package-script", handlers::package_script},
    {"sed", handlers::sed},
    {"jq", handlers::jq},
    {"find", handlers::find},
    {"grep", handlers::grep},
    {"ripgrep", handlers::ripgrep},
    {"curl", handlers::curl},
    {"wget", handlers::wget},
    {"gh-api", handlers::gh_api},
};
// clang-format on

}  // namespace

Handler find_handler(std::string_view name) {
  for (const auto& [other, handler] : kHandlers) {
    if (other == name) return handler;
  }
  return nullptr;
}

}  // namespace ambit::effects
