#pragma once

#include <stdexcept>

namespace sconce {

/// The request is wrong, where an Error means that a file is.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace sconce
