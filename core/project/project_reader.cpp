#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/json.hpp"
#include "core/base/text.hpp"
#include "core/project/consistency.hpp"
#include "core/project/fields.hpp"
#include "core/project/grid_text.hpp"
#include "core/project/project_json.hpp"

namespace sconce {
namespace {

using fields::Range;

/// A value and where it is in the file. Its parent must outlive it.
struct Node {
  const ParsedJson& json;
  const Node* parent = nullptr;
  /// Its key or index in the parent.
  std::variant<std::string_view, std::size_t> step;

  std::string path() const {
    if (parent == nullptr) return "$";
    const auto* key = std::get_if<std::string_view>(&step);
    return parent->path() + (key != nullptr ? fmt::format(".{}", *key) : fmt::format("[{}]", std::get<1>(step)));
  }
  [[noreturn]] void fail(const std::string& cause) const { throw Error(path(), cause); }
  void expect(bool holds, std::string_view wanted) const {
    if (holds) return;
    const std::string found = json.is_structured() ? fmt::format("an {}", json.type_name())
                              : json.is_string()   ? quote(json.get_ref<const std::string&>())
                                                   : json.dump();
    fail(fmt::format("this should be {}, not {}", wanted, found));
  }
  Node at(std::size_t index) const { return {json[index], this, index}; }
  Node at(std::string_view key) const { return {*json.find(key), this, key}; }

  /// JSON Schema counts 3.0 as an integer, and some scripts write it so.
  std::optional<int> integer() const {
    if (!json.is_number()) return std::nullopt;
    const auto value = json.get<double>();
    if (value != std::floor(value) || std::abs(value) > 2e9) return std::nullopt;
    return static_cast<int>(value);
  }
};

struct Context {
  const Path& folder;
  const Vocabulary& vocabulary;
  std::int64_t grid_budget = limits::file_bytes;
  /// Filled in last, once it is known that they are all within the limit together.
  std::vector<std::pair<Grid*, GridParser>> grids;
};

/// Reads one JSON object into one struct.
class Reader {
 public:
  Reader(const Node& object, Context& context) : object_(object), context_(context) {
    object.expect(object.json.is_object(), "an object");
  }

  template <class Value, class... Rules>
  void field(const char* key, Value& value, Rules... rules) {
    known_.emplace_back(key);
    if (object_.json.contains(key)) read(object_.at(key), value, rules...);
  }
  template <class Value, class... Rules>
  void field(fields::Required required, Value& value, Rules... rules) {
    if (!object_.json.contains(required.key)) missing_ = required.key;
    field(required.key, value, rules...);
  }

  /// A misspelt key is reported before the missing one that it was meant to be.
  void finish() const {
    for (const auto& item : object_.json.items()) {
      if (std::ranges::count(known_, item.key()) > 0) continue;
      object_.at(item.key()).fail(fmt::format("unknown key; the keys here are {}", fmt::join(known_, ", ")));
    }
    if (missing_ != nullptr) object_.fail(fmt::format("the key {} is missing", quote(missing_)));
  }

 private:
  static void read(const Node& node, bool& value) {
    node.expect(node.json.is_boolean(), "true or false");
    value = node.json.get<bool>();
  }
  static void read(const Node& node, std::string& value) {
    node.expect(node.json.is_string(), "text in quotes");
    value = node.json.get<std::string>();
  }
  static void read(const Node& node, int& value, Range range) {
    const auto number = node.integer();
    if (!number || *number < range.low || *number > range.high) {
      node.expect(false, fmt::format("a whole number from {} to {}", range.low, range.high));
    }
    value = *number;
  }
  static void read(const Node& node, Point& value, Range range) {
    node.expect(node.json.is_array() && node.json.size() == 2, "a pair such as [16, 32]");
    read(node.at(0), value.x, range);
    read(node.at(1), value.y, range);
  }
  static void read(const Node& node, std::optional<Point>& value, Range range) { read(node, value.emplace(), range); }

  static void read(const Node& node, Size& value, Range range) {
    Point pair;
    read(node, pair, range);
    value = {pair.x, pair.y};
  }
  static void read(const Node& node, Direction& value) {
    std::string name;
    read(node, name);
    const auto* found = std::ranges::find(fields::direction_names, name);
    if (found == fields::direction_names.end())
      node.expect(false, fmt::format("one of {}", fmt::join(fields::direction_names, ", ")));
    value = static_cast<Direction>(found - fields::direction_names.begin());
  }
  static void read(const Node& node, Properties& properties) {
    node.expect(node.json.is_object(), "an object");
    for (const auto& item : node.json.items()) properties[item.key()] = item.value().dump();
  }

  void read(const Node& node, Path& value) const {
    std::string link;
    read(node, link);
    if (!link.empty()) value = resolve_link(context_.folder, link);
  }

  GridParser rows_of(const Node& node, Cell highest) const {
    node.expect(node.json.is_array(), "an array of rows");
    GridParser parser(highest, context_.grid_budget);
    const auto at = [](const Node& place, const auto& step) {
      try {
        step();
      } catch (const Error& error) {
        place.fail(error.cause);
      }
    };
    for (std::size_t i = 0; i < node.json.size(); ++i) {
      const Node row = node.at(i);
      row.expect(row.json.is_string(), "a row such as \"12: 5*0 3*2 1\"");
      at(row, [&] { parser.add_row(row.json.get_ref<const std::string&>()); });
    }
    at(node, [&] { parser.draw_on_budget(); });
    return parser;
  }

