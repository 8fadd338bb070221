#include <algorithm>

#include "base/home.hpp"
#include "base/path.hpp"
#include "base/shorten.hpp"
#include "base/text.hpp"
#include "policy/edit.hpp"
#include "replay/output.hpp"

namespace ambit::replay {
namespace {

using policy::Verdict;

constexpr size_t kBarWidth = 30;
constexpr size_t kNumberWidth = 9;
constexpr size_t kLongestLine = 100;
constexpr size_t kLongestName = 32;
constexpr size_t kMostShown = 10;
constexpr size_t kMostFlipsShown = 50;

// In the order of `Verdict`.
constexpr std::string_view kMeanings[] = {"would run unasked", "left to the agent", "would be asked about",
                                          "would be refused"};

size_t characters_in(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; });
}

std::string spaces_to_fill(std::string_view text, size_t width) {
  return pad_right("", width - std::min(width, characters_in(text)));
}

std::string left(std::string_view text, size_t width) {
  return concat(text, spaces_to_fill(text, width));
}

std::string right(std::string_view text, size_t width = kNumberWidth) {
  return concat(spaces_to_fill(text, width), text);
}

/// Never 0% of something, nor 100% of less than all.
std::string percent(size_t part, size_t whole) {
  const size_t rounded = (part * 100 + whole / 2) / whole;
  if (rounded == 0 && part > 0) return "<1%";
  return rounded == 100 && part < whole ? ">99%" : concat(std::to_string(rounded), "%");
}

std::string one_line(std::string_view text) {
  return shortened(printable(text), kLongestLine);
}

class TextReport {
 public:
  TextReport(const Report& report, const Painter& paint) : report_(report), paint_(paint) {}

  std::string write() {
    heading();
    if (report_.total.calls > 0) {
      if (!report_.against.empty()) flips();
      if (report_.suggestions) suggestions(*report_.suggestions);
      if (report_.against.empty() && !report_.suggestions) overview();
    }
    notes();
    return std::move(text_);
  }

 private:
  template <class... Pieces>
  void line(const Pieces&... pieces) {
    text_ += concat(pieces..., "\n");
  }
  void title(std::string_view text) { line("\n", paint_(Style::bold, text)); }
  void more(size_t shown, size_t all, std::string_view noun) {
    if (all > shown)
      line("  … and ", counted(all - shown, concat("more ", noun)), "; --html and --json list them.");
  }

  std::string painted(Verdict verdict, size_t width = 0) const {
    return paint_(style_of(verdict), left(name_of(verdict), width));
  }

