#pragma once

#include "core/base/kernels/pixel_math.hpp"
#include "core/modes/exporter.hpp"

namespace sconce {

/// Gathers the `tables` export: each array as a raw file, and all of them in one C header.
class TableSet {
 public:
  explicit TableSet(std::string prefix);

  /// `bytes` are rows of `size.width` items, each of `channels` bytes. `about` is our own text, never the user's.
  void add(std::string_view name, std::string_view about, Size size, int channels, std::span<const std::byte> bytes);
  template <class Value>
  void add(std::string_view name, std::string_view about, const Bitmap<Value>& bitmap) {
    add(name, about, bitmap.size(), sizeof(Value), std::as_bytes(bitmap.values()));
  }
  void add(std::string_view name, std::string_view about, const kernels::PairTable& table) {
    add(name, about, {256, 256}, 1, std::as_bytes(std::span(table)));
  }
  void add(std::string_view name, std::string_view about, const kernels::ByteTable& table) {
    add(name, about, {256, 1}, 1, std::as_bytes(std::span(table)));
  }
  void add(std::string_view name, std::string_view about, const Palette& palette);

  std::vector<OutputFile> finish();

 private:
  std::string prefix_;
  SymbolMaker symbols_{2 * longest_name};
  /// By width and content.
  std::map<std::pair<int, std::string>, std::string> first_symbols_;
  std::string header_;
  std::vector<OutputFile> files_;
};

/// A mode that is also one of these has a part in the export.
class TableSource {
 public:
  virtual ~TableSource() = default;
  /// For the scene's room or sheet, and the sheets that it uses.
  virtual void add_tables(const Scene& scene, TableSet& tables) const = 0;
};

std::vector<OutputFile> export_tables(const ExportJob& job);

/// The art of each sheet and tileset that a stage uses.
struct StageArt {
  /// As a symbol.
  std::string name;
  /// Null for art that only a room links.
  const Sheet* sheet = nullptr;
  const Tileset* tileset = nullptr;
};
std::vector<StageArt> art_of(const Stage& stage);

}  // namespace sconce
