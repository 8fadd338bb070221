#include "base/secrets.hpp"

#include <algorithm>
#include <optional>

#include "base/text.hpp"

namespace ambit {
namespace {

constexpr std::string_view kMask = "[masked]";

// The tables hold arrays, not pointers, so that they lie together and need no relocation.
struct TokenShape {
  char prefix[12];
  uint8_t shortest;
  char kind[23];
};

// clang-format off
constexpr TokenShape kTokenShapes[] = {
    {"ghp_", 24, "GitHub token"}, {"gho_", 24, "GitHub token"}, {"ghu_", 24, "GitHub token"},
    {"ghs_", 24, "GitHub token"}, {"ghr_", 24, "GitHub token"}, {"github_pat_", 30, "GitHub token"},
    {"glpat-", 24, "GitLab token"}, {"sk-", 23, "API key"}, {"sk_live_", 20, "Stripe key"},
    {"sk_test_", 20, "Stripe key"}, {"rk_live_", 20, "Stripe key"}, {"whsec_", 26, "webhook secret"},
    {"xoxb-", 20, "Slack token"}, {"xoxp-", 20, "Slack token"}, {"xoxa-", 20, "Slack token"},
    {"xapp-", 20, "Slack token"}, {"AKIA", 20, "AWS key"}, {"ASIA", 20, "AWS key"},
    {"AIza", 39, "Google key"}, {"ya29.", 30, "Google token"}, {"GOCSPX-", 28, "Google secret"},
    {"npm_", 40, "npm token"}, {"pypi-", 50, "PyPI token"}, {"hf_", 34, "Hugging Face token"},
    {"dop_v1_", 40, "DigitalOcean token"}, {"dckr_pat_", 30, "Docker token"}, {"sbp_", 40, "Supabase token"},
    {"shpat_", 36, "Shopify token"}, {"lin_api_", 40, "Linear key"}, {"ntn_", 40, "Notion token"},
    {"gsk_", 40, "Groq key"}, {"xai-", 40, "xAI key"}, {"hvs.", 28, "Vault token"}, {"SG.", 60, "SendGrid key"},
    {"eyJ", 40, "JSON web token"},
};

/// A name that ends in one of these, whatever its case and punctuation, holds a secret.
constexpr char kSecretNames[][14] = {
    "password", "passwd", "passphrase", "secret", "token", "apikey", "accesskey", "secretkey", "privatekey",
    "authkey", "masterkey", "signingkey", "encryptionkey", "accountkey", "rolekey", "cookie", "authorization",
    "sshpass", "mysqlpwd", "clientkey", "licensekey",
};

/// Programs whose short option takes a password.
struct PasswordOption {
  char program[10];
  char option[3];
  bool attached;  ///< Only `-pWORD`: after a space comes something else.
};
constexpr PasswordOption kPasswordOptions[] = {
    {"mysql", "-p", true}, {"mysqldump", "-p", true}, {"mariadb", "-p", true}, {"sshpass", "-p", false},
    {"login", "-p", false}, {"mongosh", "-p", false}, {"redis-cli", "-a", false}, {"sqlcmd", "-P", false},
};
// clang-format on

constexpr size_t kShortestToken = std::ranges::min(kTokenShapes, {}, &TokenShape::shortest).shortest;

bool is_word_char(char c) {
  return is_name_char(c) || c == '-';
}

bool is_secret_name(std::string_view name) {
  constexpr size_t kLongest = 20;
  if (name.size() < 4) return false;
  char buffer[kLongest];
  size_t length = 0;
  for (const char c : name.substr(name.size() - std::min(name.size(), kLongest))) {
    if (c != '_' && c != '-') buffer[length++] = to_lower(c);
  }
  const std::string_view letters(buffer, length);
  return name.ends_with("_PASS") || name.ends_with("_PAT") || name.ends_with("_KEY") ||
         std::any_of(std::begin(kSecretNames), std::end(kSecretNames),
                     [&](const char* ending) { return letters.ends_with(ending); });
}

class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  std::vector<Secret> scan() {
    std::vector<Secret> found;
    for (size_t at = 0; at < text_.size();) {
      const size_t end = skip(at, is_word_char);
      if (end == at && contains(";|&", text_[at])) program_ = nullptr;
      const std::optional<Secret> secret = end > at ? examine(at, end) : std::nullopt;
      if (secret) found.push_back(*secret);
      at = std::max<size_t>({at + 1, end, secret ? secret->span.end : 0});
    }
    return found;
  }

