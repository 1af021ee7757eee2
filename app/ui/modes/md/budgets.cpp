#include "app/ui/modes/md/budgets.hpp"

#include <fmt/format.h>

#include "app/ui/base/form.hpp"
#include "app/ui/modes/palette_table.hpp"
#include "core/modes/room_stage.hpp"

namespace sconce::ui {
namespace {

void draw_cram(const md::Setup& setup) {
  const float full = ImGui::GetContentRegionAvail().x;
  const float width = ImFloor((full - em(0.6F)) / 48) * 16;
  const float left = ImGui::GetCursorPosX();
  const std::array labels{"Shadow", "Normal", "Highlight"};
  const auto next_column = [&](int intensity) {
    if (intensity > 0) ImGui::SameLine(left + ImFloor((full - width) * static_cast<float>(intensity) / 2));
  };
  for (int intensity = 0; intensity < 3; ++intensity) {
    next_column(intensity);
    text(labels[intensity], color::dim);
  }
  for (int intensity = 0; intensity < 3; ++intensity) {
    std::array<PaletteRow, md::line_count> rows{};
    for (int index = 0; index < md::cram_size; ++index) {
      if (setup.colors->used[index] || index == setup.backdrop)
        rows[md::line_of(index)][md::color_of(index)] = setup.colors->cram[index].shown(md::ramp_of(intensity));
    }
    next_column(intensity);
    palette_table(fmt::format("{} line", labels[intensity]).c_str(), rows, {width, em(3)});
  }
}

}  // namespace

void MdBudgets::count_vram(Context& context) {
  context.awaits_work = context.awaits_work || worker_.busy();
  if (const auto use = worker_.take()) vram_ = use;
  const editor::Editor& editor = context.editor;
  const auto& stage = context.scene->stage;
  if (worker_.busy() || counted_ == stage || editor.document.previewing()) return;
  counted_ = stage;
  worker_.start(editor.cache, editor.tasks.in_background,
                [project = stage->source, room = stage->room](ArtCache& cache) {
                  return md::vram_use(make_scene(room_stage(project, room, cache)));
                });
  context.awaits_work = true;
}

void MdBudgets::draw(Context& context) {
  const Scene& scene = *context.scene;
  const md::Screen screen = md::build_screen(scene);
  draw_cram(*screen.setup);
  if (context.room() == nullptr) return;
  const md::SpriteLimits limits = md::sprite_limits(screen.view.width);
  meter("Sprites", screen.table_entries, limits.in_table, "Hardware sprites on the screen now. Each is at most 32x32.");
  const auto operators = std::ranges::count_if(screen.sprites, [&](const md::Sprite& sprite) {
    return sprite.pose == nullptr && !(sprite.bounds & screen.view).empty();
  });
  if (!screen.setup->operators.empty())
    meter("For operators", static_cast<int>(operators),
          std::max(1, limits.in_table - screen.table_entries + static_cast<int>(operators)),
          "The sprites that the room's painted operators were packed into, of those that the actors leave.");
  meter("On a line", std::ranges::max(screen.lines, {}, &md::LineLoad::sprites).sprites, limits.on_line,
        "Sprites on the busiest line. The console drops the rear ones.");
  meter("Pixels on a line", std::ranges::max(screen.lines, {}, &md::LineLoad::pixels).pixels, limits.pixels_on_line,
        "Each sprite counts its whole width, transparent or not.");
  const Size size = scene.stage->tiles.size;
  const bool can_scroll = std::max(size.width, size.height) <= md::longest_room;
  if (can_scroll) count_vram(context);
  if (!can_scroll || !vram_) {
    ImGui::Dummy({0, em(1.05F)});
    return;
  }
  meter("VRAM tiles", vram_->total(), vram_->limit,
        "The whole room's tiles, one frame of each actor, and the operators.");
}

void draw_line_chart(const Scene& scene, const CanvasView& view) {
  const md::Screen screen = md::build_screen(scene);
  if (screen.table_entries == 0) return;
  const md::SpriteLimits limits = md::sprite_limits(screen.view.width);
  const ImRect shown = view.box(screen.view);
  const float width = em(2.2F);
  const float gap = em(0.35F);
  const float left =
      std::min(shown.Max.x + 2 * gap, view.corner.x + to_vec(view.viewport.size()).x - 2 * width - 3 * gap);
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  draw.AddRectFilled({left - gap, shown.Min.y - em(1.3F)}, {left + 2 * width + 2 * gap, shown.Max.y + gap},
                     faded(color::canvas, 225), em(0.2F));
  float x = left;
  for (const auto& [load, limit, label] : {std::tuple{&md::LineLoad::sprites, limits.on_line, "sprites"},
                                           {&md::LineLoad::pixels, limits.pixels_on_line, "pixels"}}) {
    draw.AddRectFilled({x, shown.Min.y}, {x + width, shown.Max.y}, color::panel);
    draw_text({{x - gap, shown.Min.y - em(1.2F)}, {x + width + gap, shown.Min.y}}, label, color::dim, 0.5F,
              small_font());
    for (int y = 0; y < md::screen_height; ++y) {
      const int used = screen.lines[y].*load;
      const float top = shown.Min.y + view.zoom() * static_cast<float>(y);
      const float length = std::ceil(width * std::min(1.0F, static_cast<float>(used) / static_cast<float>(limit)));
      if (used > 0)
        draw.AddRectFilled({x, top}, {x + length, top + view.zoom()}, used > limit ? color::error : color::accent);
    }
    x += width + gap;
  }
}

}  // namespace sconce::ui
