#include "replay/proposals.hpp"

#include <algorithm>

#include "base/holes.hpp"
#include "base/home.hpp"
#include "base/path.hpp"
#include "base/secrets.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "hosts/rules/shell_line.hpp"
#include "machine/checkout.hpp"
#include "policy/kinds.hpp"
#include "replay/command_name.hpp"

namespace ambit::replay {
namespace {

using Reach = Proposal::Reach;

/// Whether the text means only itself in a pattern, and may be shown and stored.
bool is_plain(std::string_view text) {
  return !text.empty() && !has_hole(text) && !contains(text, '*') && !contains(text, "[masked]") &&
         printable(text) == text && find_secrets(text).empty();
}

class Proposer {
 public:
  Proposer(const policy::Reason& reason, const effects::Analysis& analysis, const effects::World& world)
      : reason_(reason), analysis_(analysis), world_(world) {}

  std::vector<Proposal> propose(const effects::Call& call) {
    mask_ = Masker(call.text);
    add_exact();
    if (reason_.site.step != effects::kNoStep && reason_.site.via.empty())
      add_commands(analysis_.steps[reason_.site.step]);
    if (reason_.cause == policy::Cause::beyond_mode) add_folders();
    return std::move(found_);
  }

 private:
  void add(std::string_view kind, const std::string& stem, std::string_view ending, Reach reach) {
    if (!is_plain(stem) || mask_(stem) != stem) return;
    const policy::Rule rule{.kind = std::string(kind),
                            .subject = policy::built_in_kind(kind).value().subject,
                            .pattern = concat(stem, ending),
                            .op = policy::Op::allow,
                            .origin = {policy::Layer::user}};
    const bool is_unknown = reason_.cause == policy::Cause::unknown;
    found_.push_back(
        {rule, reach, is_unknown, is_unknown ? "" : reason_.message.substr(0, reason_.message.find(':'))});
  }

  /// Whether the reason's step has such an effect outside the workspace.
  bool has_effect(bool (*is_wanted)(const effects::Effect&)) const {
    return std::ranges::any_of(analysis_.effects, [&](const effects::Effect& effect) {
      return effect.site.step == reason_.site.step && effect.scope != Scope::workspace && is_wanted(effect);
    });
  }

  /// The rule that the reason itself offers, as `ambit allow [--kind KIND] PATTERN`.
  void add_exact() {
    const std::vector<hosts::LineWord> words = hosts::words_of(reason_.suggestion);
    if (words.size() < 3) return;
    const std::string kind = words.size() > 4 && words[2].text == "--kind" ? words[3].text : "bash";
    // An exact rule clears hazards too, and what loses nothing today may well do so tomorrow.
    const auto changes_files = [](const effects::Effect& effect) {
      return effect.access == Access::write && effect.target.starts_with('/');
    };
    if (kind == "bash" && analysis_.depends_on_files && has_effect(changes_files)) return;
    // A whole tool that we do not know may be a shell.
    if (is_one_of(kind, {"bash", "read", "edit", "fetch", "mcp"}))
      add(kind, words.back().text, "", Reach::exact);
  }

  void add_commands(const effects::Step& step) {
    CommandName name = name_of(step);
    if (name.words.empty() || name.is_open_ended) return;
    if (has_effect([](const effects::Effect& effect) { return effect.access == Access::execute; }) &&
        reason_.cause == policy::Cause::beyond_mode) {
      return;
    }
    if (!step.program_file.empty() && !name.is_catalogued) name.words[0] = spelled(step.program_file);
    if (name.words[0].find_first_of(" \"'\\$") != std::string::npos) return;
    if (name.is_catalogued) {
      if (name.is_one_action) add("bash", join(name.words, " "), " *", Reach::action);
    } else if (reason_.cause == policy::Cause::unknown) {
      // Nothing says where the subcommands of a program that we do not know end.
      if (name.words.size() == 1) add("bash", name.words[0], " *", Reach::program);
      for (; name.words.size() > 1; name.words.pop_back())
        add("bash", join(name.words, " "), " *", Reach::action);
    }
  }

  void add_folders() {
    for (const effects::Effect& effect : analysis_.effects) {
      if (effect.site.span != reason_.site.span || effect.scope != Scope::external ||
          effect.access != Access::write || !path::is_within(effect.target, world_.environment.home)) {
        continue;
      }
      const std::string parent(path::parent(effect.target));
      const std::string checkout = machine::find_checkout(*world_.machine, parent);
      if (is_narrow(checkout, 1)) add("edit", spelled(checkout), "/**", Reach::folder);
      if (is_narrow(parent, 2)) add("edit", spelled(parent), "/**", Reach::folder);
    }
  }

  /// Hidden folders hold configuration, `bin` holds programs, and `~/src` or `~/Documents` holds everything.
  bool is_narrow(const std::string& folder, size_t least_depth) const {
    const std::string& home = world_.environment.home;
    if (!path::is_within(folder, home) || path::is_within(world_.project, folder)) return false;
    const std::vector<std::string_view> names = split(std::string_view(folder).substr(home.size()), "/");
    const auto is_special = [](std::string_view name) {
      return name.starts_with('.') || is_one_of(name, {"bin", "Library"});
    };
    return names.size() >= least_depth && std::ranges::none_of(names, is_special);
  }

  std::string spelled(const std::string& file) const {
    const std::string& home = world_.environment.home;
    if (path::is_within(file, world_.project)) return concat("./", path::relative_to(file, world_.project));
    return with_tilde(file, home);
  }

  const policy::Reason& reason_;
  const effects::Analysis& analysis_;
  const effects::World& world_;
  Masker mask_;
  std::vector<Proposal> found_;
};

}  // namespace

std::string Proposal::admits() const {
  const std::string_view pattern = rule.pattern;
  const std::string what_it_does = is_unknown ? "Ambit cannot tell what it does." : concat("It ", deed, ".");
  switch (rule.subject) {
    case policy::Subject::command:
      if (reach == Reach::exact)
        return concat("This very command, in any folder of any project. ", what_it_does);
      return concat("`", pattern.substr(0, pattern.size() - 2), "` with any ",
                    reach == Reach::program ? "subcommand and arguments" : "arguments", ", in any project. ",
                    what_it_does);
    case policy::Subject::mcp: return concat("This tool with any arguments, in any project. ", what_it_does);
    case policy::Subject::fetch: return "Any address on this host, from any project.";
    default:
      return concat(rule.subject == policy::Subject::read ? "Reading " : "Any change to ",
                    reach == Reach::folder ? "any file in this folder" : "this path and all beneath it",
                    ", by any tool or command, from any project.");
  }
}

std::vector<Proposal> proposals_for(const policy::Reason& reason, const effects::Call& call,
                                    const effects::Analysis& analysis, const effects::World& world) {
  return Proposer(reason, analysis, world).propose(call);
}

}  // namespace ambit::replay