  std::string bar(size_t part, size_t whole, Style style) const {
    constexpr std::string_view kEighths[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    const size_t eighths = part == 0 ? 0 : std::max<size_t>(1, part * kBarWidth * 8 / whole);
    std::string text;
    for (size_t i = 0; i < eighths / 8; ++i) text += "█";
    return paint_(style, left(concat(text, kEighths[eighths % 8]), kBarWidth));
  }

  void heading() {
    std::string period;
    if (!report_.by_day.empty()) {
      const std::string first = date_of(report_.by_day.begin()->first);
      const std::string last = date_of(report_.by_day.rbegin()->first);
      period = first == last ? concat(", on ", first) : concat(", from ", first, " to ", last);
    }
    line("Judged ", counted(report_.total.calls, "call"), " in ", counted(report_.files, "file"), period,
         ".");
    if (report_.files == 0) line("Found no transcripts. Name a file or a folder: ambit replay PATH");
  }

  void overview() {
    const Tally& total = report_.total;
    line("");
    for (const Verdict verdict : kVerdicts) {
      line("  ", painted(verdict, 9), bar(total[verdict], total.calls, style_of(verdict)),
           right(grouped(total[verdict])), right(percent(total[verdict], total.calls), 6), "  ",
           kMeanings[static_cast<size_t>(verdict)]);
    }
    if (total.depend_on_files > 0)
      line("  Today's files had a say in ", counted(total.depend_on_files, "verdict"), ".");
    if (total.compared > 0) prompts(total);
    table("Agent", report_.by_agent);
    table("Project", report_.by_project);
    risky();
    causes();
  }

  void prompts(const Tally& total) {
    const size_t most = std::max(total.prompts_without, total.prompts_with);
    title("Prompts, under your present rules and each agent's default mode");
    line("  without  ", bar(total.prompts_without, most, Style::dim), right(grouped(total.prompts_without)));
    line("  with     ", bar(total.prompts_with, most, Style::green), right(grouped(total.prompts_with)));
    line("  Ambit spares ", counted(total.spared, "prompt"),
         total.spared_edits == 0 ? "" : concat(" (", grouped(total.spared_edits), " for file edits)"),
         " and adds ", grouped(total.added), ".");
  }

  /// The end of a path says the most.
  std::string name_for_table(std::string_view name) const {
    std::string shown = printable(with_tilde(name, report_.home));
    if (shown.size() <= kLongestName) return shown;
    const size_t slash = shown.find('/', shown.size() - kLongestName + 1);
    return slash == shown.npos ? shortened(path::name(shown), kLongestName - 1)
                               : concat("…", shown.substr(slash));
  }

  void table(std::string_view what, const Tallies& tallies) {
    std::vector<const Tallies::value_type*> entries = busiest(tallies);
    entries.resize(std::min(entries.size(), kMostShown));
    size_t width = what.size();
    for (const auto* entry : entries) width = std::max(width, characters_in(name_for_table(entry->first)));

    std::string head = concat(left(what, width + 2), right("calls"));
    for (const Verdict verdict : kVerdicts) head += right(name_of(verdict));
    title(concat(head, report_.total.compared > 0 ? "  prompts" : ""));
    for (const auto* entry : entries) {
      const Tally& tally = entry->second;
      std::string row = concat("  ", left(name_for_table(entry->first), width), right(grouped(tally.calls)));
      for (const Verdict verdict : kVerdicts) row += right(grouped(tally[verdict]));
      line(row, tally.compared == 0
                    ? ""
                    : concat("  ", grouped(tally.prompts_without), " → ", grouped(tally.prompts_with)));
    }
    more(entries.size(), tallies.size(), to_lower(what));
  }

  std::string origin_of(const Row& row) const {
    return paint_(Style::dim, concat(row.agent, ", ", name_for_table(row.project),
                                     row.count > 1 ? concat(", ", grouped(row.count), " times") : "",
                                     row.depends_on_files ? ", depends on today's files" : ""));
  }

  void risky() {
    title(concat("Risky calls that ran: ", grouped(report_.risky.calls())));
    const std::vector<const Row*> rows = report_.risky.sorted();
    for (const Row* row : std::span(rows).first(std::min(rows.size(), kMostShown))) {
      line("  ", painted(row->verdict, 6), one_line(row->text));
      line("        ", printable(row->reasons.at(0)));
      line("        ", origin_of(*row));
    }
    more(kMostShown, rows.size(), "call");
  }

  void causes() {
    if (report_.prompts == 0) return;
    title("Most frequent causes of prompts");
    const std::vector<const PromptCause*> causes = report_.causes.most_frequent(kMostShown);
    size_t width = 0;
    for (const PromptCause* cause : causes)
      width = std::max(width, std::min(kLongestName, characters_in(cause->subject)));
    for (const PromptCause* cause : causes) {
      line("  ", right(grouped(cause->prompts), grouped(causes[0]->prompts).size()), "  ",
           left(printable(cause->subject), width), "  ", paint_(Style::dim, one_line(cause->message)));
    }
    line("\n`ambit replay --suggest` looks for rules that remove them.");
  }

  void flips() {
    title(concat("With ", printable(report_.against), ", ", counted(report_.flips.calls(), "verdict"),
                 " would change"));
    const std::vector<const Row*> rows = report_.flips.sorted();
    // What becomes looser needs the closer look, so it comes first.
    for (const bool is_looser : {true, false}) {
      for (auto entry = report_.flip_counts.rbegin(); entry != report_.flip_counts.rend(); ++entry) {
        const auto [from, to] = entry->first;
        if ((to < from) != is_looser) continue;
        line("\n", painted(from), " → ", painted(to),
             is_looser ? " (looser): " : " (stricter): ", counted(entry->second, "call"));
        size_t count = 0;
        for (const Row* row : rows) {
          if (row->verdict == from && row->verdict_against == to && ++count <= kMostFlipsShown) flip(*row);
        }
        more(kMostFlipsShown, count, "call");
      }
    }
  }

  void flip(const Row& row) {
    line("  ", one_line(row.text), "   ", origin_of(row));
    const auto differences = [&](const std::vector<std::string>& own, const std::vector<std::string>& other,
                                 std::string_view sign) {
      for (const std::string& reason : own) {
        if (std::ranges::count(other, reason) == 0) line("    ", sign, " ", printable(reason));
      }
    };
    differences(row.reasons, row.reasons_against, "-");
    differences(row.reasons_against, row.reasons, "+");
  }

  void suggestions(const Suggestions& found) {
    const std::string remaining = counted(report_.prompts, "remaining prompt");
    if (found.rules.empty()) return title(concat("No rule to suggest for the ", remaining, "."));
    title(concat(counted(found.rules.size(), "rule"), " would remove ", grouped(found.saves), " of the ",
                 remaining));
    size_t number = 0;
    for (const Suggestion& suggestion : found.rules) {
      line("\n", right(std::to_string(++number), 2), ". ",
           paint_(Style::bold, policy::yaml_rule(suggestion.rule)));
      line("    Saves:   ", counted(suggestion.saves, "prompt"),
           suggestion.saves_with_others == 0
               ? ""
               : concat(", and ", grouped(suggestion.saves_with_others), " more with other rules here"));
      for (const std::string& example : suggestion.examples) {
        line(&example == suggestion.examples.data() ? "    As in:   " : "             ", one_line(example));
      }
      line("    Admits:  ", suggestion.admits);
    }
    line("\nHazards still ask. `--apply` adds the rules that you choose to your policy.");
    if (found.needs_sync) line("Run `ambit sync` afterwards: not every agent lets a hook skip a prompt.");
  }

  void notes() {
    const std::vector<std::string> notes = report_.notes();
    if (!notes.empty()) line("");
    for (const std::string& note : notes) line(printable(note));
  }

  const Report& report_;
  const Painter& paint_;
  std::string text_;
};

}  // namespace

std::string as_text(const Report& report, const Painter& paint) {
  return TextReport(report, paint).write();
}

}  // namespace ambit::replay
