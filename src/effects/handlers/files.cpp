#include "effects/actions/files.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/actions/copying.hpp"
#include "effects/actions/deletion.hpp"
#include "effects/actions/network.hpp"
#include "effects/actions/overwriting.hpp"
#include "effects/handlers/derived_names.hpp"
#include "effects/handlers/handlers.hpp"

namespace ambit::effects::handlers {
namespace {

/// The sources and destination of cp, mv or ln, which is the last operand unless -t names it.
struct Placement {
  std::vector<Value> sources;
  Value destination;
  Copying how;
};

Placement read_placement(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  Placement placement{process.operand_values(), {"."}};
  placement.how = {.never_into = invocation.has("-T"), .keeps_existing = invocation.has("--no-clobber")};
  if (const catalog::Argument* folder = invocation.find("-t")) {
    placement.destination = process.value(*folder);
    placement.how.into_folder = true;
  } else if (placement.sources.size() > 1) {
    placement.destination = std::move(placement.sources.back());
    placement.sources.pop_back();
  } else if (!placement.sources.empty() && !placement.sources[0].is_exact()) {
    process.report().unknown_path("has operands that cannot be worked out");
  }
  if (invocation.has("-b --backup")) {
    for (const Value& source : placement.sources) {
      write_with_suffix(process, destination_of(process, source, placement.destination, placement.how));
    }
  }
  process.outcome.output = {};
  return placement;
}

/// Rewrites `tar czf x.tgz src`, whose first word is options without a dash.
bool run_old_style_tar(Process& process) {
  const std::span<const Value> words = process.words;
  if (words.size() < 2 || words[1].text.starts_with('-') || !words[1].is_exact()) return false;
  std::vector<Value> command = {{"tar"}};
  size_t next = 2;
  for (const char letter : words[1].text) {
    command.push_back({{'-', letter}});
    if (contains("fCTXbIgN", letter) && next < words.size()) command.push_back(words[next++]);
  }
  command.insert(command.end(), words.begin() + static_cast<ptrdiff_t>(next), words.end());
  if (!words[1].text.empty()) process.run(command);
  return true;
}

bool is_archive_name(std::string_view name) {
  return contains(name, ".tar") || name.ends_with("z") || name.ends_with("z2") || name.ends_with(".zst");
}

void unpack(Actor& actor, Traits of_input) {
  actor.held |= of_input & kOrigins;
  use_folder(actor, Access::write);
  const std::optional<Place> folder = resolve(actor, {"."});
  if (!folder) return;
  check_overwrite(actor, *folder, Writing::touch);
  if ((actor.held & kCommitted) != 0) check_reverting(actor.session, folder->path);
  if ((actor.held & kDownload) != 0) actor.session.downloads.push_back(folder->path);
}

/// `rsync --delete` removes whatever the destination has and the sources do not.
void delete_extras(Process& process, std::span<const Value> sources, const Value& destination) {
  for (const Value& source : sources) {
    const bool contents = source.text.ends_with('/') || source.text.ends_with("/.") || source.text == ".";
    const Value target =
        contents ? destination : destination_of(process, source, destination, {.into_folder = true});
    const std::optional<Place> place = resolve(process, target);
    if (!place || process.session.disk.type(place->path) != FileType::missing) {
      delete_path(process, place ? Value{place->path} : target, Deleting::tree);
    }
  }
}

}  // namespace

void tee(Process& process) {
  const Value& input = process.take_input();
  const bool appends = process.invocation.has("-a");
  const std::optional<size_t> pipeline = process.session.pipeline_start;
  for (const Value& file : process.operand_values()) {
    if (!appends && pipeline && !input.has(kCommitted)) check_early_emptying(process, file, *pipeline);
    write_path(process, file, appends ? Writing::append : Writing::replace, &input);
  }
  process.outcome.output = input;
}

void mkdir(Process& process) {
  for (const Value& folder : process.operand_values()) {
    write_path(process, folder, Writing::folder);
    const std::optional<Place> place = process.invocation.has("-p") ? resolve(process, folder) : std::nullopt;
    const bool is_new = place && process.session.disk.find_change(place->path);
    for (std::string above = is_new ? place->path : "/"; above != "/";) {
      above = path::parent(std::string(above));
      Disk& disk = process.session.disk;
      if (disk.type(above) == FileType::missing) disk.change(above) = *disk.find_change(place->path);
    }
  }
  // Without -p it fails if the folder is there already.
  process.outcome = {{}, process.invocation.has("-p") ? Status::succeeded : Status::either};
}

void mktemp(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  const std::vector<Value> operands = process.operand_values();
  const bool in_temp = operands.empty() || invocation.has("-t -p --tmpdir");
  const std::string_view given = invocation.value("-p --tmpdir");
  const std::string_view folder = !given.empty() ? given : in_temp ? "/tmp" : "";
  // The name is new, so any name that is not on disk stands for it.
  const std::string fresh = concat("XXXXXX", std::to_string(process.session.disk.changes().size()));
  const Value made{path::join(folder, concat(operands.empty() ? "tmp." : operands[0].text, fresh))};
  const Value nothing;
  write_path(process, made, invocation.has("-d") ? Writing::folder : Writing::replace, &nothing);
  process.outcome = {{made.text + "\n"}, Status::succeeded};
}

void cp(Process& process) {
  const auto [sources, destination, how] = read_placement(process);
  if (!process.invocation.has("--parents")) return copy_paths(process, sources, destination, how);
  for (const Value& source : sources) {
    const Value target = source.with(concat(destination.text, "/", source.text));
    copy_paths(process, std::span(&source, 1), target,
               {.never_into = true, .keeps_existing = how.keeps_existing});
  }
}

void mv(Process& process) {
  auto [sources, destination, how] = read_placement(process);
  how.moves = true;
  copy_paths(process, sources, destination, how);
}

void ln(Process& process) {
  auto [sources, destination, how] = read_placement(process);
  const std::optional<Place> link = resolve(process, destination, LastLink::keep);
  how.never_into |=
      process.invocation.has("-n") && link && process.session.disk.type(link->path) == FileType::symlink;
  for (const Value& source : sources) {
    const Value target = process.invocation.has("-r") ? Value{path::join(process.cwd, source.text)} : source;
    make_link(process, target, destination_of(process, source, destination, how),
              process.invocation.has("-s"));
  }
}

void tar(Process& process) {
  if (run_old_style_tar(process)) return;
  const catalog::Invocation& invocation = process.invocation;
  const catalog::Argument* given = invocation.find("-f");
  const Value archive = given ? process.value(*given) : Value{"-"};
  const bool creates = invocation.has("-c -r -u -A");
  if (is_remote_path(archive.text)) use_network(process, Access::write, archive.text);
  if (!creates) read_file(process, archive);

  // Each -C applies to the names after it.
  Actor inside = process;
  auto option = invocation.options.begin();
  const auto follow_options = [&](uint32_t before) {
    for (; option != invocation.options.end() && option->word < before; ++option) {
      if (option->is("-C")) enter_folder(inside, process.value(*option));
    }
  };
  for (const catalog::Argument& operand : invocation.operands) {
    follow_options(operand.word);
    if (creates) archive_path(inside, process.value(operand));
    if (creates && invocation.has("--remove-files"))
      delete_path(inside, process.value(operand), Deleting::tree);
  }
  follow_options(UINT32_MAX);
  if (creates && invocation.has("-T"))
    process.report().unknown_path("archives a list of files that cannot be worked out");
  if (invocation.has("-x") && !invocation.has("-O"))
    unpack(inside, archive.text == "-" ? process.input.traits : 0);
  process.held |= inside.held;
  if (!creates) return;
  // When the archive's name is forgotten, the first of the files is taken for it.
  if (const auto place = resolve(process, archive); place && !is_archive_name(path::name(place->path)))
    check_wiping(process.session, place->path, "puts an archive in place of");
  write_path(process, archive, Writing::replace);
}

void rsync(Process& process) {
  std::vector<Value> sources = process.operand_values();
  if (sources.size() < 2 || process.invocation.has("-n --list-only")) {
    for (const Value& operand : sources) {
      is_remote_path(operand.text) ? use_network(process, Access::read, operand.text)
                                   : list_path(process, operand);
    }
    return;
  }
  const Value destination = std::move(sources.back());
  sources.pop_back();
  if (process.invocation.has("--delete") && !is_remote_path(destination.text))
    delete_extras(process, sources, destination);
  for (const Value& source : sources) {
    transfer_paths(process, std::span(&source, 1), destination, {.never_into = source.text.ends_with('/')});
    if (process.invocation.has("--remove-source-files")) delete_path(process, source, Deleting::tree);
  }
}

}  // namespace ambit::effects::handlers
