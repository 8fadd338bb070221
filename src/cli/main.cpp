#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"

int main(int argc, char** argv) {
  using namespace ambit;
  try {
    return cli::run_command_line(argc, argv);
  } catch (const Error& error) {
    print_error(concat("ambit: ", error.what(), "\n"));
    return static_cast<int>(error.fault());
  } catch (const std::exception& error) {
    print_error(concat("ambit: internal error: ", error.what(), "\n"));
    return static_cast<int>(Fault::internal);
  }
}
