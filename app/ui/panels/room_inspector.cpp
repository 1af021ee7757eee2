#include "app/ui/panels/room_inspector.hpp"

#include <fmt/format.h>

#include "app/editor/together.hpp"
#include "app/ui/base/form.hpp"
#include "app/ui/panels/setting_rows.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/pipeline/import.hpp"
#include "core/pipeline/presets.hpp"

namespace sconce::ui {
namespace {

bool object_section(Context& context, const char* title) {
  const bool open = section(title, 2);
  ImGui::SameLine(0, 0);
  action_button(context, "duplicate", icon::duplicate);
  ImGui::SameLine(0, 0);
  action_button(context, "delete", icon::remove);
  if (const auto others = std::ssize(context.editor.work.selection.others); open && others > 0)
    wrapped_text(fmt::format("Its settings also go to {}.", counted(others, "other")), color::accent);
  return open;
}

template <class Object>
void name_and_position(Object& object) {
  field_label("Name");
  text_field("##name", object.name);
  field_label("Position", "In pixels. Shift and an arrow key nudges it, and Ctrl snaps a drag to tiles.");
  pair_field("##position", object.position, -limits::coordinate, limits::coordinate);
}

bool properties_section(const char* title, const Properties& properties) {
  return section(title, 0, !properties.empty());
}

void art_rows(const Context& context, Actor& actor) {
  const auto& sheets = context.project.sheets;
  std::vector<std::string> names;
  names.reserve(sheets.size());
  for (const auto& sheet : sheets) names.push_back(sheet->name);
  auto chosen = static_cast<int>(std::ranges::find(sheets, actor.sheet, [](const auto& sheet) { return sheet->id; }) -
                                 sheets.begin());
  field_label("Sheet");
  if (dropdown("##sheet", chosen, names)) dress_actor(actor, *sheets[chosen]);
  const Sheet* sheet = find_id(sheets, actor.sheet);
  const auto art = context.scene->stage->sheets.find(actor.sheet);
  if (sheet == nullptr || art == context.scene->stage->sheets.end()) return;

  names = {"Still frame"};
  for (const Animation& animation : sheet->animations) names.push_back(animation.name);
  const Animation* current = find_id(sheet->animations, actor.animation);
  chosen = current == nullptr ? 0 : static_cast<int>(current - sheet->animations.data()) + 1;
  field_label("Animation");
  if (dropdown("##animation", chosen, names)) actor.animation = chosen == 0 ? Id{} : sheet->animations[chosen - 1].id;
  const Frames& frames = art->second.frames;
  if (!actor.animation.empty() || frames.total() < 2) return;
  int number = frames.number_of(actor.frame);
  field_label("Frame");
  if (slider("##frame", number, 0, static_cast<int>(frames.total()) - 1)) actor.frame = frames.numbered(number);
}

}  // namespace

void RoomInspector::draw_light(Context& context, ModeExtras& extras, Light light) {
  if (!object_section(context, "Light")) return;
  const Light before = light;
  name_and_position(light);
  field_label("Strength", "How many tiles further than usual the light reaches.");
  slider("##strength", light.strength, -Light::most_strength, Light::most_strength);
  field_label("On");
  ImGui::Checkbox("##on", &light.on);
  setting_rows(context, extras, {Owner::Light, context.room()->id, light.id},
               context.scene->stage->settings(&before.settings), {Owner::Light});
  if (properties_section("Light properties", light.properties)) property_rows(light.properties, new_property_);
  if (light != before)
    context.editor.edit_room("Edit light", [&](Room& room) {
      *edit_id(room.lights, light.id) = light;
      for (Light& other : room.lights) {
        if (!context.editor.work.selection.is(Owner::Light, other.id)) continue;
        if (light.on != before.on) other.on = light.on;
        if (light.strength != before.strength) other.strength = light.strength;
      }
    });
}

void RoomInspector::draw_actor(Context& context, ModeExtras& extras, Actor actor) {
  const bool is_player = context.room()->actors.front().id == actor.id;
  if (!object_section(context, is_player ? "Player" : "Actor")) return;
  const Actor before = actor;
  name_and_position(actor);
  art_rows(context, actor);
  field_label("Flip");
  ImGui::Checkbox("Across", &actor.flip_x);
  ImGui::SameLine(0, em(1));
  ImGui::Checkbox("Down", &actor.flip_y);
  setting_rows(context, extras, {Owner::Actor, context.room()->id, actor.id},
               context.scene->stage->settings(&before.settings), {Owner::Actor});
  if (properties_section("Actor properties", actor.properties)) property_rows(actor.properties, new_property_);
  if (actor != before)
    context.editor.edit_room("Edit actor", [&](Room& room) { *edit_id(room.actors, actor.id) = actor; });
}

void RoomInspector::draw_layer(Context& context, ModeExtras& extras, const TileLayer& layer) {
  const bool has_settings = std::ranges::count(context.editor.mode().info.settings, Owner::Layer, &Setting::owner) > 0;
  const bool linked = layer.sheet.empty();
  if ((linked && !has_settings) || !section("Layer")) return;
  // A linked layer is found again by its name, which is Tiled's to change.
  ImGui::BeginDisabled(linked);
  std::string name = layer.name;
  field_label("Name");
  if (text_field("##layer name", name))
    context.editor.edit_room("Rename layer", [&](Room& room) { edit_id(room.layers, layer.id)->name = name; });
  ImGui::EndDisabled();
  ImGui::PushID("layer");
  setting_rows(context, extras, {Owner::Layer, context.room()->id, layer.id},
               context.scene->stage->settings(&layer.settings), {Owner::Layer});
  ImGui::PopID();
}

void RoomInspector::draw_presets(Context& context) {
  editor::Editor& editor = context.editor;
  const std::vector<Preset> presets = presets_of(context.project);
  const auto current = std::ranges::find_if(presets, [&](const Preset& preset) {
    Settings applied = context.room()->settings;
    apply_preset(preset, applied);
    return applied == context.room()->settings;
  });
  const float side = ImGui::GetFrameHeight();
  field_label("Preset", "Lighting under a name, for this room and any selected with it.", side);
  popup_field("##preset", current == presets.end() ? "Choose..." : current->name, std::nullopt, [&] {
    for_visible_rows(presets.size(), [&](int i) {
      const Preset& preset = presets[i];
      if (list_row("preset", i, current == presets.begin() + i, side, -side)) {
        editor::change_room_settings(editor, "Apply preset",
                                     [&](Settings& settings) { apply_preset(preset, settings); });
        ImGui::CloseCurrentPopup();
      }
      draw_text({item_box().Min + ImVec2(em(0.3F), 0), item_box().Max}, preset.name, color::text);
      if (i >= std::ssize(context.project.presets)) return;
      ImGui::SameLine(0, 0);
      if (icon_button(fmt::format("delete preset {}", i).c_str(), icon::remove))
        editor.document.edit("Delete preset", [&](Project& project) { erase_id(project.presets, preset.id); });
    });
    ImGui::SetNextItemWidth(-1);
    if (text_field("##new preset", new_preset_, "Save as...", ImGuiInputTextFlags_EnterReturnsTrue) &&
        !trimmed(new_preset_).empty()) {
      editor.document.edit("Save preset", [&](Project& project) {
        save_preset(project, *context.room(), std::string(trimmed(new_preset_)));
      });
      new_preset_.clear();
      ImGui::CloseCurrentPopup();
    }
  });
}

void RoomInspector::draw_lighting(Context& context, ModeExtras& extras) {
  const Mode& mode = context.editor.mode();
  if (mode.info.settings.empty() || !section("Lighting")) return;
  extras.draw_inspector(context);
  const Room& room = *context.room();
  const Stage& stage = *context.scene->stage;
  const auto others = std::ssize(context.editor.work.other_rooms);
  std::vector<std::string> scopes{"Project", others == 0 ? "Room" : counted(others + 1, "room")};
  Point screen;
  if (const Size grid = mode.info.screen_grid;
      !grid.empty() && (stage.tiles.bounds().cells(grid).size().area() > 1 || !room.screens.empty())) {
    const editor::Selection& selection = context.editor.work.selection;
    const Light* light = selection.kind == Owner::Light ? find_id(room.lights, selection.id) : nullptr;
    screen =
        (light != nullptr ? stage.tiles.bounds().clamp(light->position) : mode.view(*context.scene).origin()) / grid;
    scopes.push_back(fmt::format("Screen {},{}", screen.x, screen.y));
  }
  scope_ = std::min(scope_, static_cast<int>(scopes.size()) - 1);
  field_label("Set for",
              "A screen's own values come first, then the room's, then the project's. The screen is the selected "
              "light's, or else the player's.");
  segments("scope", scope_, scopes);
  if (scope_ == 1) draw_presets(context);
  if (scope_ == 0) setting_rows(context, extras, {}, {{&context.project.settings}}, {Owner::Screen, Owner::Room});
  if (scope_ == 1)
    setting_rows(context, extras, {Owner::Room, room.id}, {{&room.settings, &context.project.settings}},
                 {Owner::Screen, Owner::Room});
  if (scope_ == 2)
    setting_rows(context, extras, {Owner::Screen, room.id, {}, screen}, stage.settings(room.screen_settings(screen)),
                 {Owner::Screen});
}

void RoomInspector::draw_room(Context& context) {
  if (!section("Room")) return;
  const Room& room = *context.room();
  editor::Editor& editor = context.editor;
  std::string name = room.name;
  field_label("Name");
  if (text_field("##room name", name)) editor.edit_room("Rename room", [&](Room& edited) { edited.name = name; });
  if (room.map.empty()) {
    // The largest square within the limit on cells.
    constexpr int most_cells = 4096;
    Size cells = room.cells;
    field_label("Size in tiles", "Paint outside a room that is made smaller is kept.");
    if (size_field("##room size", cells, 1, most_cells))
      editor.edit_room("Resize room", [&](Room& edited) { edited.cells = cells; });
  } else {
    field_label("Linked map", to_text(room.map));
    ImGui::Dummy({ImGui::CalcItemWidth(), ImGui::GetFrameHeight()});
    draw_text(item_box(), to_text(room.map.filename()), color::text);
  }
  Properties properties = room.properties;
  ImGui::PushID("room");
  if (properties_section("Room properties", properties) && property_rows(properties, new_room_property_)) {
    editor.edit_room("Edit properties", [&](Room& edited) { edited.properties = properties; });
  }
  ImGui::PopID();
}

void RoomInspector::draw(Context& context, ModeExtras& extras) {
  const Room& room = *context.room();
  const editor::Selection selection = context.editor.work.selection;
  if (const Light* light = find_id(room.lights, selection.id); light != nullptr && selection.kind == Owner::Light)
    draw_light(context, extras, *light);
  if (const Actor* actor = find_id(room.actors, selection.id); actor != nullptr && selection.kind == Owner::Actor)
    draw_actor(context, extras, *actor);
  const bool paints_tiles = context.editor.layer() == nullptr && editor::paints(context.editor.tool());
  if (const TileLayer* layer = find_id(room.layers, context.editor.work.brush.tile_layer);
      layer != nullptr && paints_tiles)
    draw_layer(context, extras, *layer);
  draw_lighting(context, extras);
  draw_room(context);
}

}  // namespace sconce::ui
