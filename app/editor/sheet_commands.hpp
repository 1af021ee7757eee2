#pragma once

#include "app/editor/gesture.hpp"

/// Changes to sheets: their animations and chosen colours.
namespace sconce::editor {

/// The frames along one row or one column, from `from` toward `to`.
std::vector<Point> frame_run(const Frames& frames, Point from, Point to);
/// Appends an animation of these frames. The first four of a sheet with room for them walk down, up, left and right.
const Animation& add_animation(std::vector<Animation>& animations, std::vector<Point> run, Size frame_count);
/// Appends the same frames flipped, walking the other way if it walks left or right.
const Animation& add_mirror(std::vector<Animation>& animations, Animation original);
/// Renames an animation that still has the name it was given with its old direction.
void set_direction(Animation& animation, Direction direction);

/// Replaces the open sheet's animations, and updates the actors that relied on them.
void set_animations(Editor& editor, std::vector<Animation> animations);
void choose_animation(Editor& editor, const Id& id);
Gesture begin_animating(Editor& editor, const Pointer& pointer);

/// The frames besides the one under the mouse that a stroke is repeated on.
std::vector<Point> frames_in_scope(const Brush& brush, const Frames& frames);
/// Makes the preview show the frame at a pixel of the picture, or an animation that has it.
void focus_frame_at(Editor& editor, Point pixel);

/// The mode's settings that name a colour of a sheet.
std::vector<const Setting*> color_settings(const Editor& editor);
/// The left button sets the mode's first colour setting. The right sets its second, or clears it.
void choose_color_at(Editor& editor, const Pointer& pointer);

/// Actors that used it keep their places, with no art. Tiles painted from it go too.
void delete_sheet(Editor& editor);

}  // namespace sconce::editor
