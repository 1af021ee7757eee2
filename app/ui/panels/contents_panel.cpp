#include "app/ui/panels/contents_panel.hpp"

#include <fmt/format.h>

#include "app/editor/room_commands.hpp"
#include "app/editor/together.hpp"
#include "app/ui/base/widgets.hpp"

namespace sconce::ui {
namespace {

/// With `has_switch`, it leaves room for `row_switch`.
bool icon_row(const char* kind, int index, const char* glyph, std::string_view name, bool chosen, bool has_switch,
              std::string_view aside = {}) {
  const float height = ImGui::GetFrameHeight();
  const bool pressed = list_row(kind, index, chosen, height, has_switch ? -height : 0);
  const ImRect box(item_box().Min + ImVec2(em(0.3F), 0), item_box().Max - ImVec2(em(0.3F), 0));
  draw_text(box, glyph, chosen ? color::accent : color::dim);
  draw_text({box.Min + ImVec2(em(1.5F), 0), box.Max - ImVec2(text_size(aside).x, 0)}, name,
            chosen ? color::accent : color::text);
  draw_text(box, aside, color::dim, 1);
  return pressed;
}

bool row_switch(const char* kind, int index, bool on, std::string_view tip) {
  ImGui::SameLine(0, 0);
  const bool pressed = icon_button(fmt::format("{} switch {}", kind, index).c_str(), on ? icon::visible : icon::hidden);
  tooltip(tip);
  return pressed;
}

void draw_lighting_layers(Context& context) {
  editor::Editor& editor = context.editor;
  const auto layers = editor.layers();
  for_visible_rows(layers.size(), [&](int i) {
    const bool chosen = editor.layer() == layers[i] && (editor.in_sheet() || editor::paints(editor.tool()));
    if (icon_row("lighting layer", i, icon::paint, layers[i]->label, chosen, false)) {
      context.later([&editor, layer = layers[i]] {
        editor.choose_layer(layer);
        editor.take_up_pencil();
      });
    }
    tooltip(layers[i]->label, {}, layers[i]->help);
  });
}

void draw_tile_layers(Context& context) {
  editor::Editor& editor = context.editor;
  const auto& layers = context.scene->stage->tiles.layers;
  for_visible_rows(layers.size(), [&](int row) {
    const LayerArt& layer = layers[layers.size() - 1 - row];
    const bool chosen = editor.layer() == nullptr && editor::paints(editor.tool()) && !layer.id.empty() &&
                        editor.work.brush.tile_layer == layer.id;
    if (icon_row("tile layer", row, layer.linked ? icon::link : icon::grid, layer.name, chosen, !layer.marks,
                 layer.marks ? "data" : "")) {
      context.later([&editor, layer] {
        editor.edit_room("Choose layer", [&](Room& room) {
          const Id id = editor::ensure_layer_entry(room, layer);
          editor.work.brush.tile_layer = id;
          if (!layer.linked) editor.work.brush.tileset = find_id(room.layers, id)->sheet;
        });
        editor.choose_layer(nullptr);
        editor.take_up_pencil();
      });
    }
    if (layer.linked)
      tooltip("Linked from the map", {}, "Sconce never changes it. Tiles that you paint go on a layer above.");
    if (!layer.marks && row_switch("tile layer", row, layer.visible, layer.visible ? "Hide" : "Show"))
      editor::set_layer_visible(editor, layer, !layer.visible);
  });
}

void select(editor::Editor& editor, Owner kind, const Id& id, Rect place) {
  if (!ImGui::GetIO().KeyCtrl && !ImGui::GetIO().KeyShift) editor.work.selection = {};
  editor::toggle_object(editor, kind, id);
  editor.work.marquee = {};
  editor.choose_tool(editor::Tool::Move);
  editor.work.viewport.reveal(place);
}

void draw_objects(Context& context, const Room& room) {
  editor::Editor& editor = context.editor;
  const bool lights_open = section("Lights", 1);
  ImGui::SameLine(0, 0);
  action_button(context, "light", icon::add);
  for_visible_rows(lights_open ? room.lights.size() : 0, [&](int i) {
    const Light& light = room.lights[i];
    if (icon_row("light", i, icon::light, light.name, editor.work.selection.is(Owner::Light, light.id), true)) {
      select(editor, Owner::Light, light.id, Rect::at(light.position, {1, 1}));
    }
    if (row_switch("light", i, light.on, light.on ? "Switch off" : "Switch on")) {
      editor.edit_room("Switch light", [&](Room& edited) { edit_id(edited.lights, light.id)->on = !light.on; });
    }
  });
  const bool actors_open = section("Actors", 1);
  ImGui::SameLine(0, 0);
  action_button(context, "actor", icon::add);
  for_visible_rows(actors_open ? room.actors.size() : 0, [&](int i) {
    const Actor& actor = room.actors[i];
    if (icon_row("actor", i, icon::actor, actor.name, editor.work.selection.is(Owner::Actor, actor.id), false,
                 i == 0 ? "player" : "")) {
      select(editor, Owner::Actor, actor.id, context.scene->poses[i].bounds);
    }
  });
}

}  // namespace

void draw_contents(Context& context) {
  if (!context.scene) return;
  const bool layers_open = section("Layers", 2);
  if (context.room() != nullptr) {
    ImGui::SameLine(0, 0);
    action_button(context, "add-layer", icon::add);
    ImGui::SameLine(0, 0);
    action_button(context, "delete-layer", icon::remove);
  }
  if (layers_open) draw_lighting_layers(context);
  if (context.room() == nullptr) return;
  if (layers_open) draw_tile_layers(context);
  draw_objects(context, *context.room());
}

}  // namespace sconce::ui
