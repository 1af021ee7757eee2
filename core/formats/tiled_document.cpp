#include "core/formats/tiled_document.hpp"

#include <cmath>
#include <set>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/json.hpp"
#include "core/base/limits.hpp"

namespace sconce::tiled {

Document::Document(Path path, const FileReader& read_bytes) : path_(std::move(path)) {
  in_file(to_text(path_), [&] {
    bytes_ = read_bytes(path_);
    const std::size_t start = bytes_.find_first_not_of(std::string_view("\xEF\xBB\xBF\xFF\xFE \t\r\n\0", 10));
    is_json_ = extension_of(path_) == ".json" || extension_of(path_).ends_with('j') ||
               (start != std::string::npos && bytes_[start] == '{');
    if (is_json_)
      convert_json(std::exchange(bytes_, {}), xml_);
    else
      parse_xml();
  });
}

void Document::parse_xml() {
  // The library takes 64 bytes for an element and 40 for an attribute, either of which can be written in 5.
  constexpr std::size_t most_marks = 8'000'000;
  std::size_t marks = 0;
  for (const char mark : {'\n', '<', '='}) {
    for (std::size_t at = bytes_.find(mark); at != std::string::npos; at = bytes_.find(mark, at + 1)) {
      if (mark == '\n') line_ends_.push_back(static_cast<std::int32_t>(at));
      if (++marks <= most_marks) continue;
      throw Error(
          line_at(static_cast<std::ptrdiff_t>(at)),
          fmt::format("the XML is over the limit of {} million lines, tags and attributes; choose CSV or Base64 "
                      "as the Tile Layer Format in Tiled's Map Properties, or split the map",
                      most_marks / 1'000'000));
    }
  }
  // Line ends are left alone so that offsets into tile data still give the line.
  const auto result = xml_.load_buffer_inplace(bytes_.data(), bytes_.size(), pugi::parse_default & ~pugi::parse_eol);
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  if (!result) {
    throw Error(line_at(result.offset),
                fmt::format("this is not valid XML ({}); save it again from Tiled", lowercase(result.description())));
  }
  check_elements(root(), 1);
}

std::string Document::line_at(std::ptrdiff_t offset) const {
  return fmt::format("line {}", std::ranges::lower_bound(line_ends_, offset) - line_ends_.begin() + 1);
}

std::string Document::place(Node node, std::ptrdiff_t within) const {
  if (!is_json_) return line_at(node.offset_debug() + within);
  std::string path;
  for (; !node.empty(); node = node.parent()) path.insert(0, text(node, json_path_attribute));
  return path;
}

void Document::fail(Node node, const std::string& cause, std::ptrdiff_t within) const {
  throw Error(to_text(path_), place(node, within), cause);
}

void Document::note(Map& map, Node node, std::string_view what) const {
  map.undrawn.push_back(fmt::format("{}: {}", place(node), what));
}

void Document::check_elements(Node node, int depth) const {
  if (depth > limits::nesting) fail(node, fmt::format("elements nest more than {} deep", limits::nesting));
  for (const pugi::xml_attribute attribute : node.attributes()) {
    if (!is_utf8(attribute.value()))
      fail(node, fmt::format("the {} is not UTF-8 text; save the file as UTF-8", attribute.name()));
  }
  for (const Node child : node.children()) {
    if (child.type() == pugi::node_element) check_elements(child, depth + 1);
  }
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
  if (target.empty()) return {};
  Path& path = links_[target];
  if (path.empty()) path = located(resolve_link(path_.parent_path(), target));
  return path;
}

Path Document::picture(Node owner) const {
  const Node image = owner.child("image");
  if (!image.child("data").empty())
    fail(image, "the picture is stored inside this file; save it as a PNG and choose that in Tiled");
  return link(image, "source");
}

std::string Document::property_json(Node node, const std::string& value) const {
  const std::string type = text(node, "type");
  if (type == "bool") return lowercase(trimmed(value)) == "true" || value == "1" ? "true" : "false";
  if (type == "int" || type == "object" || type == "float") {
    const auto parsed = parse_number<double>(value);
    if (!parsed || !std::isfinite(*parsed)) fail(node, fmt::format("{} is not a number", quote(value)));
    return fmt::format("{}", *parsed);
  }
  if (type != "class") return json_string(value);
  std::map<std::string, std::string> members;
  for (const Property& member : properties(node)) members[json_string(member.name)] = member.json;
  std::string json;
  for (const auto& [name, member] : members) json += fmt::format("{}{}:{}", json.empty() ? "" : ",", name, member);
  return "{" + json + "}";
}

Properties Document::properties(Node owner) const {
  Properties result;
  for (const Node node : owner.child("properties").children("property")) {
    std::string value = node.attribute("value") ? text(node, "value") : node.child_value();
    std::erase(value, '\r');
    result.push_back({text(node, "name"), value, property_json(node, value), place(node)});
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
