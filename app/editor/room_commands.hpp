#pragma once

#include "app/editor/gesture.hpp"

/// Changes to rooms and to the lights, actors and tile layers in them.
namespace sconce::editor {

void add_room(Editor& editor);
void duplicate_room(Editor& editor);
void delete_room(Editor& editor);

void add_tile_layer(Editor& editor);
/// The chosen layer, if it is a painted one.
const TileLayer* chosen_painted_layer(const Editor& editor);
void delete_tile_layer(Editor& editor);
/// `art` is a layer of the open room's stage.
void set_layer_visible(Editor& editor, const LayerArt& art, bool visible);
/// The id of the room's entry for a layer of its stage. A linked layer that has none yet is given one.
Id ensure_layer_entry(Room& room, const LayerArt& art);

/// The light or actor at the pointer, lights first.
Selection object_at(const Scene& scene, const Pointer& pointer);
/// The move, light and actor tools.
Gesture begin_object_gesture(Editor& editor, const Pointer& pointer);
/// By pixels, or by tiles while snapping.
void nudge_object(Editor& editor, Point direction);
void duplicate_object(Editor& editor);
void delete_object(Editor& editor);
/// Moves the selected actor to the head of the list.
void make_player(Editor& editor);

}  // namespace sconce::editor