 private:
  char peek(size_t at) const { return at < text_.size() ? text_[at] : '\0'; }
  bool has(size_t at, std::string_view part) const { return text_.substr(at).starts_with(part); }

  template <class Predicate>
  size_t skip(size_t at, Predicate belongs) const {
    while (at < text_.size() && belongs(text_[at])) ++at;
    return at;
  }
  size_t skip_any(size_t at, std::string_view set) const {
    return skip(at, [&](char c) { return contains(set, c); });
  }

  static Secret secret(size_t begin, size_t end, std::string_view kind, bool by_shape = false) {
    return {{static_cast<uint32_t>(begin), static_cast<uint32_t>(end)}, kind, by_shape};
  }

  /// The secret that the word is, or that it announces.
  std::optional<Secret> examine(size_t begin, size_t end) {
    const std::string_view word = text_.substr(begin, end - begin);
    if (auto found = token(begin, word)) return found;
    if (word == "-----BEGIN") return private_key(end);
    if (has(end, "://")) return url_password(end + 3);
    if (word == "Bearer" && peek(end) == ' ') return value(end + 1, "bearer token", 8);
    if (is_one_of(word, {"-u", "--user"})) return user_password(skip_any(end, " ='\""));
    if (program_ != nullptr && word.starts_with(program_->option)) {
      return value(program_->attached ? begin + 2 : skip_any(begin + 2, " "), "password");
    }
    for (const PasswordOption& entry : kPasswordOptions) {
      if (word[0] == entry.program[0] && word == entry.program) program_ = &entry;
    }
    const std::optional<size_t> value_begin = after_name(word, end);
    return value_begin && is_secret_name(word) ? named_value(*value_begin) : std::nullopt;
  }

  std::optional<Secret> token(size_t begin, std::string_view word) const {
    if (word.size() < kShortestToken && peek(begin + word.size()) != '.') return std::nullopt;
    for (const TokenShape& shape : kTokenShapes) {
      if (word[0] != shape.prefix[0] || !has(begin, shape.prefix)) continue;
      const bool dotted = contains(shape.prefix, '.') || word.starts_with("eyJ");
      const size_t end = skip(begin, [&](char c) { return is_word_char(c) || (dotted && c == '.'); });
      const std::string_view body =
          text_.substr(begin, end - begin).substr(std::string_view(shape.prefix).size());
      const bool looks_random =
          std::any_of(body.begin(), body.end(), [](char c) { return is_digit(c) || is_upper(c); });
      if (end - begin >= shape.shortest && (looks_random || end - begin > 64))
        return secret(begin, end, shape.kind, true);
    }
    return std::nullopt;
  }

  std::optional<Secret> private_key(size_t at) const {
    constexpr std::string_view kLabel = "PRIVATE KEY";
    const size_t label = text_.substr(at, 32).find(kLabel);
    if (label == text_.npos) return std::nullopt;
    const size_t begin = skip_any(at + label + kLabel.size(), " BLOCK");
    const size_t body = skip_any(begin, "-");
    size_t end = body;
    while (end < text_.size() && !contains("\"'", text_[end]) && !has(end, "-----END")) ++end;
    return end - body < 16 ? std::nullopt : std::optional(secret(body, end, "private key", true));
  }

  std::optional<Secret> url_password(size_t at) const {
    const std::string_view authority =
        text_.substr(at, skip(at, [](char c) { return !contains("/ \t\n\"'", c); }) - at);
    const size_t colon = authority.find(':');
    const size_t end = authority.rfind('@');
    if (end == authority.npos || colon >= end - 1 || colon > end || authority[colon + 1] == '$')
      return std::nullopt;
    return secret(at + colon + 1, at + end, "password in a URL", true);
  }

  /// `-u name:password`, but not the `-u 1000:1000` of a container.
  std::optional<Secret> user_password(size_t at) const {
    constexpr size_t kLongestUser = 256;
    const size_t colon = skip(at, [left = kLongestUser](char c) mutable {
      return left-- > 0 && (is_word_char(c) || contains("@.${}", c));
    });
    if (peek(colon) != ':' || has(colon, "://") || is_number(text_.substr(at, colon - at)))
      return std::nullopt;
    return value(colon + 1, "password");
  }

