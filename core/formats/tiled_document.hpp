#pragma once

#include <fmt/format.h>

#include <pugixml.hpp>

#include "core/base/text.hpp"
#include "core/formats/tiled.hpp"

/// What the parts of the Tiled reader share.
namespace sconce::tiled {

using Node = pugi::xml_node;

inline bool is(Node node, std::string_view name) { return node.name() == name; }
inline std::string text(Node node, const char* name) { return node.attribute(name).value(); }
/// Trimmed and in lower case.
inline std::string word(Node node, const char* name) { return lowercase(trimmed(node.attribute(name).value())); }
/// Tiled 1.9 wrote "class"; the versions before and after write "type".
inline std::string type_of(Node node) { return text(node, text(node, "class").empty() ? "type" : "class"); }

/// Builds the elements that the same file would have as XML. Each has its JSON path in `json_path_attribute`.
void convert_json(std::string_view json, Node document);
constexpr const char* json_path_attribute = "$";

/// One file as XML elements, whichever way it is stored. Its errors name it.
class Document {
 public:
  Document(Path path, const FileReader& read_bytes);

  const Path& path() const { return path_; }
  Node root() const { return xml_.document_element(); }

  /// `within` is an offset into a text node.
  std::string place(Node node, std::ptrdiff_t within = 0) const;
  [[noreturn]] void fail(Node node, const std::string& cause, std::ptrdiff_t within = 0) const;
  /// Adds to the map's `undrawn`.
  void note(Map& map, Node node, std::string_view what) const;

  template <class Number>
  Number number(Node node, const char* name, Number low, Number high, std::optional<Number> fallback = {}) const {
    const pugi::xml_attribute attribute = node.attribute(name);
    if (!attribute && fallback) return *fallback;
    const auto value = parse_number<Number>(attribute.value());
    if (!value || !(*value >= low && *value <= high)) {
      fail(node, fmt::format("<{}> needs {} to be a number from {} to {}, not {}", node.name(), name, low, high,
                             quote(attribute.value())));
    }
    return *value;
  }
  /// In pixels, and 0 where it is not given.
  double distance(Node node, const char* name) const;
  /// The same, rounded down.
  int pixels(Node node, const char* name) const;
  Size tile_size(Node node) const;
  /// The file that an attribute names. Empty where it names none.
  Path link(Node node, const char* name) const;
  /// The file of the owner's <image>.
  Path picture(Node owner) const;
  Properties properties(Node owner) const;

 private:
  void parse_xml();
  void check_elements(Node node, int depth) const;
  std::string line_at(std::ptrdiff_t offset) const;
  std::string property_json(Node node, const std::string& value) const;

  Path path_;
  bool is_json_ = false;
  /// An XML file is parsed in place.
  std::string bytes_;
  pugi::xml_document xml_;
  std::vector<std::int32_t> line_ends_;
  /// Finding where a link leads asks the disk, and a thousand objects may name one template.
  mutable std::map<std::string, Path> links_;
};

/// Adds to `undrawn` what it finds.
Tileset read_tileset(const Document& document, Node node, std::vector<std::string>& undrawn);

/// The cells that a <chunk> covers.
Rect chunk_area(const Document& document, Node chunk);
/// A layer's tiles, from its chunks or else from data that fills `cells`.
Grid read_cells(const Document& document, Node layer, Size cells);

}  // namespace sconce::tiled
