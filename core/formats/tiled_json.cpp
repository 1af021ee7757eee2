#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/json.hpp"
#include "core/formats/tiled_document.hpp"

namespace sconce::tiled {
namespace {

class JsonConverter {
 public:
  void convert(std::string_view json, Node document) {
    const std::string shorter = without_tile_lists(json);
    const ParsedJson root = parse_json(lists_.empty() ? json : shorter);
    const char* kind = "unknown";
    if (root.contains("layers"))
      kind = "map";
    else if (root.contains("object"))
      kind = "template";
    else if (root.contains("tilewidth"))
      kind = "tileset";
    add_element(document, kind, root, "$");
  }

 private:
  /// Each list of tile numbers is swapped for {"list": N}. As JSON values they would take ten times the time and
  /// memory. Empty where there are none.
  std::string without_tile_lists(std::string_view json) {
    constexpr std::string_view key = "\"data\"";
    std::string kept;
    std::size_t copied = 0;
    for (std::size_t at = json.find(key); at != std::string_view::npos; at = json.find(key, at + 1)) {
      const std::size_t open = json.find_first_not_of(": \t\r\n", at + key.size());
      if (open == std::string_view::npos || json[open] != '[') continue;
      const auto* const first = json.begin() + open + 1;
      const auto* const end = std::find_if(first, json.end(), [](char c) { return c > '9' || c == '"'; });
      if (end == json.end() || *end != ']') continue;
      kept.append(json.substr(copied, open - copied)).append(fmt::format(R"({{"list":{}}})", lists_.size()));
      lists_.emplace_back(first, end);
      kept.append(std::ranges::count(lists_.back(), '\n'), '\n');
      at = end - json.begin();
      copied = at + 1;
    }
    if (!lists_.empty()) kept += json.substr(copied);
    return kept;
  }

  static std::string plain_text(const ParsedJson& value) {
    // Scripts often write 16 as 16.0.
    if (value.is_number_float()) return fmt::format("{}", value.get<double>());
    return value.is_string() ? value.get<std::string>() : value.dump();
  }
  static void set(Node node, const char* name, const std::string& value) {
    node.append_attribute(name) = value.c_str();
  }
  static Node child(Node node, const char* name) {
    return node.child(name).empty() ? node.append_child(name) : node.child(name);
  }

  static const char* element_for(std::string_view list, const ParsedJson& item) {
    if (list == "layers") {
      const std::string type = item.contains("type") ? plain_text(item["type"]) : "";
      for (const char* name : {"objectgroup", "imagelayer", "group"}) {
        if (type == name) return name;
      }
      return "layer";
    }
    for (const auto& [key, name] : {std::pair{"tilesets", "tileset"},
                                    {"tiles", "tile"},
                                    {"objects", "object"},
                                    {"chunks", "chunk"},
                                    {"animation", "frame"}}) {
      if (list == key) return name;
    }
    return nullptr;
  }

  /// `step` is the JSON path from its parent.
  void add_element(Node parent, const char* name, const ParsedJson& object, const std::string& step) const {
    Node node = parent.append_child(name);
    set(node, json_path_attribute, step);
    if (!object.is_object()) return;
    for (const auto& [key, value] : object.items()) {
      if (key == "properties")
        add_properties(node, value);
      else if (key == "data")
        add_data(is(node, "chunk") ? node : child(node, "data"), value);
      else if (key == "image")
        set(child(node, "image"), "source", plain_text(value));
      else if (key == "transparentcolor")
        set(child(node, "image"), "trans", plain_text(value));
      else if (key == "encoding" || key == "compression")
        set(child(node, "data"), key.c_str(), plain_text(value));
      else if (key == "tileoffset" || key == "object" || key == "tileset")
        add_element(node, key.c_str(), value, "." + key);
      else if (value.is_array())
        add_list(node, key, value);
      else if (!value.is_object())
        set(node, key.c_str(), plain_text(value));
    }
    if (is(node, "layer") && !node.child("data").attribute("encoding")) set(child(node, "data"), "encoding", "csv");
  }

  void add_list(Node node, const std::string& key, const ParsedJson& list) const {
    if (key == "chunks" || key == "animation") node = child(node, key == "chunks" ? "data" : "animation");
    for (std::size_t i = 0; i < list.size(); ++i) {
      if (const char* name = element_for(key, list[i]))
        add_element(node, name, list[i], fmt::format(".{}[{}]", key, i));
    }
  }

  void add_data(Node node, const ParsedJson& value) const {
    const bool lifted = value.contains("list") && value["list"].is_number_unsigned() && value["list"] < lists_.size();
    std::string_view data = "";
    if (lifted) data = lists_[value["list"].get<std::size_t>()];
    if (value.is_string()) data = value.get_ref<const std::string&>();
    // A list that was not lifted holds something that is no number, which the message will then show.
    const std::string other = lifted || value.is_string() ? "" : plain_text(value);
    if (!other.empty()) data = std::string_view(other).substr(other.starts_with('[') ? 1 : 0);
    if (!node.append_child(pugi::node_pcdata).set_value(data.data(), data.size())) throw std::bad_alloc();
  }

  /// A list of {name, type, value}, or the members of a class.
  static void add_properties(Node owner, const ParsedJson& properties) {
    Node list = child(owner, "properties");
    for (const auto& [key, item] : properties.items()) {
      const bool is_entry = properties.is_array() && item.contains("name") && item.contains("value");
      const ParsedJson& value = is_entry ? item["value"] : item;
      const Node node = list.append_child("property");
      set(node, json_path_attribute, properties.is_array() ? fmt::format(".properties[{}]", key) : "." + key);
      set(node, "name", is_entry ? plain_text(item["name"]) : key);
      if (value.is_object()) {
        set(node, "type", "class");
        add_properties(node, value);
        continue;
      }
      set(node, "value", plain_text(value));
      if (value.is_number() || value.is_boolean()) set(node, "type", value.is_number() ? "float" : "bool");
    }
  }

  std::vector<std::string_view> lists_;
};

}  // namespace

void convert_json(std::string_view json, Node document) { JsonConverter().convert(json, document); }

}  // namespace sconce::tiled
