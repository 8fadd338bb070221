#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <memory>
#include <thread>

#include "ambit.h"
#include "support/temp_folder.hpp"

namespace ambit {
namespace {

using Policy = std::unique_ptr<ambit_policy, decltype(&ambit_policy_free)>;
using Decision = std::unique_ptr<ambit_decision, decltype(&ambit_decision_free)>;

class Library : public ::testing::Test {
 protected:
  Library() {
    ::setenv("HOME", home.path().c_str(), 1);
    ::unsetenv("XDG_CONFIG_HOME");
    home.write("project/notes.txt", "notes");
  }

  static Policy load(const char* mode = nullptr, const char* role = nullptr) {
    return {ambit_policy_load(nullptr, mode, role, nullptr), ambit_policy_free};
  }

  Decision judge(const Policy& policy, const std::string& input, ambit_tool tool = AMBIT_SHELL) const {
    return {ambit_judge(policy.get(), tool, input.c_str(), project.c_str(), nullptr), ambit_decision_free};
  }

  /// Expects that a call gave nothing, and left in `error` a message with these words.
  void expect_error(const void* result, std::string_view words) {
    EXPECT_EQ(result, nullptr) << words;
    const std::string message = error == nullptr ? "" : error;
    EXPECT_NE(message.find(words), message.npos) << message;
    std::free(error);
  }

  testing::TempFolder home;
  std::string project = home.path() + "/project";
  char* error = nullptr;
};

TEST_F(Library, ADecisionOutlivesItsPolicy) {
  const Decision decision = judge(load("0407"), "curl https://example.com");
  EXPECT_EQ(decision->verdict, AMBIT_ASK);
  EXPECT_STREQ(decision->required, "0040");
  EXPECT_STREQ(decision->block_message,
               "Error: command blocked by bash safety policy (required=0040 allowed=0407; "
               "mode=system/external/network/workspace bits=4:read,2:write,1:execute)");
  ASSERT_EQ(decision->reason_count, 1U);
  EXPECT_NE(std::string_view(decision->reasons[0]).find("example.com"), std::string_view::npos);
}

TEST_F(Library, EachToolHasItsOwnMeaning) {
  home.write("project/.env", "TOKEN=1");
  home.write(".config/ambit/policy.yaml", "rules: [{kind: mcp, pattern: tracker__close, op: deny}]");
  const std::tuple<ambit_tool, const char*, const char*> cases[] = {
      {AMBIT_SHELL, "", "allow 0004"},
      {AMBIT_SHELL, "frobnicate", "unknown"},
      {AMBIT_READ, "notes.txt", "allow 0004"},
      {AMBIT_READ, ".env", "ask"},
      {AMBIT_WRITE, "notes.txt", "allow 0002"},
      {AMBIT_WRITE, "/etc/motd", "ask 2000"},
      {AMBIT_LIST, ".", "allow 0004"},
      {AMBIT_SEARCH, "notes.txt", "allow 0004"},
      {AMBIT_SEARCH, ".", "ask"},
      {AMBIT_FETCH, "https://example.com", "allow 0040"},
      {AMBIT_MCP, "tracker__open", "unknown"},
      {AMBIT_MCP, "tracker__close", "deny"},
  };
  const Policy policy = load();
  for (const auto& [tool, input, expected] : cases) {
    const Decision decision = judge(policy, input, tool);
    const std::string found = ambit_verdict_name(decision->verdict) + std::string(" ") + decision->required;
    EXPECT_TRUE(found.starts_with(expected)) << input << ": " << found;
    EXPECT_EQ(decision->block_message == nullptr, decision->verdict == AMBIT_ALLOW) << input;
  }
}

TEST_F(Library, DenyRulesAndRolesBlockWhatTheModeCovers) {
  home.write(".config/ambit/policy.yaml", "rules: [{pattern: ls, op: deny}]");
  EXPECT_NE(judge(load("7777"), "ls")->block_message, nullptr);
  EXPECT_EQ(judge(load("7777"), "touch a")->block_message, nullptr);
  EXPECT_NE(judge(load("7777", "review"), "touch a")->block_message, nullptr);
}

TEST_F(Library, NoModeCoversADeletionOfAnUnknownTarget) {
  EXPECT_NE(judge(load("0447"), "rm -r \"$TARGET\"")->block_message, nullptr);
}

TEST_F(Library, ErrorsNameTheirCause) {
  expect_error(ambit_policy_load(nullptr, "447", nullptr, &error), "four octal digits");
  expect_error(ambit_policy_load("/no/such/folder", nullptr, nullptr, &error), "/no/such/folder");
  expect_error(ambit_policy_load(nullptr, nullptr, "janitor", &error), "janitor");
  const Policy policy = load();
  expect_error(ambit_judge(nullptr, AMBIT_SHELL, "ls", nullptr, &error), "no policy");
  expect_error(ambit_judge(policy.get(), AMBIT_SHELL, nullptr, nullptr, &error), "no input");
  expect_error(ambit_judge(policy.get(), AMBIT_WRITE, "", nullptr, &error), "no input");
  expect_error(ambit_judge(policy.get(), static_cast<ambit_tool>(7), "ls", nullptr, &error), "that tool");

  home.write("project/.ambit/policy.yaml", "rules: 3");
  expect_error(ambit_judge(policy.get(), AMBIT_SHELL, "ls", project.c_str(), &error), ".ambit/policy.yaml:1");
  home.write(".config/ambit/policy.yaml", "mode: [");
  expect_error(ambit_policy_load(nullptr, nullptr, nullptr, &error), "ambit/policy.yaml");
  EXPECT_EQ(load(), nullptr);
}

TEST_F(Library, TheNextCallSeesWhatChangedOnDisk) {
  const Policy policy = load();
  EXPECT_EQ(judge(policy, "echo x > link")->verdict, AMBIT_ALLOW);
  std::filesystem::create_symlink("/no/such/file", project + "/link");
  EXPECT_NE(judge(policy, "echo x > link")->verdict, AMBIT_ALLOW);
}

TEST_F(Library, TheNextSearchSeesANewSecret) {
  const Policy policy = load();
  EXPECT_EQ(judge(policy, "grep -r TOKEN .")->verdict, AMBIT_ALLOW);
  home.write("project/.env", "TOKEN=1");
  EXPECT_EQ(judge(policy, "grep -r TOKEN .")->verdict, AMBIT_ASK);
}

TEST_F(Library, APolicyEditTakesEffectWithoutANewLoad) {
  const Policy policy = load();
  EXPECT_EQ(judge(policy, "ls")->verdict, AMBIT_ALLOW);
  home.write(".config/ambit/policy.yaml", "rules: [{pattern: ls, op: deny}]");
  std::this_thread::sleep_for(std::chrono::milliseconds(510));
  EXPECT_EQ(judge(policy, "ls")->verdict, AMBIT_DENY);
}

TEST_F(Library, ThreadsShareAPolicy) {
  home.write("project/.ambit/policy.yaml", "rules: [{pattern: make deploy, op: deny}]");
  const Policy policy = load();
  const auto work = [&] {
    for (int round = 0; round < 30; ++round) {
      EXPECT_EQ(judge(policy, "grep -r 'n.tes' notes.txt | sed -n 1p")->verdict, AMBIT_ALLOW);
      EXPECT_EQ(judge(policy, "python3 -c 'print(1)' && make deploy")->verdict, AMBIT_DENY);
    }
  };
  std::thread threads[8];
  for (std::thread& thread : threads) thread = std::thread(work);
  for (std::thread& thread : threads) thread.join();
}

}  // namespace
}  // namespace ambit
