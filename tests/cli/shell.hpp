#pragma once

#include <fmt/format.h>
#include <sys/wait.h>

#include "tests/support/testing.hpp"

namespace sconce::test {

struct ShellTest : WorkshopTest {
  /// Runs a shell line in the folder, with no display.
  int shell(const std::string& line) {
    const int status =
        std::system(fmt::format("cd '{}' && unset DISPLAY && ({}) >out.txt 2>err.txt", to_text(folder), line).c_str());
    out = read_file(folder / "out.txt");
    err = read_file(folder / "err.txt");
    return WEXITSTATUS(status);
  }
  int sconce(const std::string& arguments) { return shell("'" SCONCE_COMMAND "' " + arguments); }

  std::string out;
  std::string err;
};

}  // namespace sconce::test
