#include "core/scene/linked_layers.hpp"

#include <fmt/format.h>

#include <cmath>

namespace sconce {
namespace {

struct LinkedPaint {
  /// By the key of the painted layer that each feeds.
  std::map<std::string, Bitmap<std::uint16_t>> cells;
  /// A pixel of the mask whose colour is no block's.
  std::optional<Point> doubtful;
};

int lightness_of(Rgba color) { return (299 * color.r + 587 * color.g + 114 * color.b + 500) / 1000; }

template <class Value>
Bitmap<std::uint16_t> cells_from(const Picture& layer, Value value_at) {
  Bitmap<std::uint16_t> cells(layer.size());
  for (const Point p : Points(layer.size())) {
    if (layer.colors[p].visible()) cells[p] = static_cast<std::uint16_t>(value_at(p));
  }
  return cells;
}

Bitmap<std::uint16_t> mask_cells(const Picture& layer, std::optional<Point>& doubtful) {
  constexpr int blocks = std::ssize(mask_block_colors);
  bool by_index = layer.indexed();
  bool by_grey = true;
  for (const Point p : Points(layer.size())) {
    const Rgba color = layer.colors[p];
    if (!color.visible()) continue;
    by_index = by_index && layer.indices[p] >= 1 && layer.indices[p] <= blocks;
    by_grey = by_grey && color.r == color.g && color.g == color.b;
  }
  return cells_from(layer, [&](Point p) -> std::ptrdiff_t {
    const Rgba color = layer.colors[p];
    if (by_index) return layer.indices[p];
    if (by_grey) return 1 + (color.r + 16) / 32;
    const auto distance = [&](Rgba block) {
      return std::hypot(block.r - color.r, block.g - color.g, block.b - color.b);
    };
    const auto* nearest = std::ranges::min_element(mask_block_colors, {}, distance);
    if (distance(*nearest) != 0 && !doubtful) doubtful = p;
    return 1 + (nearest - mask_block_colors.begin());
  });
}

Bitmap<std::uint16_t> operator_cells(const Picture& layer) {
  constexpr int highlight = 1;
  constexpr int shadow = 2;
  return cells_from(layer, [&](Point p) {
    // The console's own operators are the last two of its 64 colours.
    if (layer.indexed() && (layer.indices[p] == 62 || layer.indices[p] == 63))
      return layer.indices[p] == 62 ? highlight : shadow;
    return lightness_of(layer.colors[p]) >= 128 ? highlight : shadow;
  });
}

std::shared_ptr<const LinkedPaint> linked_paint(const Sheet& sheet, const std::shared_ptr<const SpriteLayout>& layout,
                                                Memo& memo) {
  return memo.get({"linked layers", sheet.id, {}}, layout, [&] {
    LinkedPaint paint;
    for (const auto& entry : layout->lighting_layers) {
      const Picture& layer = entry.second;
      if (entry.first == "mask") paint.cells["pce.blocks"] = mask_cells(layer, paint.doubtful);
      if (entry.first == "operator") paint.cells["md.operators"] = operator_cells(layer);
      if (entry.first == "height")
        paint.cells["height"] = cells_from(layer, [&](Point p) { return 1 + lightness_of(layer.colors[p]); });
    }
    return paint;
  });
}

Grid over_linked(const Grid& own, const Bitmap<std::uint16_t>& linked) {
  Grid result = own;
  for (int y = 0; y < linked.size().height; ++y) {
    Bitmap<Cell> row = own.read({0, y, linked.size().width, 1});
    std::ranges::transform(row.values(), std::span(linked.row(y), row.values().size()), row.values().begin(),
                           [](Cell painted, Cell below) { return painted != 0 ? painted : below; });
    result.write_row({0, y}, row.values());
  }
  return result;
}

/// Null for other files, and for one that cannot be read, which is reported where the sheet is used.
std::shared_ptr<const SpriteLayout> layout_of(const Sheet& sheet, ArtCache& cache) {
  const std::string extension = extension_of(sheet.picture);
  if (extension != ".aseprite" && extension != ".ase") return nullptr;
  try {
    return cache.picture(sheet.picture)->layout;
  } catch (const Error&) {
    return nullptr;
  }
}

}  // namespace

void add_linked_paint(Shared<Sheet>& sheet, ArtCache& cache) {
  const auto layout = layout_of(*sheet, cache);
  if (!layout || layout->lighting_layers.empty()) return;
  const auto linked = linked_paint(*sheet, layout, cache.memo);
  sheet = *cache.memo.get({"sheet with linked layers", sheet->id, {}}, std::pair(linked, sheet), [&] {
    Shared<Sheet> merged = sheet;
    for (const auto& [key, cells] : linked->cells)
      store_painted(merged.edit().painted, key, over_linked(painted_grid(sheet->painted, key), cells));
    return merged;
  });
}

std::vector<Problem> linked_sheet_problems(const Sheet& sheet, const std::shared_ptr<const Picture>& picture,
                                           ArtCache& cache) {
  if (!picture->layout) return {};
  std::vector<Problem> problems;
  const auto warn = [&](const std::string& what, std::optional<Rect> place) {
    problems.push_back({.severity = Problem::Severity::Warning,
                        .message = to_text(sheet.picture.filename()) + ": " + what,
                        .sheet = sheet.id,
                        .place = place});
  };
  for (const std::string& note : picture->layout->undrawn) warn(note, {});
  if (const auto pixel = linked_paint(sheet, picture->layout, cache.memo)->doubtful) {
    warn(fmt::format("layer \"mask\": {} names no block, so the nearest is taken; paint the blocks in palette entries "
                     "1 to 9, or in nine greys from black to white",
                     to_hex(picture->layout->lighting_layers.at("mask").colors[*pixel])),
         Rect::at(*pixel, {1, 1}));
  }
  return problems;
}

}  // namespace sconce
