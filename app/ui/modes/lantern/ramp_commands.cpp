#include "app/ui/modes/lantern/ramp_commands.hpp"

#include <fmt/format.h>

#include "app/editor/file_commands.hpp"
#include "core/formats/any_picture.hpp"
#include "core/formats/png.hpp"
#include "core/pipeline/project_file.hpp"

namespace sconce::lantern {
namespace {

/// Null unless stops alone make the palette.
const Stops* stops_of(const Edit& edit) {
  return edit.recipe && edit.drawn.empty() ? std::get_if<Stops>(&*edit.recipe) : nullptr;
}

/// Changes each colour. Stops stay editable.
void recolor(editor::Editor& editor, const std::string& label, const OpenRamp& open,
             const std::function<Rgba(Rgba)>& change) {
  if (const Stops* own = stops_of(open.edit)) {
    Stops stops = *own;
    for (Stop& stop : stops) stop.color = change(stop.color);
    return store_edit(editor, label, open.slot, {stops});
  }
  Ramp ramp;
  std::ranges::transform(open.ramp, ramp.begin(), change);
  store_ramp(editor, label, open.slot, ramp);
}

void reverse(editor::Editor& editor, OpenRamp open) {
  if (const Stops* own = stops_of(open.edit)) {
    Stops stops(own->rbegin(), own->rend());
    for (Stop& stop : stops) stop.index = 255 - stop.index;
    return store_edit(editor, "Reverse palette", open.slot, {stops});
  }
  std::ranges::reverse(open.ramp);
  store_ramp(editor, "Reverse palette", open.slot, open.ramp);
}

void ask_to_load_strip(editor::Editor& editor, Slot slot) {
  const editor::FileBrowser browser(editor::project_folder(editor), {".png"}, false);
  editor::ask_for_file(editor, "Load a picture of one palette", "Load", browser, [&editor, slot](const Path& path) {
    editor.attempt("The picture cannot be loaded", [&] {
      const Ramp ramp = in_file(to_text(path), [&] { return pl::from_strip(read_picture(read_file(path)).colors); });
      store_ramp(editor, "Load palette", slot, ramp);
    });
  });
}

void ask_to_save_strip(editor::Editor& editor, const OpenRamp& open) {
  const editor::FileBrowser browser(editor::project_folder(editor), {".png"}, true, open.slot.name() + ".png");
  editor::ask_for_file(
      editor, "Save a picture of this palette", "Save", browser, [&editor, ramp = open.ramp](const Path& path) {
        if (editor.attempt("Nothing was saved",
                           [&] { write_output(editor.project(), editor.cache, path, write_png(pl::to_strip(ramp))); }))
          editor.notice = "Saved " + to_text(path.filename());
      });
}

void draw_more_menu(Context& context, Desk& desk, const OpenRamp& open, Rgba brush) {
  editor::Editor& editor = context.editor;
  for (const auto& [label, color] : {std::pair{"Fill with black", Rgba{0, 0, 0, 255}},
                                     {"Fill with white", {255, 255, 255, 255}},
                                     {"Fill with the strip's pencil colour", brush}}) {
    if (ImGui::MenuItem(label)) store_edit(editor, "Fill palette", open.slot, {Stops{{0, color}, {255, color}}});
  }
  ImGui::Separator();
  for (const std::uint8_t alpha : {0, 127, 255}) {
    if (ImGui::MenuItem(fmt::format("Set alpha to {}", alpha).c_str()))
      recolor(editor, "Set alpha", open, [alpha](Rgba color) { return Rgba{color.r, color.g, color.b, alpha}; });
  }
  if (ImGui::BeginMenu("Show alpha")) {
    int number = 0;
    for (const char* label : {"Not at all, as in the game", "Over black", "Over white", "Over a chequer"}) {
      if (ImGui::MenuItem(label, nullptr, desk.background == number)) desk.background = number;
      ++number;
    }
    ImGui::EndMenu();
  }
  ImGui::Separator();
  if (ImGui::MenuItem("Load from a picture..."))
    context.later([&editor, slot = open.slot] { ask_to_load_strip(editor, slot); });
  if (ImGui::MenuItem("Save as a picture...")) context.later([&editor, open] { ask_to_save_strip(editor, open); });
  if (ImGui::MenuItem("Go back to the imported palette", nullptr, false, open.edit != Edit{}))
    store_edit(editor, "Revert palette", open.slot, {});
}

}  // namespace

OpenRamp::OpenRamp(const Context& context, Slot which) : slot(which) {
  const auto file = shown_file(context);
  if (file->edits.contains(slot)) edit = file->edits.at(slot);
  ramp = file->ramp(slot);
}

bool pressed_here(const Context& context, std::string_view shortcut) {
  const Key& key = context.input.key();
  return key.down && key.shortcut() == shortcut && !ImGui::IsAnyItemActive() &&
         !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) && (context.asset() != nullptr || ImGui::IsWindowHovered());
}

