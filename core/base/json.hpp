#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

namespace sconce {

/// What Sconce writes: keys stay in the order given.
using Json = nlohmann::ordered_json;
/// What Sconce reads: keys are sorted, so that a huge object costs no more than its size.
using ParsedJson = nlohmann::json;

/// Throws an Error with the line and column. Repeated keys and deep nesting are errors too.
ParsedJson parse_json(std::string_view text);
/// Indented, with arrays of numbers kept on one line and a newline at the end.
std::string print_json(const Json& value);
/// `text` as a JSON string.
std::string json_string(std::string_view text);
/// Only such text can be written as JSON unchanged.
bool is_utf8(std::string_view text);

}  // namespace sconce
