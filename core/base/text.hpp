#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sconce {

std::string_view trimmed(std::string_view text);
/// Only ASCII letters change, so UTF-8 stays whole and the locale plays no part.
std::string lowercase(std::string_view text);
/// With its first letter in upper case, if that is ASCII.
std::string capitalised(std::string_view text);
/// Trimmed parts, empty ones included.
std::vector<std::string_view> split(std::string_view text, char separator);
/// "1 light", "2 lights".
std::string counted(std::int64_t count, std::string_view noun);
/// "a light", "an actor".
std::string with_article(std::string_view noun);

/// Users' text in quotes for a message, cut short if it is long.
std::string quote(std::string_view text);

/// The whole of `text` as a decimal number, with optional spaces and sign.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  Number value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return value;
}

}  // namespace sconce
