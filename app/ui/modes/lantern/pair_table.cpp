#include "app/ui/modes/lantern/pair_table.hpp"

#include <fmt/format.h>

#include "app/ui/modes/lantern/ramp_drawing.hpp"

namespace sconce::lantern {

void PairTable::draw_cell(Context& context, Desk& desk, const PaletteFile& file, Slot slot, ImVec2 size) {
  if (ImGui::InvisibleButton(slot.name().c_str(), size)) desk.slot = slot;
  const RampBox box(item_box());
  ImDrawList& draw = *ImGui::GetWindowDrawList();
  const bool present = slot.pair < std::ssize(file.edited.pairs) || file.edits.contains(slot);
  if (!present || curves_) draw.AddRectFilled(box.Min, box.Max, color::bar);
  if (!present) {
    draw_text(box, slot.pair == Slot::scratch_pair ? "scratch" : "not in the file", faded(color::dim, 150), 0.5F,
              small_font());
  } else if (curves_) {
    RampBox({box.Min + ImVec2(0, hairline()), box.Max - ImVec2(0, hairline())})
        .draw_curves(file.ramp(slot), {true, true, true}, hairline());
  } else {
    box.draw_strip(context, strips_[slot], file.ramp(slot), desk.background);
  }
  if (const Desk::Spot* spot = desk.hovered_spot.get(); spot != nullptr && spot->uses(slot))
    box.mark(spot->index, color::text);
  if (slot == desk.slot || ImGui::IsItemHovered()) {
    const ImVec2 rim(hairline(), hairline());
    draw.AddRect(box.Min - rim, box.Max + rim, slot == desk.slot ? color::accent : color::dim, 0, 0, 2 * hairline());
  }
  if (ImGui::IsItemHovered()) desk.hovered_index.set(box.index_at(ImGui::GetMousePos().x));
  tooltip(title_of(slot), {}, use_of(slot));
}

void PairTable::draw(Context& context, Desk& desk) {
  if (!context.scene) return;
  const auto file = shown_file(context);
  const float gap = em(0.25F);
  const ImVec2 label{em(1.3F), em(1.1F)};
  const ImVec2 cell{std::max(em(2), ImFloor((ImGui::GetContentRegionAvail().x - label.x) / 2 - gap - hairline())),
                    label.y};
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
  if (icon_button("curves", "\uf080", curves_, label.x)) curves_ = !curves_;
  tooltip("Show every palette as curves");
  for (const char* column : {"Diffuse: multiplies", "Specular: adds"}) {
    ImGui::SameLine();
    ImGui::Dummy({cell.x, label.x});
    draw_text(item_box(), column, color::dim, 0, small_font());
  }
  for (int pair = 0; pair <= Slot::scratch_pair; ++pair) {
    ImGui::Dummy(label);
    const bool coded = context.scene->show == show::palettes && pair < pl::most_pairs;
    if (coded)
      ImGui::GetWindowDrawList()->AddRectFilled(item_box().Min, item_box().Max, to_color(color_code({pair, pair})),
                                                em(0.2F));
    const ImU32 plain = pair == desk.slot.pair ? color::accent : color::dim;
    draw_text(item_box(), std::string(1, Slot{pair}.name().back()), coded ? color::ink : plain, 0.5F);
    for (const bool specular : {false, true}) {
      ImGui::SameLine();
      draw_cell(context, desk, *file, {pair, specular}, cell);
    }
  }
  ImGui::PopStyleVar();
}

}  // namespace sconce::lantern
