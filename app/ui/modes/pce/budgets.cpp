#include "app/ui/modes/pce/budgets.hpp"

#include <fmt/format.h>

#include "app/ui/base/form.hpp"
#include "app/ui/modes/palette_table.hpp"
#include "core/base/text.hpp"
#include "core/modes/pce/budget.hpp"

namespace sconce::ui {
namespace {

PaletteRow row_of(const pce::Colors& colors, bool first_is_clear) {
  PaletteRow row;
  std::ranges::transform(colors, row.begin(), pce::shown);
  if (first_is_clear) row[0] = {};
  return row;
}

/// Shade against distance from a light. The pale band is what flicker adds.
void draw_falloff(const pce::ScreenLight& light, int marked_palette) {
  ImGui::InvisibleButton("falloff", {std::max(1.0F, ImGui::GetContentRegionAvail().x), em(3.4F)});
  const ImRect box = item_box();
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled(box.Min, box.Max, color::bar, em(0.2F));
  const pce::Shading& shading = *light.tuning.shading;
  const int most_flicker = std::max(0, light.tuning.flicker - 1) - light.flicker;
  const int top = std::max(1, shading.shade_of(light.offset(0) + most_flicker));
  const auto y_of = [&](int steps) {
    return ImFloor(ImLerp(box.Max.y - em(0.2F), box.Min.y + em(0.3F),
                          static_cast<float>(steps - shading.darkest()) / static_cast<float>(top - shading.darkest())));
  };
  const float width = box.GetWidth() / pce::palette_count;
  for (int palette = 0; palette < pce::palette_count; ++palette) {
    const float left = ImFloor(box.Min.x + width * static_cast<float>(palette)) + hairline();
    const float right = ImFloor(box.Min.x + width * static_cast<float>(palette + 1)) - hairline();
    const int offset = light.offset(palette);
    draw.AddRectFilled({left, y_of(shading.shade_of(offset + most_flicker))}, {right, box.Max.y}, color::chosen);
    draw.AddRectFilled({left, y_of(shading.shade_of(offset))}, {right, box.Max.y},
                       palette == marked_palette ? color::text : faded(color::accent, 190));
  }
  draw.AddRectFilled({box.Min.x, y_of(0)}, {box.Max.x, y_of(0) + hairline()}, faded(color::text, 70));
  draw_text({{box.Min.x, y_of(0)}, {box.Max.x - em(0.3F), y_of(0) + em(1.1F)}}, "as drawn", color::dim, 1,
            small_font());
  if (!ImGui::IsItemHovered()) return;
  const int palette =
      std::clamp(static_cast<int>((ImGui::GetMousePos().x - box.Min.x) / width), 0, pce::palette_count - 1);
  tooltip(
      fmt::format(
          "Palette {}: {}", palette,
          palette == 0 ? "the light's own tile" : fmt::format("{}-{} tiles away", 2 * palette - 1, 2 * palette)),
      {},
      fmt::format("Offset {}, which is shade {:+}.", light.offset(palette), shading.shade_of(light.offset(palette))));
}

void draw_room_budgets(const Context& context, const Scene& scene) {
  const auto& hover = context.editor.work.hover;
  const pce::Screen screen = pce::build_screen(scene, hover ? *hover / pce::screen_size : pce::current_screen(scene));
  const int marked = hover ? screen.light.tile_at(*hover).palette : -1;
  std::array<PaletteRow, pce::palette_count> tiles{};
  std::array<PaletteRow, pce::palette_count> sprites{};
  for (int i = 0; i < pce::palette_count; ++i) {
    tiles[i] = row_of(screen.tile_palettes[i], false);
    if (i < screen.sprite_palettes_wanted) sprites[i] = row_of(screen.sprite_palettes[i], true);
  }
  const float full = ImGui::GetContentRegionAvail().x;
  const ImVec2 size{ImFloor((full - em(0.4F)) / 32) * 16, em(7)};
  const float second = ImGui::GetCursorPosX() + full - size.x;
  text("Tiles", color::dim);
  ImGui::SameLine(second);
  text("Sprites", color::dim);
  palette_table("Tile palette", tiles, size, marked);
  ImGui::SameLine(second);
  palette_table("Sprite palette", sprites, size);
  draw_falloff(screen.light, marked);
  const pce::Budget budget = pce::budget_of(scene, screen);
  meter("Sprite palettes", budget.sprite_palettes, screen.light.tuning.sprite_palettes,
        "Each actor on the screen takes one, and an overlaid pair two.");
  meter("Cells on a line", budget.line_cells, pce::cells_per_line,
        "16x16 sprite cells on the busiest line. The console drops the rest.");
  meter("VRAM words", budget.vram, pce::vram_words, "This screen's tiles, with every frame that its actors can show.");
}

void draw_sheet_budgets(const Scene& scene) {
  const pce::Screen screen = pce::build_screen(scene, {});
  if (screen.sprites.empty()) return;
  const pce::SpriteColors& colors = *screen.sprites.front().frame->colors;
  for (const bool lit : {false, true}) {
    std::vector<PaletteRow> rows;
    for (int layer = 0; layer < colors.layers(); ++layer) {
      PaletteRow& row = rows.emplace_back(row_of(lit ? screen.sprite_palettes[layer] : colors.base(layer), true));
      const auto used = 1 + colors.blocks() +
                        std::max<std::ptrdiff_t>(0, std::ssize(colors.accents) - layer * colors.accents_per_layer());
      if (used < pce::palette_size) std::fill(row.begin() + used, row.end(), Rgba{});
    }
    text(lit ? "Lit now" : fmt::format("Unlit: {}, then the accents", counted(colors.blocks(), "block")), color::dim);
    palette_table(lit ? "Lit palette" : "Unlit palette", rows,
                  {ImGui::GetContentRegionAvail().x, em(1.1F) * static_cast<float>(rows.size())});
  }
  const int wanted = std::max(static_cast<int>(colors.accents.size()), colors.fit.needed - colors.layers());
  meter("Accents", wanted, colors.layers() * colors.accents_per_layer(),
        "Colours besides the gradient. Any over the limit are merged.");
}

}  // namespace

void draw_pce_budgets(Context& context) {
  if (context.room() != nullptr) {
    draw_room_budgets(context, *context.scene);
  } else {
    draw_sheet_budgets(*context.scene);
  }
}

}  // namespace sconce::ui
