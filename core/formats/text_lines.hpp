#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "core/base/text.hpp"

namespace sconce {

inline std::string_view without_bom(std::string_view text) {
  return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

/// Takes lines from the front of a text file, whichever way they end.
class TextLines {
 public:
  explicit TextLines(std::string_view text) : rest_(text) {}

  /// Trimmed. Blank lines are passed over, so it is empty only at the end.
  std::string_view next() {
    std::string_view line;
    for (; line.empty() && !rest_.empty(); ++number_) {
      const std::size_t end =
          std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; }) - rest_.begin();
      if (end > 0) line = trimmed(rest_.substr(0, end));
      rest_.remove_prefix(std::min(rest_.size(), end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1)));
    }
    return line;
  }

  /// Of the latest line, from 1.
  int number() const { return number_; }
  std::string place() const { return "line " + std::to_string(number_); }

 private:
  std::string_view rest_;
  int number_ = 0;
};

}  // namespace sconce
