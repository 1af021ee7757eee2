#pragma once

#include <stdexcept>
#include <string>

namespace sconce {

/// Bad input or a failed read or write. `what()` is "file: place: cause", less the parts that are empty.
class Error : public std::runtime_error {
 public:
  Error(std::string file, std::string place, std::string cause)
      : std::runtime_error((file.empty() ? "" : file + ": ") + (place.empty() ? "" : place + ": ") + cause),
        file(std::move(file)),
        place(std::move(place)),
        cause(std::move(cause)) {}
  Error(std::string place, std::string cause) : Error("", std::move(place), std::move(cause)) {}
  explicit Error(std::string cause) : Error("", "", std::move(cause)) {}

  std::string file;
  std::string place;
  std::string cause;
};

/// Runs `work`, naming `file` in any Error that names none yet. Readers see only bytes.
template <class Work>
auto in_file(const std::string& file, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    if (!error.file.empty()) throw;
    throw Error(file, error.place, error.cause);
  }
}

}  // namespace sconce
