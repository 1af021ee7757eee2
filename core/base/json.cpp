#include "core/base/json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"

namespace sconce {
namespace {

/// A first pass that builds nothing, so that a hostile file is refused before it takes memory or stack.
class Inspector final : public nlohmann::json_sax<ParsedJson> {
 public:
  explicit Inspector(std::string_view text) : text_(text) {}

  bool null() override { return value(); }
  bool boolean(bool /*value*/) override { return value(); }
  bool number_integer(number_integer_t /*value*/) override { return value(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return value(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return value(); }
  bool string(string_t& /*value*/) override { return value(); }
  bool binary(binary_t& /*value*/) override { return value(); }
  bool start_object(std::size_t /*size*/) override { return open(false); }
  bool start_array(std::size_t /*size*/) override { return open(true); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    levels_.back().key = name;
    if (!levels_.back().keys.insert(name).second) throw Error(path(), "this key appears twice; keep one");
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/, const ParsedJson::exception& error) override {
    const std::string_view before = text_.substr(0, position == 0 ? 0 : position - 1);
    const std::string place = fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                                          before.size() - (before.rfind('\n') + 1) + 1);
    if (position > text_.size())
      throw Error(place, "the JSON ends too soon; the file is cut short, so restore a whole copy");
    std::string_view detail = error.what();
    if (const std::size_t dash = detail.find(" - "); dash != std::string_view::npos) detail.remove_prefix(dash + 3);
    throw Error(place, fmt::format("this is not valid JSON ({})", detail.substr(0, detail.find("; last read"))));
  }

 private:
  struct Level {
    bool is_array = false;
    int count = 0;
    std::string key;
    std::set<std::string> keys;
  };

  bool value() {
    if (!levels_.empty()) ++levels_.back().count;
    return true;
  }
  bool open(bool is_array) {
    value();
    if (std::ssize(levels_) >= limits::nesting)
      throw Error(path(), fmt::format("values nest more than {} deep", limits::nesting));
    levels_.push_back({.is_array = is_array});
    return true;
  }
  bool close() {
    levels_.pop_back();
    return true;
  }
  std::string path() const {
    std::string result = "$";
    for (const Level& level : levels_)
      result += level.is_array ? fmt::format("[{}]", level.count - 1) : "." + level.key;
    return result;
  }

  std::string_view text_;
  std::vector<Level> levels_;
};

std::string compact(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

bool fits_one_line(const Json& array) {
  const auto is_short = [](const Json& item) {
    const bool is_color = item.is_string() && item.get_ref<const std::string&>().starts_with('#');
    return item.is_number() || is_color || (item.is_array() && item.size() == 2 && item[0].is_number());
  };
  return array.is_array() && std::all_of(array.begin(), array.end(), is_short);
}

void print(const Json& value, std::size_t indent, std::string& out) {
  if (!value.is_structured() || value.empty()) {
    out += compact(value);
    return;
  }
  const bool one_line = fits_one_line(value);
  out += value.is_array() ? '[' : '{';
  for (auto item = value.begin(); item != value.end(); ++item) {
    if (item != value.begin()) out += one_line ? ", " : ",";
    if (!one_line) out.append("\n").append(indent + 2, ' ');
    if (value.is_object()) out.append(json_string(item.key())).append(": ");
    print(*item, indent + 2, out);
  }
  if (!one_line) out.append("\n").append(indent, ' ');
  out += value.is_array() ? ']' : '}';
}

}  // namespace

ParsedJson parse_json(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    throw Error("line 1", "the text is UTF-16; save it as UTF-8");
  Inspector inspector(text);
  ParsedJson::sax_parse(text, &inspector);
  return ParsedJson::parse(text);
}

std::string print_json(const Json& value) {
  std::string out;
  print(value, 0, out);
  return out + "\n";
}

std::string json_string(std::string_view text) { return compact(Json(text)); }

}  // namespace sconce
