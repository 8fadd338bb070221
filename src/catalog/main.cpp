// Usage: compile_catalog OUTPUT.cpp FILE.yaml...
// Compiles the built-in catalogue into a source file, at build time.

#include <fstream>
#include <vector>

#include "base/files.hpp"
#include "base/path.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "catalog/compile.hpp"

namespace {

std::string as_source(std::string_view table) {
  std::string source = "#include \"catalog/tables.hpp\"\nalignas(8) static const char kTable[] = \"";
  for (const unsigned char byte : table) {
    const auto digit = [&](int shift) { return static_cast<char>('0' + (byte >> shift & 7)); };
    source += {'\\', digit(6), digit(3), digit(0)};
  }
  return source +
         "\";\nconst ambit::catalog::Catalog& ambit::catalog::builtin() {\n"
         "  return *reinterpret_cast<const Catalog*>(kTable);\n}\n";
}

}  // namespace

int main(int argc, char** argv) {
  using namespace ambit;
  try {
    std::vector<yaml::Document> programs;
    std::vector<yaml::Document> lists;
    for (const std::string file : std::span(argv + 2, argv + argc)) {
      const bool is_list = path::name(path::parent(file)) == "lists";
      (is_list ? lists : programs).push_back(yaml::parse(file, read_file(file, 8 * kMebibyte).value()));
    }
    std::vector<catalog::Source> sources;
    sources.reserve(programs.size());
    for (const yaml::Document& document : programs) sources.push_back({&document, &document.root});

    const std::string source = as_source(catalog::compile(sources, lists));
    if (!(std::ofstream(argv[1]) << source << std::flush)) throw system_error("write", argv[1]);
  } catch (const std::exception& error) {
    print_error(concat(error.what(), "\n"));
    return 1;
  }
}
