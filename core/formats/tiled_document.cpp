#include "core/formats/tiled_document.hpp"

#include <cmath>
#include <set>

#include "core/base/error.hpp"
#include "core/base/json.hpp"
#include "core/base/limits.hpp"

namespace sconce::tiled {

Document::Document(Path path, const FileReader& read_bytes) : path_(std::move(path)) {
  in_file(to_text(path_), [&] {
    const std::string file = read_bytes(path_);
    const std::string_view bytes = file;
    const std::size_t start = bytes.find_first_not_of(std::string_view("\xEF\xBB\xBF\xFF\xFE \t\r\n\0", 10));
    const bool named_json = extension_of(path_) == ".json" || extension_of(path_).ends_with('j');
    if (named_json || (start != std::string_view::npos && bytes[start] == '{')) {
      convert_json(bytes, xml_);
      return;
    }
    for (std::size_t at = bytes.find('\n'); at != std::string_view::npos; at = bytes.find('\n', at + 1))
      line_ends_.push_back(static_cast<std::int32_t>(at));
    // Line ends are left alone so that offsets into tile data still give the line.
    const auto result = xml_.load_buffer(bytes.data(), bytes.size(), pugi::parse_default & ~pugi::parse_eol);
    if (!result) {
      throw Error(line_at(result.offset),
                  fmt::format("this is not valid XML ({}); save it again from Tiled", lowercase(result.description())));
    }
  });
}

std::string Document::line_at(std::ptrdiff_t offset) const {
  return fmt::format("line {}", std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin() + 1);
}

std::string Document::place(Node node, std::ptrdiff_t within) const {
  if (!root().attribute(json_path_attribute)) return line_at(node.offset_debug() + within);
  std::string path;
  for (; !node.empty(); node = node.parent()) path.insert(0, text(node, json_path_attribute));
  return path;
}

void Document::fail(Node node, const std::string& cause, std::ptrdiff_t within) const {
  throw Error(to_text(path_), place(node, within), cause);
}

void Document::limit_nesting(Node node, int depth) const {
  if (depth >= limits::nesting) fail(node, fmt::format("elements nest more than {} deep", limits::nesting));
}

double Document::distance(Node node, const char* name) const {
  return number<double>(node, name, -limits::coordinate / 4.0, limits::coordinate / 4.0, 0.0);
}

int Document::pixels(Node node, const char* name) const { return static_cast<int>(std::floor(distance(node, name))); }

Size Document::tile_size(Node node) const {
  return {number(node, "tilewidth", 1, limits::tile_side), number(node, "tileheight", 1, limits::tile_side)};
}

Path Document::link(Node node, const char* name) const {
  const std::string target = text(node, name);
  return target.empty() ? Path{} : located(resolve_link(path_.parent_path(), target));
}

Path Document::picture(Node owner) const {
  const Node image = owner.child("image");
  if (!image.child("data").empty())
    fail(image, "the picture is stored inside this file; save it as a PNG and choose that in Tiled");
  return link(image, "source");
}

std::string Document::property_json(Node node, const std::string& value, int depth) const {
  const std::string type = text(node, "type");
  if (type == "bool") return lowercase(trimmed(value)) == "true" || value == "1" ? "true" : "false";
  if (type == "int" || type == "object" || type == "float") {
    const auto parsed = parse_number<double>(value);
    if (!parsed || !std::isfinite(*parsed)) fail(node, fmt::format("{} is not a number", quote(value)));
    return fmt::format("{}", *parsed);
  }
  if (type != "class") return json_string(value);
  std::map<std::string, std::string> members;
  for (const Property& member : properties(node, depth + 8)) members[json_string(member.name)] = member.json;
  std::string json;
  for (const auto& [name, member] : members) json += fmt::format("{}{}:{}", json.empty() ? "" : ",", name, member);
  return "{" + json + "}";
}

Properties Document::properties(Node owner, int depth) const {
  limit_nesting(owner, depth);
  Properties result;
  for (const Node node : owner.child("properties").children("property")) {
    std::string value = node.attribute("value") ? text(node, "value") : node.child_value();
    std::erase(value, '\r');
    result.push_back({text(node, "name"), value, property_json(node, value, depth), place(node)});
  }
  return result;
}

const Property* find_property(const Properties& properties, std::string_view name) {
  const auto found = std::ranges::find(properties, name, [](const Property& p) { return lowercase(trimmed(p.name)); });
  return found == properties.end() ? nullptr : &*found;
}

void inherit_properties(Properties& properties, const Properties& defaults) {
  std::set<std::string> names;
  for (const Property& property : properties) names.insert(lowercase(trimmed(property.name)));
  std::ranges::copy_if(defaults, std::back_inserter(properties),
                       [&](const Property& p) { return !names.contains(lowercase(trimmed(p.name))); });
}

}  // namespace sconce::tiled
