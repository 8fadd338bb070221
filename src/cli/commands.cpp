#include "base/text.hpp"
#include "cli/command.hpp"

namespace ambit::cli {

// Each is defined in the file that implements it.
extern const Command kCheck;
extern const Command kMode;
extern const Command kAllow;
extern const Command kAsk;
extern const Command kDeny;
extern const Command kTrust;
extern const Command kPolicy;
extern const Command kPolicyShow;
extern const Command kPolicyCheck;
extern const Command kPolicySchema;
extern const Command kAutoMode;
extern const Command kAutoModeDefaults;
extern const Command kAutoModeConfig;
extern const Command kAutoModeCritique;
extern const Command kAutoModeSetup;
extern const Command kAutoModeReset;
extern const Command kInit;
extern const Command kDoctor;
extern const Command kUninstall;
extern const Command kHook;
extern const Command kApprove;
extern const Command kLog;
extern const Command kAudit;
extern const Command kCompletions;
extern const Command kManual;
extern const Command kRole;
extern const Command kRoleList;
extern const Command kRoleShow;
extern const Command kRoleWrite;
extern const Command kRoleFlags;
extern const Command kRun;
extern const Command kSync;
extern const Command kImport;
extern const Command kReplay;

std::span<const Command* const> all_commands() {
  // clang-format off
  static constexpr const Command* kCommands[] = {
      &kCheck,
      &kMode,
      &kAllow,
      &kAsk,
      &kDeny,
      &kTrust,
      &kPolicy,
      &kPolicyShow,
      &kPolicyCheck,
      &kPolicySchema,
      &kAutoMode,
      &kAutoModeDefaults,
      &kAutoModeConfig,
      &kAutoModeCritique,
      &kAutoModeSetup,
      &kAutoModeReset,
      &kInit,
      &kDoctor,
      &kUninstall,
      &kSync,
      &kImport,
      &kHook,
      &kApprove,
      &kLog,
      &kAudit,
      &kRole,
      &kRoleList,
      &kRoleShow,
      &kRoleWrite,
      &kRoleFlags,
      &kRun,
      &kReplay,
      &kCompletions,
      &kManual,
  };
  // clang-format on
  return kCommands;
}

std::string_view last_word(const Command& command) {
  return command.name.substr(command.name.rfind(' ') + 1);
}

std::string typed_name(const Command& command) {
  return concat("ambit", command.name.empty() ? "" : " ", command.name);
}

std::vector<const Command*> members_of(const Command& group) {
  std::vector<const Command*> members;
  for (const Command* command : all_commands()) {
    const std::string_view name = command->name;
    if (trim(name.substr(0, name.size() - last_word(*command).size())) == group.name)
      members.push_back(command);
  }
  return members;
}

}  // namespace ambit::cli
