#include "sandbox/explain.hpp"

#include "base/home.hpp"
#include "base/path.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"

namespace ambit::sandbox {
namespace {

using Lines = std::vector<std::string>;

std::string section(std::string_view heading, const Lines& lines) {
  std::string text;
  for (const std::string& line : lines) text += concat("  ", printable(line), "\n");
  return text.empty() ? "" : concat("\n", heading, "\n", text);
}

/// A line for each path whose rights are not those of its folder.
Lines files(const Plan& plan, std::string_view home) {
  Lines lines;
  const Layout& layout = plan.intent.layout;
  layout.visit("/", [&](const std::string& path, const Layout& node) {
    const Rights rights = node.traits.rights;
    const Layout::Traits& above = layout.at(path::parent(path));
    if ((path != "/" && rights == above.rights && node.traits.is_workspace == above.is_workspace) ||
        path::is_within_any(path, plan.left_open)) {
      return;
    }
    const auto letter = [&](Rights right, const char* text) { return (rights & right) != 0 ? text : "-"; };
    lines.push_back(
        concat(letter(kRead, "r"), letter(kWrite, "w"), letter(kExecute, "x"), "  ", with_tilde(path, home)));
  });
  return lines;
}

Lines enforced(const Plan& plan, std::string_view home) {
  Lines lines;
  if (!plan.has_network()) lines.emplace_back("TCP and UDP are closed, also on loopback.");
  lines.emplace_back(plan.kernel.scopes_sockets()
                         ? "Unix sockets made outside the sandbox, such as Docker's, are closed."
                         : "All Unix sockets are closed, also the command's own, but for socket pairs.");
  if (plan.kernel.scopes_signals()) lines.emplace_back("No signal reaches a process outside.");
  lines.emplace_back(
      "No process outside can be traced, no rights gained, and nothing typed into the terminal.");
  for (const std::string& folder : plan.frozen_folders) {
    lines.push_back(concat("Nothing can be added or removed directly in ", with_tilde(folder, home),
                           ": it holds a closed path."));
  }
  if (!plan.temp_folder.empty()) lines.push_back(concat("TMPDIR is set to ", plan.temp_folder, "."));
  lines.emplace_back("All of this holds for the command's children.");
  return lines;
}

Lines gaps(const Plan& plan, std::string_view home) {
  const Mode mode = plan.intent.mode;
  Lines lines;
  if (plan.has_network() && !mode.covers(Mode{0070})) {
    lines.emplace_back("The network is open: the kernel cannot tell a network read from a write.");
  }
  for (const std::string& path : plan.left_open) {
    lines.push_back(concat(with_tilde(path, home),
                           " stays open: only a mount can carve it out of a writable workspace."));
  }
  if (!plan.kernel.mounts) {
    lines.emplace_back("The mode, owner and times of files that are not writable can be changed.");
    lines.emplace_back("Secrets in /etc have only their file modes, which do not stop root.");
  }
  if (!plan.kernel.scopes_signals()) lines.emplace_back("Signals reach your other processes.");
  if (mode.allows(Scope::workspace, Access::write)) {
    lines.emplace_back(
        "Agent settings and hooks that do not exist yet can be made where writing is allowed.");
  }
  if (!mode.allows(Scope::workspace, Access::execute)) {
    lines.emplace_back("An installed interpreter can still run a script that it can read.");
  }
  lines.emplace_back(
      "Secret files such as .env are closed only at the top of a workspace, and if git does not track them.");
  lines.emplace_back(
      "The names in closed folders may be visible, and system files such as /etc are readable.");
  lines.emplace_back("A secret or a denied file that appears after the start may be readable.");
  lines.emplace_back("Environment variables and open file descriptors pass through.");
  lines.insert(lines.end(), plan.intent.gaps.begin(), plan.intent.gaps.end());
  return lines;
}

}  // namespace

std::string explain(const Plan& plan, std::string_view home) {
  const Kernel& kernel = plan.kernel;
  const std::string heading = concat(
      "Mode ", plan.intent.mode.digits(), ", with ",
      kernel.landlock == 0 ? "no Landlock" : concat("Landlock ", std::to_string(kernel.landlock)),
      kernel.seccomp ? ", seccomp" : ", no seccomp", kernel.mounts ? " and mounts" : " and no mounts", "\n");
  const std::string refusals = section("Nothing will run", plan.refusals);
  if (!kernel.can_confine()) return heading + refusals;
  return concat(heading, section("Files (the longest path counts)", files(plan, home)),
                section("Enforced", enforced(plan, home)), section("Not enforced", gaps(plan, home)),
                refusals);
}

}  // namespace ambit::sandbox
