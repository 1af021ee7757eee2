#pragma once

#include "core/formats/tiled_document.hpp"

namespace sconce::tiled {

/// Adds a map's tilesets and objects, which may come from files of their own.
class MapParts {
 public:
  /// All three must outlive it.
  MapParts(const Document& file, const FileReader& read_bytes, Map& map)
      : file_(file), read_bytes_(read_bytes), map_(map) {}

  void add_tileset(Node node);
  /// The map's tilesets must be in order by now.
  void add_objects(Node group, const Look& look);

 private:
  /// An object that others are based on.
  struct Template {
    Object object;
    bool is_rotated = false;
  };

  /// What the element does not say stays as it is in `base`.
  static Template read_object(const Document& document, Node node, Template base);
  const Template& template_at(const Path& path);
  const Tileset& external_tileset(const Path& path);
  /// The first number of the tileset in this file, which is added if the map does not list it.
  Cell first_number_of(const Path& path);
  /// Each use of a tileset, a template or a tile's properties is a copy, so a small map can ask for any amount.
  void limit_copies(Node node, std::size_t bytes);

  const Document& file_;
  const FileReader& read_bytes_;
  Map& map_;
  std::map<Path, Template> templates_;
  std::map<Path, Tileset> tileset_files_;
  std::uint64_t copied_bytes_ = 0;
};

}  // namespace sconce::tiled