  /// Where the value begins in `NAME=value`, `"name": "value"`, `--name value` and SQL's `PASSWORD 'value'`.
  std::optional<size_t> after_name(std::string_view name, size_t at) const {
    const size_t closed = skip(at, [](char c) { return c == '\\' || c == '"' || c == '\'' || c == ']'; });
    const size_t sign = skip(closed, [](char c) { return c == ' '; });
    if (peek(sign) == '=' || peek(sign) == ':') {
      if (contains("=:", peek(sign + 1))) return std::nullopt;
      return peek(sign) == '=' && sign == at ? sign + 1 : skip_any(sign + 1, " ");
    }
    const bool takes_value = name.starts_with('-') || (name == "PASSWORD" && peek(sign) == '\'');
    return takes_value && peek(at) == ' ' && peek(sign) != '-' ? std::optional(sign) : std::nullopt;
  }

  /// The value, which in a header may follow a scheme such as `Bearer`.
  std::optional<Secret> named_value(size_t at) const {
    const size_t scheme = skip_any(at, "\\\"'");
    const size_t scheme_end = skip(scheme, is_letter);
    if (peek(scheme_end) == ' ' && is_one_of(to_lower(text_.substr(scheme, scheme_end - scheme)),
                                             {"bearer", "basic", "token", "bot", "apikey"})) {
      at = scheme_end + 1;
    }
    return value(at, "password or token");
  }

  /// The quoted or bare value at `at`, unless it only refers to a secret or stands in for one.
  std::optional<Secret> value(size_t at, std::string_view kind, size_t shortest = 3) const {
    if (has(at, "\\\"")) ++at;
    const char quote = contains("\"'", peek(at)) ? text_[at++] : '\0';
    if (is_space(peek(at)) || contains("`<{[(*", peek(at)) || (peek(at) == '$' && quote != '\''))
      return std::nullopt;
    size_t end = at;
    while (end < text_.size() && text_[end] != '\n' &&
           (quote != '\0' ? text_[end] != quote : !contains(" \t\r\"';&|)", text_[end]))) {
      ++end;
    }
    while (end > at && (text_[end - 1] == '\\' || (quote == '\0' && contains(",*:", text_[end - 1])))) --end;
    const std::string_view content = text_.substr(at, end - at);
    if (content.size() < shortest || is_one_of(content, {"true", "false", "null", "None"}))
      return std::nullopt;
    const size_t word_end = skip(at, is_word_char);
    const std::optional<Secret> shaped =
        word_end > at ? token(at, text_.substr(at, word_end - at)) : std::nullopt;
    return secret(at, end, shaped ? shaped->kind : kind, shaped.has_value());
  }

  std::string_view text_;
  const PasswordOption* program_ = nullptr;  ///< Named earlier in this command.
};

/// The size of the longest of the sorted words that the text starts with; 0 if there is none.
size_t longest_prefix(std::string_view text, const std::vector<std::string_view>& words) {
  for (auto next = words.end(); (next = std::upper_bound(words.begin(), next, text)) != words.begin();) {
    const std::string_view nearest = *--next;
    if (text.starts_with(nearest)) return nearest.size();
    text = text.substr(0, std::ranges::mismatch(text, nearest).in1 - text.begin());
  }
  return 0;
}

}  // namespace

std::vector<Secret> find_secrets(std::string_view text) {
  return Scanner(text).scan();
}

std::string mask_secrets(std::string_view text) {
  std::string masked;
  size_t from = 0;
  for (const Secret& secret : find_secrets(text)) {
    masked.append(text.substr(from, secret.span.begin - from)).append(kMask);
    from = secret.span.end;
  }
  return masked.append(text.substr(from));
}

Masker::Masker(std::string_view source) {
  for (const Secret& secret : find_secrets(source)) {
    secrets_.push_back(source.substr(secret.span.begin, secret.span.end - secret.span.begin));
  }
  std::erase_if(secrets_, [](std::string_view secret) { return contains(kMask, secret); });
  std::sort(secrets_.begin(), secrets_.end());
}

std::string Masker::operator()(std::string_view text) const {
  std::string by_itself = mask_secrets(text);
  if (secrets_.empty()) return by_itself;
  std::string masked;
  for (std::string_view rest = by_itself; !rest.empty();) {
    const size_t size = longest_prefix(rest, secrets_);
    masked += size == 0 ? rest.substr(0, 1) : kMask;
    rest.remove_prefix(std::max<size_t>(size, 1));
  }
  return masked;
}

}  // namespace ambit
