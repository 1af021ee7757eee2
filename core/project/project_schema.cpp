#include "core/project/fields.hpp"
#include "core/project/json_values.hpp"
#include "core/project/project_json.hpp"

namespace sconce {
namespace {

using fields::Range;

Json typed(std::string_view type) { return {{"type", type}}; }
Json ranged(std::string_view type, Range range) {
  return {{"type", type}, {"minimum", range.low}, {"maximum", range.high}};
}
Json integer(Range range) { return ranged("integer", range); }
Json array_of(Json item) { return {{"type", "array"}, {"items", std::move(item)}}; }
Json pair_of(Json item) { return {{"type", "array"}, {"items", std::move(item)}, {"minItems", 2}, {"maxItems", 2}}; }
Json pair(Range range) { return pair_of(integer(range)); }
Json closed_object() { return {{"type", "object"}, {"additionalProperties", false}, {"properties", Json::object()}}; }
Json grid_rows() { return array_of({{"type", "string"}, {"pattern", R"(^ *\d+ *:( *(\d+\*)?\d+( |$))* *$)"}}); }

Json setting_schema(const Setting& setting) {
  Json schema{{"description", setting.help}, {"default", json_of(setting.fallback)}};
  const Range range{setting.low, setting.high};
  const Json choices{{"enum", setting.choices}};
  const Json color{{"type", "string"}, {"pattern", "^(#[0-9a-fA-F]{6}|@[0-9]{1,3})$"}};
  if (setting.type == Setting::Type::Switch) schema.update(typed("boolean"));
  if (setting.type == Setting::Type::Integer) schema.update(integer(range));
  if (setting.step > 1) schema["enum"] = setting.stepped_values();
  if (setting.type == Setting::Type::Pair) schema.update(pair(range));
  if (setting.type == Setting::Type::Choice) schema.update(choices);
  if (setting.type == Setting::Type::Color) schema["anyOf"] = Json::array({choices, color});
  if (setting.type == Setting::Type::Decimal) schema.update(ranged("number", range));
  if (setting.type == Setting::Type::Factors) schema.update(pair_of(ranged("number", range)));
  if (setting.type == Setting::Type::Rgb) schema.update({{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}});
  if (setting.type == Setting::Type::File || setting.type == Setting::Type::Reference) schema.update(typed("string"));
  if (setting.type == Setting::Type::Text) schema["anyOf"] = Json::array({typed("string"), array_of(typed("string"))});
  return schema;
}

/// Describes one struct.
class Describer {
 public:
  Describer(Json& schema, const Vocabulary& vocabulary) : schema_(schema), vocabulary_(vocabulary) {}

  template <class Value, class... Rules>
  void field(const char* key, const Value& value, Rules... rules) {
    schema_["properties"][key] = describe(value, rules...);
  }
  template <class Value, class... Rules>
  void field(fields::Required required, const Value& value, Rules... rules) {
    field(required.key, value, rules...);
    schema_["required"].push_back(required.key);
  }

 private:
  static Json describe(bool value) { return {{"type", "boolean"}, {"default", value}}; }
  static Json describe(int /*value*/, Range range) { return integer(range); }
  static Json describe(const std::string& /*value*/) { return typed("string"); }
  static Json describe(const Path& /*value*/) {
    return {{"type", "string"}, {"description", "A path from this file's folder."}};
  }
  static Json describe(Point /*value*/, Range range) { return pair(range); }
  static Json describe(std::optional<Point> /*value*/, Range range) { return pair(range); }
  static Json describe(Size /*value*/, Range range) { return pair(range); }
  static Json describe(Direction /*value*/) { return {{"enum", fields::direction_names}}; }
  static Json describe(const Properties& /*value*/) { return typed("object"); }
  static Json describe(const Grid& /*value*/) { return grid_rows(); }

  Json describe(const Settings& /*value*/, Owner owner) const {
    Json schema = closed_object();
    for (const Setting* setting : vocabulary_.settings) {
      const std::string key(setting->key);
      if (setting->allowed_on(owner)) schema["properties"][key] = {{"$ref", "#/$defs/" + key}};
    }
    return schema;
  }

  Json describe(const PaintedLayers& /*value*/, Owner owner) const {
    Json schema = closed_object();
    for (const LayerSpec* layer : vocabulary_.layers) {
      if (layer->owner == owner && !layer->transient) schema["properties"][std::string(layer->key)] = grid_rows();
    }
    return schema;
  }

  template <class Item, class... Rules>
  Json describe(const std::vector<Item>& /*items*/, Rules... rules) const {
    const Item sample{};
    return array_of(describe(plain(sample), rules...));
  }

  template <class Thing>
  Json describe(const Thing& thing) const {
    Json schema = closed_object();
    Describer describer(schema, vocabulary_);
    Thing copy = thing;
    fields::visit(describer, copy);
    return schema;
  }

  Json& schema_;
  const Vocabulary& vocabulary_;
};

}  // namespace

std::string project_schema(const Vocabulary& vocabulary) {
  Json schema{{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", "Sconce project"}};
  schema.update(closed_object());
  schema["properties"] = {{"format", {{"const", fields::format_name}}},
                          {"version", {{"const", fields::format_version}}}};
  schema["required"] = Json::array({"format", "version"});
  Describer describer(schema, vocabulary);
  Project project;
  fields::visit(describer, project);
  schema["properties"]["mode"] = {{"enum", vocabulary.modes}};
  for (const Setting* setting : vocabulary.settings)
    schema["$defs"][std::string(setting->key)] = setting_schema(*setting);
  return print_json(schema);
}

}  // namespace sconce
