#pragma once

#include <array>
#include <string_view>

#include "core/base/geometry.hpp"

namespace sconce::editor {

enum class Tool { Move, Light, Actor, Color, Animate, Pencil, Eraser, Fill, Line, Rectangle, Polygon, Pick, Select };

struct ToolInfo {
  Tool tool;
  /// Also the id of its action.
  std::string_view id;
  std::string_view label;
  std::string_view key;
  /// For the status bar and the tooltip.
  std::string_view hint;
  bool in_rooms = true;
  bool in_sheets = true;
};

/// In the order of `Tool`.
constexpr std::array tools{
    ToolInfo{Tool::Move, "move", "Move", "V", "Drag lights, actors, mask cuts or the selection."},
    ToolInfo{Tool::Light, "light", "Add light", "T", "Click to add a light. Right-click one to delete it.", true,
             false},
    ToolInfo{Tool::Actor, "actor", "Add actor", "A", "Click to add an actor. Right-click one to delete it.", true,
             false},
    ToolInfo{Tool::Color, "color", "Choose colour", "C", "Click a colour of the art to choose it.", false},
    ToolInfo{Tool::Animate, "animate", "Add animation", "N", "Drag along a row or a column of frames.", false},
    ToolInfo{Tool::Pencil, "pencil", "Pencil", "B", "Shift+click joins with a line. Right-drag erases."},
    ToolInfo{Tool::Eraser, "eraser", "Eraser", "E", "Removes paint. Linked art is never changed."},
    ToolInfo{Tool::Fill, "fill", "Fill", "G", "Fills an area of one value. Right-click erases it."},
    ToolInfo{Tool::Line, "line", "Line", "L", "Drag to draw a line. Right-drag erases."},
    ToolInfo{Tool::Rectangle, "rectangle", "Rectangle", "U", "Drag to fill a rectangle. With Shift, only its outline."},
    ToolInfo{Tool::Polygon, "polygon", "Polygon", "P",
             "Click each corner. Enter, or a click on the first or last corner, finishes."},
    ToolInfo{Tool::Pick, "pick", "Pick", "I", "Takes the value under the cursor. Alt does this with any paint tool."},
    ToolInfo{Tool::Select, "select", "Select", "M",
             "Drag to select, then drag inside to move. Ctrl+C and Ctrl+V copy."},
};

constexpr const ToolInfo& info_of(Tool tool) { return tools[static_cast<std::size_t>(tool)]; }
constexpr bool paints(Tool tool) { return tool >= Tool::Pencil; }

/// The mouse over the canvas.
struct Pointer {
  /// In the pixels of the room, or of the sheet's picture.
  Point pixel;
  /// The right button, which does the opposite of the left.
  bool opposite = false;
  bool shift = false;
  bool ctrl = false;
  bool alt = false;
  /// How far from a handle, in those pixels, still takes hold of it.
  int reach = 4;
};

}  // namespace sconce::editor
