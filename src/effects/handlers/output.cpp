#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/actions/files.hpp"
#include "effects/handlers/handlers.hpp"
#include "effects/programs/conditions.hpp"

namespace ambit::effects::handlers {
namespace {

/// The traits that still hold when a value is printed and read back.
constexpr Traits kKept = kOrigins | kOwnJob | kGenerated | kTempSweep | kNarrowed | kSomeLines | kMayBeRooted;

void print(Process& process, Value text) {
  if (text.has(kCredential)) expose_credential(process.session);
  text.traits &= kKept;
  process.outcome = {std::move(text), Status::succeeded};
}

/// A glob that matched nothing is printed as holes, since the reader will not expand it again.
std::string text_of(const Value& word) {
  return word.has(kUnmatchedGlob) ? glob_to_holes(word.text) : word.text;
}

/// Applies a format once, using up arguments. Returns false if the result cannot be told.
bool apply_format(std::string_view format, std::span<const Value>& arguments, Value& out) {
  while (contains(format, '%')) {
    out.text += take_until(format, '%');
    const size_t end = format.find_first_not_of("-+ #0123456789.");
    if (end == format.npos) return false;
    const char conversion = format[end];
    const bool plain = end == 0;
    format.remove_prefix(end + 1);
    if (conversion == '%') {
      out.text += '%';
      continue;
    }
    const Value argument = arguments.empty() ? Value{} : arguments[0];
    arguments = arguments.subspan(arguments.empty() ? 0 : 1);
    if (conversion == 's' && plain) {
      out.text += text_of(argument);
    } else if (contains("diuxf", conversion)) {
      out.text += plain && is_number(argument.text) && conversion == 'd' ? argument.text : any_name();
    } else {
      return false;
    }
  }
  out.text += format;
  return true;
}

void print_each(Process& process, std::string (*change)(Process&, const Value&)) {
  Value lines;
  for (const Value& operand : process.operand_values())
    lines.append(operand.with(change(process, operand) + "\n"));
  lines.traits &= kKept & ~kFiltered;
  process.outcome = {std::move(lines), Status::succeeded};
}

}  // namespace

void succeed(Process& process) {
  process.outcome = {{}, Status::succeeded};
}

void echo(Process& process) {
  std::span<const Value> words = process.words.subspan(1);
  std::string letters;
  for (; !words.empty() && words[0].text.size() > 1 && words[0].text[0] == '-'; words = words.subspan(1)) {
    if (words[0].text.find_first_not_of("neE", 1) != std::string::npos) break;
    letters += words[0].text;
  }
  Value text;
  for (const Value& word : words)
    text.append(word.with(concat(&word == words.data() ? "" : " ", text_of(word))));
  // zsh and dash decode escapes without being asked, so both readings are printed.
  if (contains(text.text, '\\')) {
    const std::string decoded = shell::decode_escapes(text.text);
    text.text = contains(letters, 'e') ? decoded
                : decoded == text.text ? text.text
                                       : concat(text.text, "\n", decoded);
    text.traits |= contains(letters, 'e') ? 0 : kSomeLines;
  }
  if (!contains(letters, 'n')) text.text += '\n';
  print(process, std::move(text));
}

void printf(Process& process) {
  std::span<const Value> arguments =
      process.words.subspan(process.words.size() > 1 && process.words[1].text == "--" ? 2 : 1);
  if (arguments.empty()) return;
  Value text;
  for (const Value& argument : arguments) text.traits |= argument.traits;
  // Names that are separated by NUL are read back as lines are.
  const std::string format = shell::decode_escapes(replace_all(arguments[0].text, "%s\\0", "%s\\n"));
  arguments = arguments.subspan(1);
  bool known = !contains(format, kAnyText);
  for (size_t left = arguments.size() + 1;
       known && arguments.size() < left && (left > 1 || text.text.empty());) {
    left = arguments.size();
    known = apply_format(format, arguments, text) && process.session.spend(format.size() / 64);
    if (arguments.empty()) break;
  }
  print(process, known ? text : Value::unknown(text.traits));
}

void pwd(Process& process) {
  const std::optional<Place> place =
      process.invocation.has("-P") ? resolve(process, {"."}) : Place{process.cwd};
  print(process, {concat(place ? place->path : any_text(), "\n")});
}

void jobs(Process& process) {
  if (process.invocation.has("-p")) print(process, {any_name() + "\n", kGenerated | kOwnJob});
}

void test(Process& process) {
  const bool bracketed = process.words[0].text == "[" && process.words.size() > 1;
  process.outcome =
      test_condition(process, process.words.subspan(1, process.words.size() - (bracketed ? 2 : 1)));
}

void cat(Process& process) {
  Value text;
  for (const Value& operand : process.operand_values()) {
    if (operand.text == "/dev/null") continue;
    const std::optional<Place> place = operand.text == "-" || process.session.disk.changes().empty()
                                           ? std::nullopt
                                           : resolve(process, operand);
    const Disk::Change* change = place ? process.session.disk.find_change(place->path) : nullptr;
    text.append(operand.text == "-"         ? process.input
                : change && change->certain ? change->content
                                            : Value::unknown(kWholeFile));
  }
  if (text.has(kCredential)) expose_credential(process.session);
  // Any option changes the lines.
  const bool has_options = process.words.size() > 1 + process.invocation.operands.size();
  process.outcome.output = has_options || !process.session.spend(text.text.size() / 64)
                               ? Value::unknown(text.traits & kOrigins)
                               : text;
}

void ls(Process& process) {
  if (process.invocation.has("-l -o -g -n -R -s -i -F -m")) return;
  Value names{"", static_cast<Traits>(kSomeLines | (process.invocation.has("-a -A") ? 0 : kNotHidden))};
  for (const Value& operand : process.operand_values()) {
    const bool itself = process.invocation.has("-d") || operand.has(kUnmatchedGlob) ||
                        type_at(process, operand) == FileType::file;
    names.append({concat(itself ? text_of(operand) : any_name(), "\n"),
                  static_cast<Traits>(operand.traits & kTempSweep)});
  }
  process.outcome.output = std::move(names);
}

void basename(Process& process) {
  const std::vector<Value> operands = process.operand_values();
  if (operands.empty() || operands.size() > 2 || !process.invocation.options.empty()) return;
  std::string name(path::name(text_of(operands[0])));
  if (operands.size() == 2 && name.ends_with(operands[1].text))
    name.resize(name.size() - operands[1].text.size());
  if (contains(name, kAnyText) || contains(name, kAnyFolders) || !operands.back().is_exact())
    name = any_name();
  process.outcome = {{name + "\n", static_cast<Traits>(operands[0].traits & kKept & ~kFiltered)},
                     Status::succeeded};
}

void dirname(Process& process) {
  print_each(process, [](Process&, const Value& operand) {
    std::string text = text_of(operand);
    while (text.size() > 1 && text.ends_with('/')) text.pop_back();
    return contains(text, kAnyText) ? any_text() : std::string(path::parent(text));
  });
}

void realpath(Process& process) {
  const bool resolves = path::name(process.words[0].text) == "realpath" || process.invocation.has("-f -e -m");
  if (!resolves || process.invocation.has("--relative-to --relative-base")) return;
  print_each(process, [](Process& self, const Value& operand) {
    return resolve(self, operand).value_or(Place{any_text()}).path;
  });
}

}  // namespace ambit::effects::handlers
