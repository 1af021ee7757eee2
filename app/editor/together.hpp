#pragma once

#include "app/editor/editor.hpp"
#include "core/pipeline/assign.hpp"

/// Selecting several rooms, lights or actors, and changing them together.
namespace sconce::editor {

/// Adds it to the selection, or takes it out.
void toggle_room(Editor& editor, const Id& id);
void toggle_object(Editor& editor, Owner kind, const Id& id);
void select_all_rooms(Editor& editor);
void select_all_lights(Editor& editor);

/// `holder`, and whatever is selected along with it.
std::vector<Holder> holders_with(const Editor& editor, const Holder& holder);

/// On every selected room.
void change_room_settings(Editor& editor, std::string label, const std::function<void(Settings&)>& change);

/// The selected lights or actors, or else the room's lighting settings.
void copy_from_room(Editor& editor);
/// Into every selected room.
void paste_into_rooms(Editor& editor);

}  // namespace sconce::editor
