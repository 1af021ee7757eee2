#include "app/ui/modes/lantern/desk.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/project/assets.hpp"

namespace sconce::lantern {

Asset shown_palettes(const Context& context) { return palettes_of(*context.editor.scene()->stage); }

std::shared_ptr<const PaletteFile> shown_file(const Context& context) {
  return palette_file(*context.scene->stage, shown_palettes(context));
}

void choose_palettes(editor::Editor& editor, const Id& id) {
  const bool in_room = !editor.in_asset() && editor.room() != nullptr;
  editor.document.edit("Choose palettes", [&](Project& project) {
    put_text(in_room ? edit_id(project.rooms, editor.work.room)->settings : project.settings, settings::palettes, id);
  });
}

void change_palettes(editor::Editor& editor, const std::string& label, const std::function<void(Settings&)>& change) {
  Asset shown = palettes_of(*editor.scene()->stage);
  // The change comes first, so that one that throws adds nothing.
  change(shown.settings);
  if (shown.id.empty()) {
    editor.document.edit(label, [&](Project& project) {
      shown.id =
          add_asset(project, settings::palettes_kind, "My " + lowercase(shown.name), {}, settings::palettes.choices).id;
    });
    choose_palettes(editor, shown.id);
  }
  editor.document.edit(label, [&](Project& project) { edit_id(project.assets, shown.id)->settings = shown.settings; });
}

void change_model(editor::Editor& editor, const std::string& label, const std::function<void(Settings&)>& change) {
  Asset shown = model_of(*editor.scene()->stage);
  editor.document.edit(label, [&](Project& project) {
    if (shown.id.empty()) {
      shown.id =
          add_asset(project, settings::model_kind, "My " + shown.name, shown.settings, settings::preview.choices).id;
      put_text(project.settings, settings::preview, shown.id);
    }
    change(edit_id(project.assets, shown.id)->settings);
  });
}

void put_text(Settings& settings, const Setting& setting, const std::string& text) {
  settings.erase(std::string(setting.key));
  if (!text.empty()) settings.emplace(setting.key, text);
}

void store_edit(editor::Editor& editor, const std::string& label, Slot slot, const Edit& edit) {
  change_palettes(editor, label, [&](Settings& own) {
    Edits edits = parse_edits(SettingChain{{&own}}.text(settings::edits)).value_or(Edits{});
    edits[slot] = edit;
    put_text(own, settings::edits, to_text(edits));
  });
}

void store_ramp(editor::Editor& editor, const std::string& label, Slot slot, const Ramp& ramp) {
  const auto stage = editor.scene()->stage;
  store_edit(editor, label, slot, Edit::drawing(palette_file(*stage, palettes_of(*stage))->imported_ramp(slot), ramp));
}

std::string title_of(Slot slot) {
  return fmt::format("{} {}", slot.specular ? "Specular" : "Diffuse", slot.name().back());
}

std::string_view use_of(Slot slot) {
  constexpr std::array<std::array<std::string_view, 2>, 6> uses{
      {{"Levels and objects", "Matte levels and objects"},
       {"Not used by the game", "Glossy levels and objects"},
       {"Characters", "Matte parts of characters"},
       {"Not used by the game", "Glossy parts of characters"},
       {"Bosses, and blends", "Matte parts of bosses, and blends"},
       {"Blends", "Glossy parts of bosses, and blends"}}};
  if (slot.pair == Slot::scratch_pair) return "Scratch, never written to a PL file";
  return slot.pair < std::ssize(uses) ? uses[slot.pair][slot.specular ? 1 : 0] : "Not used by the game";
}

}  // namespace sconce::lantern
