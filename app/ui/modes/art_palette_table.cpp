#include "app/ui/modes/art_palette_table.hpp"

#include "app/ui/base/form.hpp"
#include "app/ui/modes/palette_table.hpp"

namespace sconce::ui {

void draw_art_palette(const ArtPalette& palette) {
  const auto count = static_cast<int>(palette.colors().size());
  meter("Palette entries", count, 256, "Every lit pixel takes one of these. Art with more colours is reduced to fit.");
  std::vector<PaletteRow> rows(ceil_div(count, 16));
  for (int i = 0; i < count; ++i) rows[i / 16][i % 16] = palette.colors()[i];
  palette_table("Row", rows, {ImGui::GetContentRegionAvail().x, em(0.5F) * static_cast<float>(rows.size())});
}

}  // namespace sconce::ui