float RampCommands::width() { return 7 * (ImGui::GetFrameHeight() + em(0.1F)); }

void RampCommands::draw_adjustment(Context& context, const OpenRamp& open) {
  if (ImGui::IsWindowAppearing() || !unadjusted_) {
    unadjusted_ = open;
    adjustment_ = {};
  }
  bool changed = false;
  for (const auto& [label, value, most] : {std::tuple{"Hue", &adjustment_.hue, 180},
                                           {"Saturation", &adjustment_.saturation, 100},
                                           {"Brightness", &adjustment_.brightness, 100}}) {
    field_label(label);
    ImGui::SetNextItemWidth(em(12));
    changed = slider(fmt::format("##{}", label).c_str(), *value, -most, most) || changed;
  }
  if (changed)
    recolor(context.editor, "Adjust palette", *unadjusted_, [&](Rgba color) { return adjusted(color, adjustment_); });
}

void RampCommands::draw(Context& context, Desk& desk, const OpenRamp& open, Rgba brush) {
  editor::Editor& editor = context.editor;
  const auto button = [&](const char* id, const char* glyph, std::string_view title, std::string_view shortcut = {},
                          bool on = false) {
    ImGui::SameLine(0, em(0.1F));
    const bool pressed = icon_button(id, glyph, on);
    tooltip(title, shortcut);
    return pressed || (!shortcut.empty() && pressed_here(context, shortcut));
  };
  ImGui::BeginDisabled(context.asset() == nullptr);
  if (button("solo", icon::visible, "Light the whole model with this pair", {}, desk.solo)) desk.solo = !desk.solo;
  ImGui::EndDisabled();
  if (button("smooth", icon::fill, "Smooth")) store_ramp(editor, "Smooth palette", open.slot, smoothed(open.ramp));
  if (button("reverse", "\uf0ec", "Reverse")) reverse(editor, open);
  if (button("adjust", "\uf1de", "Hue, saturation and brightness")) ImGui::OpenPopup("adjustment");
  if (button("copy palette", "\uf0c5", "Copy this palette", "Ctrl+C")) {
    copied_ = open;
    editor.notice = "Copied " + title_of(open.slot);
  }
  ImGui::BeginDisabled(!copied_);
  if (button("paste palette", "\uf0ea", "Paste over this palette", "Ctrl+V") && copied_) {
    copied_->edit.recipe ? store_edit(editor, "Paste palette", open.slot, copied_->edit)
                         : store_ramp(editor, "Paste palette", open.slot, copied_->ramp);
  }
  ImGui::EndDisabled();
  if (button("more", "\uf0c9", "Fill, alpha and pictures")) ImGui::OpenPopup("more commands");
  if (ImGui::BeginPopup("adjustment")) {
    draw_adjustment(context, open);
    ImGui::EndPopup();
  }
  if (ImGui::BeginPopup("more commands")) {
    draw_more_menu(context, desk, open, brush);
    ImGui::EndPopup();
  }
}

}  // namespace sconce::lantern
