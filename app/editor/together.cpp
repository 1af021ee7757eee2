#include "app/editor/together.hpp"

#include "core/base/text.hpp"

namespace sconce::editor {
namespace {

/// The first id is never left empty while there are others.
void toggle(Id& first, std::set<Id>& others, const Id& id) {
  if (id != first) {
    if (others.erase(id) == 0) others.insert(id);
  } else if (!others.empty()) {
    first = others.extract(others.begin()).value();
  }
}

template <class Object>
void paste_objects(const std::vector<Object>& copied, std::vector<Object>& objects, Selection& selection, Point shift) {
  IdMaker ids(objects);
  for (Object object : copied) {
    // In the room that it came from, a copy would hide under the original.
    const auto is_here = [&](const Object& other) { return other.position == object.position; };
    while (std::ranges::any_of(objects, is_here)) object.position = object.position + shift;
    object.id = ids.make(object.name);
    if (!selection.id.empty()) selection.others.insert(selection.id);
    selection.id = object.id;
    objects.push_back(std::move(object));
  }
}

}  // namespace

void toggle_room(Editor& editor, const Id& id) {
  editor.work.selection = {};
  toggle(editor.work.room, editor.work.other_rooms, id);
}

void toggle_object(Editor& editor, Owner kind, const Id& id) {
  Selection& selection = editor.work.selection;
  if (selection.kind != kind || selection.id.empty()) selection = {kind, id};
  toggle(selection.id, selection.others, id);
}

void select_all_rooms(Editor& editor) {
  for (const auto& room : editor.project().rooms) editor.work.other_rooms.insert(room->id);
  editor.work.other_rooms.erase(editor.work.room);
}

void select_all_lights(Editor& editor) {
  editor.work.selection = {};
  for (const Light& light : editor.room()->lights) toggle_object(editor, Owner::Light, light.id);
}

std::vector<Holder> holders_with(const Editor& editor, const Holder& holder) {
  std::vector holders{holder};
  const Workspace& work = editor.work;
  if (holder.owner == Owner::Room) {
    for (const Id& room : work.other_rooms) holders.push_back({Owner::Room, room});
  }
  const auto add_selected = [&](const auto& objects) {
    for (const auto& object : objects) {
      if (object.id != holder.part && work.selection.is(holder.owner, object.id))
        holders.push_back({holder.owner, holder.id, object.id});
    }
  };
  if (holder.owner == Owner::Light) add_selected(editor.room()->lights);
  if (holder.owner == Owner::Actor) add_selected(editor.room()->actors);
  return holders;
}

void change_room_settings(Editor& editor, std::string label, const std::function<void(Settings&)>& change) {
  const std::vector<Holder> rooms = holders_with(editor, {Owner::Room, editor.work.room});
  editor.document.edit(std::move(label), [&](Project& project) {
    for (const Holder& room : rooms) change(settings_of(project, room));
  });
}

void copy_from_room(Editor& editor) {
  const Room& room = *editor.room();
  const Selection& selection = editor.work.selection;
  RoomClipboard copied;
  std::ranges::copy_if(room.lights, std::back_inserter(copied.lights),
                       [&](const Light& light) { return selection.is(Owner::Light, light.id); });
  std::ranges::copy_if(room.actors, std::back_inserter(copied.actors),
                       [&](const Actor& actor) { return selection.is(Owner::Actor, actor.id); });
  const auto count = std::ssize(copied.lights) + std::ssize(copied.actors);
  if (count == 0) copied.settings = room.settings;
  editor.notice = "Copied " + (count == 0 ? "the room's lighting" : counted(count, name_of(selection.kind)));
  editor.room_clipboard = std::move(copied);
  editor.clipboard.reset();
}

void paste_into_rooms(Editor& editor) {
  RoomClipboard copied = *editor.room_clipboard;
  if (copied.lights.empty() && copied.actors.empty()) {
    change_room_settings(editor, "Paste lighting", [&](Settings& settings) { settings = copied.settings; });
    return;
  }
  for (Actor& actor : copied.actors) {
    const Sheet* sheet = find_id(editor.project().sheets, actor.sheet);
    if (sheet == nullptr) actor.sheet.clear();
    if (sheet == nullptr || find_id(sheet->animations, actor.animation) == nullptr) actor.animation.clear();
  }
  const std::vector<Holder> rooms = holders_with(editor, {Owner::Room, editor.work.room});
  editor.document.edit("Paste", [&](Project& project) {
    for (const Holder& holder : rooms) {
      Room& room = *edit_id(project.rooms, holder.id);
      Selection pasted{copied.lights.empty() ? Owner::Actor : Owner::Light};
      paste_objects(copied.lights, room.lights, pasted, {room.tile.width, 0});
      paste_objects(copied.actors, room.actors, pasted, {room.tile.width, 0});
      if (room.id == editor.work.room) editor.work.selection = pasted;
    }
  });
  editor.choose_tool(Tool::Move);
}

}  // namespace sconce::editor
