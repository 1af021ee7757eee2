#include "core/modes/tables.hpp"

#include <fmt/format.h>

#include "core/modes/modes.hpp"
#include "core/scene/patches.hpp"

namespace sconce {

TableSet::TableSet(std::string prefix) : prefix_(std::move(prefix)) {}

void TableSet::add(std::string_view name, std::string_view about, Size size, int channels,
                   std::span<const std::byte> bytes) {
  if (size.empty()) return;
  const std::string symbol = symbols_.make(name);
  files_.push_back({symbol + ".bin", std::string(reinterpret_cast<const char*>(bytes.data()), bytes.size())});
  // Lights are often alike, and large.
  const auto [first, is_new] = first_symbols_.try_emplace({size.width, files_.back().bytes}, symbol);
  if (!is_new) {
    header_ += fmt::format("\n/* {0} */\n#define {1}_{2} {1}_{3}\n", about, prefix_, symbol, first->second);
    return;
  }
  const std::string shape =
      (size.height > 1 ? fmt::format("[{}]", size.height) : "") + fmt::format("[{}]", size.width * channels);
  header_ += fmt::format("\n/* {} */\nstatic const unsigned char {}_{}{} = {{\n", about, prefix_, symbol, shape);
  const std::size_t row = size.width * channels;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const std::size_t column = i % row;
    const bool nested = size.height > 1;
    if (column == 0 && nested) header_ += '{';
    const fmt::format_int digits(static_cast<int>(bytes[i]));
    header_.append(digits.data(), digits.size()) += ',';
    if (column + 1 == row && nested) header_ += "},";
    if (column + 1 == row || column % 32 == 31) header_ += '\n';
  }
  header_ += "};\n";
}

void TableSet::add(std::string_view name, std::string_view about, const Palette& palette) {
  Palette all = palette;
  all.resize(256);
  add(name, about, {1, 256}, sizeof(Rgba), std::as_bytes(std::span(all)));
}

std::vector<OutputFile> TableSet::finish() {
  files_.push_back(
      {prefix_ + ".h",
       fmt::format("/* Lighting tables and packed bitmaps, made by Sconce. Each array is also a .bin file. */\n"
                   "#ifndef SCONCE_TABLES_{0}\n#define SCONCE_TABLES_{0}\n{1}\n#endif\n",
                   prefix_, header_)});
  return std::move(files_);
}

std::vector<OutputFile> export_tables(const ExportJob& job) {
  const Scene scene = job.shown();
  TableSet tables(job.name);
  for (const Mode* mode : all_modes()) {
    if (const auto* source = dynamic_cast<const TableSource*>(mode)) source->add_tables(scene, tables);
  }
  return tables.finish();
}

std::vector<StageArt> art_of(const Stage& stage) {
  std::vector<StageArt> all;
  all.reserve(stage.sheets.size());
  for (const auto& [id, tileset] : stage.sheets)
    all.push_back({symbol_of(id), find_id(stage.project.sheets, id), &tileset});
  for (const LayerArt& layer : stage.tiles.layers) {
    if (!layer.visible) continue;
    for (const Tileset& tileset : *layer.tilesets) {
      // A game has no map of the tiles that were cut from a drawing, but it has those that they are made of.
      if (tileset.parts ||
          std::ranges::any_of(all, [&](const StageArt& art) { return art.tileset->frames == tileset.frames; }))
        continue;
      const Sheet* sheet = sheet_of(stage.project, tileset);
      all.push_back({symbol_of(sheet != nullptr ? sheet->id : to_text(tileset.picture.stem())), sheet, &tileset});
    }
  }
  return all;
}

}  // namespace sconce
