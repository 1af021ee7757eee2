#include "app/editor/room_commands.hpp"

#include <fmt/format.h>

#include "app/editor/together.hpp"

namespace sconce::editor {
namespace {

/// "Light 3": the first number that no item has.
template <class Items>
std::string numbered_name(const Items& items, std::string_view stem) {
  std::set<std::string> names;
  for (const auto& item : items) names.insert(plain(item).name);
  for (int number = 1;; ++number) {
    if (std::string name = fmt::format("{} {}", stem, number); !names.contains(name)) return name;
  }
}

/// Calls `change` with the list that holds the selection, and its place in it.
template <class Change>
void edit_selected(Editor& editor, std::string_view verb, Change change) {
  const Selection selection = editor.work.selection;
  const auto apply = [&](auto& items) {
    const auto found = std::ranges::find_if(items, [&](const auto& item) { return item.id == selection.id; });
    if (found != items.end()) change(items, found);
  };
  editor.edit_room(fmt::format("{} {}", verb, name_of(selection.kind)), [&](Room& room) {
    if (selection.kind == Owner::Light) apply(room.lights);
    if (selection.kind == Owner::Actor) apply(room.actors);
  });
}

/// Lights snap to the middle of a tile and actors to its corner. Both stay in the room, where they can be reached.
void place_selected(Editor& editor, const Stage& stage, Point position, bool snap, std::string_view verb) {
  const Size tile = stage.tiles.tile;
  const Point half = Rect::of(tile).centre();
  const bool is_light = editor.work.selection.kind == Owner::Light;
  position = stage.tiles.bounds().clamp(position + (snap && !is_light ? half : Point{}));
  if (snap) position = position / tile * tile + (is_light ? half : Point{});
  edit_selected(editor, verb, [&](auto& items, auto item) {
    const Point shift = position - item->position;
    const Selection& selection = editor.work.selection;
    for (auto& other : items) {
      if (selection.is(selection.kind, other.id)) other.position = other.position + shift;
    }
  });
}

Point position_of(const Scene& scene, const Selection& selection) {
  if (selection.kind == Owner::Light) return find_id(scene.room().lights, selection.id)->position;
  return std::ranges::find(scene.poses, selection.id, [](const Pose& pose) { return pose.actor->id; })->bounds.origin();
}

void add_light(Editor& editor, Point position) {
  editor.edit_room("Add light", [&](Room& room) {
    const std::string name = numbered_name(room.lights, "Light");
    room.lights.push_back({.id = IdMaker(room.lights).make(name), .name = name, .position = position});
    editor.work.selection = {Owner::Light, room.lights.back().id};
  });
}

void add_actor(Editor& editor, const Sheet& sheet, Point centre) {
  Actor actor{.name = numbered_name(editor.room()->actors, sheet.name)};
  dress_actor(actor, sheet);
  if (sheet.is_tileset && sheet.id == editor.work.brush.tileset) actor.frame = editor.work.brush.stamp.origin();
  actor.id = IdMaker(editor.room()->actors).make(actor.name);
  actor.position = centre - Rect::of(sheet.grid.size).centre();
  editor.work.selection = {Owner::Actor, actor.id};
  editor.edit_room("Add actor", [&](Room& room) { room.actors.push_back(actor); });
}

}  // namespace

void add_room(Editor& editor) {
  const std::string name = numbered_name(editor.project().rooms, "Room");
  Room room{.id = IdMaker(editor.project().rooms).make(name), .name = name};
  if (const Sheet* tileset = find_id(editor.project().sheets, editor.work.brush.tileset);
      tileset != nullptr && !tileset->grid.size.empty()) {
    room.tile = {std::min(tileset->grid.size.width, 256), std::min(tileset->grid.size.height, 224)};
    room.cells = Rect{0, 0, 256, 224}.cells(room.tile).size();
  }
  room.lights.push_back(
      {.id = "light-1", .name = "Light 1", .position = Rect::of(room.cells).pixels(room.tile).centre()});
  if (const Sheet* hero = find_id(editor.project().sheets, editor.work.actor_sheet)) {
    room.actors.push_back({.id = "player",
                           .name = hero->name,
                           .position = Point{room.cells.width / 3, room.cells.height / 2} * room.tile});
    dress_actor(room.actors.front(), *hero);
  }
  editor.document.edit("Add room", [&](Project& project) { project.rooms.emplace_back(room); });
  editor.show_room(room.id);
  editor.choose_layer(nullptr);
  editor.choose_tool(Tool::Pencil);
}

void duplicate_room(Editor& editor) {
  Room copy = *editor.room();
  copy.name += " copy";
  copy.id = IdMaker(editor.project().rooms).make(copy.name);
  editor.document.edit("Duplicate room", [&](Project& project) {
    project.rooms.emplace(
        std::ranges::find(project.rooms, editor.work.room, [](const auto& room) { return room->id; }) + 1, copy);
  });
  editor.show_room(copy.id);
}

void delete_room(Editor& editor) {
  editor.document.edit("Delete room", [&](Project& project) {
    erase_id(project.rooms, editor.work.room);
    for (const Id& other : editor.work.other_rooms) erase_id(project.rooms, other);
  });
}

void add_tile_layer(Editor& editor) {
  Brush& brush = editor.work.brush;
  editor.edit_room("Add layer", [&](Room& room) {
    const std::string name = numbered_name(room.layers, "Layer");
    room.layers.push_back({.id = IdMaker(room.layers).make(name), .name = name, .sheet = brush.tileset});
    brush.tile_layer = room.layers.back().id;
  });
  editor.choose_layer(nullptr);
  editor.choose_tool(Tool::Pencil);
}

const TileLayer* chosen_painted_layer(const Editor& editor) {
  const TileLayer* layer = editor.in_room() && editor.layer() == nullptr
                               ? find_id(editor.room()->layers, editor.work.brush.tile_layer)
                               : nullptr;
  return layer != nullptr && !layer->sheet.empty() ? layer : nullptr;
}

void delete_tile_layer(Editor& editor) {
  editor.edit_room("Delete layer", [&](Room& room) { erase_id(room.layers, editor.work.brush.tile_layer); });
}

Id ensure_layer_entry(Room& room, const LayerArt& art) {
  if (!art.id.empty()) return art.id;
  room.layers.push_back({.id = IdMaker(room.layers).make(art.name), .name = art.name});
  return room.layers.back().id;
}

void set_layer_visible(Editor& editor, const LayerArt& art, bool visible) {
  editor.edit_room(visible ? "Show layer" : "Hide layer", [&](Room& room) {
    const Id id = ensure_layer_entry(room, art);
    edit_id(room.layers, id)->visible = visible;
  });
}

Selection object_at(const Scene& scene, const Pointer& pointer) {
  const auto distance = [&](const Light& light) {
    return std::max(std::abs(light.position.x - pointer.pixel.x), std::abs(light.position.y - pointer.pixel.y));
  };
  const auto nearest = std::ranges::min_element(scene.room().lights, {}, distance);
  if (nearest != scene.room().lights.end() && distance(*nearest) <= pointer.reach) return {Owner::Light, nearest->id};
  const auto front = std::find_if(scene.poses.rbegin(), scene.poses.rend(),
                                  [&](const Pose& pose) { return pose.bounds.contains(pointer.pixel); });
  return front == scene.poses.rend() ? Selection{} : Selection{Owner::Actor, front->actor->id};
}

Gesture begin_object_gesture(Editor& editor, const Pointer& pointer) {
  const Scene before = *editor.scene();
  const Selection hit = object_at(before, pointer);
  const Owner wanted = editor.tool() == Tool::Light ? Owner::Light : Owner::Actor;
  const bool adds = editor.tool() != Tool::Move && hit.kind != wanted;
  editor.work.marquee = {};
  if (pointer.shift && editor.tool() == Tool::Move && !hit.id.empty()) {
    toggle_object(editor, hit.kind, hit.id);
    return {};
  }
  Selection& selection = editor.work.selection;
  std::set<Id> others;
  if (!adds && selection.is(hit.kind, hit.id)) {
    others = selection.others;
    others.insert(selection.id);
    others.erase(hit.id);
  }
  selection = adds ? Selection{} : Selection{hit.kind, hit.id, others};
  if (pointer.opposite) {
    if (editor.tool() != Tool::Move && !adds) delete_object(editor);
    return {};
  }
  if (adds && before.stage->tiles.bounds().contains(pointer.pixel)) {
    const Sheet* sheet = find_id(before.stage->project.sheets, editor.work.actor_sheet);
    if (wanted == Owner::Light) add_light(editor, pointer.pixel);
    if (wanted == Owner::Actor && sheet != nullptr) add_actor(editor, *sheet, pointer.pixel);
    if (wanted == Owner::Actor && sheet == nullptr) editor.notice = "Import a sprite sheet first";
  }
  if (editor.work.selection.id.empty()) return {};
  const Point grip = pointer.pixel - position_of(*editor.scene(), editor.work.selection);
  return {[&editor, stage = before.stage, grip, adds, start = pointer.pixel, moved = adds](const Pointer& now) mutable {
    moved = moved || now.pixel != start;
    if (moved) place_selected(editor, *stage, now.pixel - grip, editor.view.snap != now.ctrl, adds ? "Add" : "Move");
  }};
}

void nudge_object(Editor& editor, Point direction) {
  const Scene scene = *editor.scene();
  const Point step = editor.view.snap ? direction * scene.stage->tiles.tile : direction;
  place_selected(editor, *scene.stage, position_of(scene, editor.work.selection) + step, editor.view.snap, "Nudge");
}

void duplicate_object(Editor& editor) {
  auto clipboards = std::pair{editor.room_clipboard, editor.clipboard};
  copy_from_room(editor);
  editor.work.other_rooms.clear();
  paste_into_rooms(editor);
  std::tie(editor.room_clipboard, editor.clipboard) = std::move(clipboards);
  editor.notice.clear();
}

void delete_object(Editor& editor) {
  edit_selected(editor, "Delete", [&selection = editor.work.selection](auto& items, auto /*item*/) {
    std::erase_if(items, [&](const auto& other) { return selection.is(selection.kind, other.id); });
  });
  editor.work.selection = {};
}

void make_player(Editor& editor) {
  edit_selected(editor, "Play as", [](auto& items, auto item) { std::rotate(items.begin(), item, item + 1); });
}

}  // namespace sconce::editor
