#include "base/secrets.hpp"

#include <gtest/gtest.h>

#include "base/text.hpp"

namespace ambit {
namespace {

TEST(Secrets, AreMaskedAndTheRestStays) {
  // `%` stands for the secret.
  const std::pair<std::string, std::string> cases[] = {
      {"echo % | gh auth login", "ghp_" + std::string(36, 'A')},
      {"x=%.", "sk-ant-api03-" + std::string(30, '7')},
      {"aws configure set id %", "AKIA" + std::string(16, 'Q')},
      {"curl -d % x", "eyJ" + std::string(30, 'b') + ".eyJ1." + std::string(20, 'c')},
      {"PGPASSWORD=% psql", "hunter2"},
      {"export OPENAI_API_KEY='%' && make", "two words"},
      {R"({"apiKey": "%", "n": 1})", "abc123"},
      {R"(curl -d "{\"password\":\"%\"}" x)", "abc123"},
      {"tool --token % --fast", "abc123"},
      {"curl -H 'Authorization: Basic %' x", "dXNlcjpwYXNz"},
      {"curl -H \"X-Api-Key: %\" x", "abc123"},
      {"curl 'https://x.test/?access_token=%&a=1'", "abc123"},
      {"curl -u me:% x", "abc123"},
      {"psql postgres://me:%@db/app", "p@ss"},
      {"mysql -u root -p% app", "hunter2"},
      {"sshpass -p '%' ssh x", "hunter2"},
      {"ALTER USER me PASSWORD '%';", "hunter2"},
      {"-----BEGIN RSA PRIVATE KEY-----%-----END RSA PRIVATE KEY-----", "\n" + std::string(64, 'M') + "\n"}};
  for (const auto& [text, secret] : cases) {
    EXPECT_EQ(mask_secrets(replace_all(text, "%", secret)), replace_all(text, "%", "[masked]"));
  }
}

TEST(Secrets, ReferencesAndLookAlikesAreLeftAlone) {
  for (const std::string_view text :
       {"TOKEN=$TOKEN make", "curl -H \"Authorization: Bearer $TOKEN\" x", "PASSWORD= make",
        "max_tokens=4096", "git commit -m 'fix token parsing'", "docker run -u 1000:1000 x", "mysql -p app",
        "mkdir -p a/b", "git clone ssh://git@host:22/x", "pip install sk-learn-extra-long-package-name",
        "if token == other", "docker login --password-stdin", "grep 'password=' file",
        "Bash(export API_KEY=*)", "token:", "-u", "a://@", "\"secret\": true", "Token::kind"}) {
    EXPECT_EQ(mask_secrets(text), text);
  }
}

TEST(Masker, HidesWhatAMessageQuotesOfEachSecret) {
  const Masker mask("A_TOKEN=abc B_TOKEN=abcdef C_TOKEN=abd D_TOKEN=mask");
  EXPECT_EQ(mask("ab abc abcde abcdefg abd abe TOKEN=xyz"),
            "ab [masked] [masked]de [masked]g [masked] abe TOKEN=[masked]");
}

TEST(Secrets, SayWhetherTheirOwnFormGaveThemAway) {
  const std::vector<Secret> found = find_secrets("TOKEN=ghp_" + std::string(36, 'A') + " SECRET=abcdef");
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].kind, "GitHub token");
  EXPECT_TRUE(found[0].by_shape);
  EXPECT_FALSE(found[1].by_shape);
}

}  // namespace
}  // namespace ambit