  void read(const Node& node, Grid& grid) const { context_.grids.emplace_back(&grid, rows_of(node, ~Cell{0})); }

  void read(const Node& node, PaintedLayers& layers, Owner owner) const {
    node.expect(node.json.is_object(), "an object");
    for (const auto& item : node.json.items()) {
      const LayerSpec* spec = context_.vocabulary.find_layer(item.key(), owner);
      if (spec == nullptr || spec->transient)
        node.at(item.key()).fail(fmt::format("a {} has no such layer", name_of(owner)));
      GridParser rows = rows_of(node.at(item.key()), static_cast<Cell>(spec->values.size()));
      if (!rows.empty()) context_.grids.emplace_back(&layers[item.key()], std::move(rows));
    }
  }

  /// Text, or an array of its lines.
  static std::optional<std::string> text_of(const ParsedJson& json) {
    if (json.is_string()) return json.get<std::string>();
    const auto is_line = [](const ParsedJson& line) { return line.is_string(); };
    if (!json.is_array() || !std::all_of(json.begin(), json.end(), is_line)) return std::nullopt;
    return fmt::format("{}", fmt::join(json.get<std::vector<std::string>>(), "\n"));
  }

  static std::optional<SettingValue> pair_value(const Node& node, Setting::Type type) {
    const ParsedJson& json = node.json;
    if (!json.is_array() || json.size() != 2 || !json[0].is_number() || !json[1].is_number()) return std::nullopt;
    if (type == Setting::Type::Factors) return Factors{json[0].get<double>(), json[1].get<double>()};
    const auto x = node.at(0).integer();
    const auto y = node.at(1).integer();
    if (!x || !y) return std::nullopt;
    return Point{*x, *y};
  }

  std::optional<SettingValue> setting_value(const Node& node, const Setting& setting) const {
    using Type = Setting::Type;
    if (node.json.is_boolean()) return node.json.get<bool>();
    if (node.json.is_number() && setting.type == Type::Decimal) return node.json.get<double>();
    if (node.json.is_number()) return node.integer();
    const auto text = text_of(node.json);
    if (!text) return pair_value(node, setting.type);
    if (setting.type == Type::Text) {
      try {
        return setting.parse(*text);
      } catch (const Error&) {
        return std::nullopt;
      }
    }
    if (setting.type == Type::File) return Link{text->empty() ? Path{} : resolve_link(context_.folder, *text)};
    return setting.type == Type::Color || setting.type == Type::Rgb ? lowercase(*text) : *text;
  }

  void read(const Node& node, Settings& settings, Owner owner) const {
    node.expect(node.json.is_object(), "an object");
    for (const auto& item : node.json.items()) {
      const Node entry = node.at(item.key());
      const Setting* setting = context_.vocabulary.find_setting(item.key());
      if (setting == nullptr) entry.fail("unknown setting; \"sconce settings\" lists them");
      if (!setting->allowed_on(owner)) entry.fail(fmt::format("this is {}", setting->misplaced(owner)));
      const auto value = setting_value(entry, *setting);
      if (!value || !setting->accepts(*value)) entry.expect(false, setting->legal_values());
      settings[item.key()] = *value;
    }
  }

  template <class Thing>
  void read(const Node& node, Shared<Thing>& thing) const {
    read(node, thing.edit());
  }

  template <class Item, class... Rules>
  void read(const Node& node, std::vector<Item>& items, Rules... rules) const {
    node.expect(node.json.is_array(), "an array");
    // The grids in them must not move.
    items.reserve(node.json.size());
    std::set<Id> ids;
    for (std::size_t i = 0; i < node.json.size(); ++i) {
      Item& item = items.emplace_back();
      read(node.at(i), item, rules...);
      if constexpr (requires { plain(item).id; }) {
        if (plain(item).id.empty() || !ids.insert(plain(item).id).second) {
          node.at(i).at("id").fail("this id is empty or already used; give each one its own");
        }
      }
    }
  }

  template <class Thing>
  void read(const Node& node, Thing& thing) const {
    Reader reader(node, context_);
    fields::visit(reader, thing);
    reader.finish();
  }

  const Node& object_;
  Context& context_;
  std::vector<std::string_view> known_;
  const char* missing_ = nullptr;
};

}  // namespace

Project project_from_json(std::string_view text, const Path& folder, const Vocabulary& vocabulary) {
  const ParsedJson json = parse_json(text);
  const Node root{json};
  if (!json.is_object() || !json.contains("format") || json["format"] != fields::format_name) {
    throw Error("$.format", R"(this is not a Sconce project, which starts with "format": "sconce")");
  }
  if (json.contains("version") && json["version"].is_number() && json["version"] > fields::format_version) {
    root.at("version").fail(
        fmt::format("the project is version {} and this Sconce reads version {}; open it in a newer Sconce",
                    json["version"].dump(), fields::format_version));
  }
  Context context{folder, vocabulary};
  Reader reader(root, context);
  std::string format;
  int version = 0;
  Project project;
  reader.field("format", format);
  reader.field(fields::Required{"version"}, version, Range{1, fields::format_version});
  fields::visit(reader, project);
  reader.finish();

  check_consistency(project, vocabulary);
  for (const auto& [grid, rows] : context.grids) *grid = rows.grid();
  return project;
}

std::string property_from_text(std::string_view text) {
  try {
    // The brackets stand for the levels above a property in a project file, which count toward the nesting limit.
    parse_json(fmt::format("[[[[[[{}]]]]]]", text));
    return parse_json(text).dump();
  } catch (const Error&) {
    return json_string(text);
  }
}

}  // namespace sconce
