#include "app/editor/action_table.hpp"

#include <fmt/format.h>

#include <utility>

#include "app/editor/export_commands.hpp"
#include "app/editor/file_commands.hpp"
#include "app/editor/import_commands.hpp"
#include "app/editor/marquee.hpp"
#include "app/editor/room_commands.hpp"
#include "app/editor/save_commands.hpp"
#include "app/editor/sheet_commands.hpp"
#include "app/editor/together.hpp"
#include "core/base/text.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/subjects.hpp"

namespace sconce::editor {
namespace {

bool in_room(const Editor& editor) { return editor.in_room(); }
bool in_sheet(const Editor& editor) { return editor.in_sheet(); }
bool has_canvas(const Editor& editor) { return editor.in_room() || editor.in_sheet() || editor.in_asset(); }
bool has_cells(const Editor& editor) { return editor.work.marquee.cells.has_value(); }
bool has_object(const Editor& editor) { return editor.in_room() && !editor.work.selection.id.empty(); }
bool has_selection(const Editor& editor) { return has_cells(editor) || has_object(editor); }

/// Adds actions to the table, one group at a time.
class Table {
 public:
  void group(std::string name) { group_ = std::move(name); }
  void section() { starts_section_ = true; }

  Action& add(std::string id, std::string label, std::vector<std::string> shortcuts, std::function<void(Editor&)> run,
              std::function<bool(const Editor&)> enabled = {}) {
    return actions.emplace_back(Action{std::move(id),
                                       group_,
                                       std::move(label),
                                       std::move(shortcuts),
                                       std::move(run),
                                       std::move(enabled),
                                       {},
                                       std::exchange(starts_section_, false)});
  }

  /// `flag(editor)` gives the bool that it switches.
  template <class Flag>
  void toggle(std::string id, std::string label, std::vector<std::string> shortcuts, Flag flag) {
    add(std::move(id), std::move(label), std::move(shortcuts), [flag](Editor& e) { flag(e) = !flag(e); }).checked =
        [flag](const Editor& e) { return flag(e); };
  }

  std::vector<Action> actions;

 private:
  std::string group_;
  bool starts_section_ = false;
};

void add_file_actions(Table& table) {
  table.group("File");
  table.add("new", "New project", {"Ctrl+N"}, new_project);
  table.add("open", "Open...", {"Ctrl+O"}, ask_to_open);
  table.add("import", "Import...", {"Ctrl+I"}, ask_to_import);
  table.section();
  table.add("save", "Save", {"Ctrl+S"}, [](Editor& e) { save(e); });
  table.add("save-as", "Save as...", {"Ctrl+Shift+S"}, [](Editor& e) { ask_to_save_as(e); });
  table.add("export", "Export", {"Ctrl+E"}, export_again, has_canvas);
  table.section();
  table.add("quit", "Quit", {"Ctrl+Q"}, [](Editor& e) { when_work_is_safe(e, [&e] { e.quit = true; }); });
}

void add_export_actions(Table& table) {
  table.group("Export");
  const auto has_rom = [](const Editor& e) { return rom_exporter(e) != nullptr && e.room() != nullptr; };
  table.add("play-rom", "Play in emulator", {"F5"}, play_in_emulator, has_rom);
  table.add("choose-emulator", "Choose emulator...", {}, [](Editor& e) { ask_for_emulator(e); }, has_rom);
  table.add(
      "record", "Record animation...", {}, [](Editor& e) { e.dialogs.emplace_front(RecordDialog{}); }, has_canvas);
  table.section();
  for (const Exporter* exporter : all_exporters()) {
    for (const Mode* mode : all_modes()) {
      if (exporter == mode->info.exporters.data()) table.section();
    }
    table.add(
        fmt::format("export-{}", exporter->id), fmt::format("{}...", exporter->label), {},
        [exporter](Editor& e) { ask_to_export(e, *exporter); }, has_canvas);
  }
}

void add_edit_actions(Table& table) {
  table.group("Edit");
  table
      .add(
          "undo", "Undo", {"Ctrl+Z"}, [](Editor& e) { e.document.undo(); },
          [](const Editor& e) { return !e.document.undo_label().empty(); })
      .repeats = true;
  table
      .add(
          "redo", "Redo", {"Ctrl+Y", "Ctrl+Shift+Z"}, [](Editor& e) { e.document.redo(); },
          [](const Editor& e) { return !e.document.redo_label().empty(); })
      .repeats = true;
  table.section();
  const auto copy = [](Editor& e) { has_cells(e) ? copy_cells(e) : copy_from_room(e); };
  const auto erase = [](Editor& e) { has_cells(e) ? erase_cells(e) : delete_object(e); };
  table.add(
      "cut", "Cut", {"Ctrl+X"},
      [=](Editor& e) {
        copy(e);
        erase(e);
      },
      has_selection);
  table.add("copy", "Copy", {"Ctrl+C"}, copy, [](const Editor& e) { return has_cells(e) || e.in_room(); });
  table.add(
      "paste", "Paste", {"Ctrl+V"}, [](Editor& e) { e.clipboard ? paste_cells(e) : paste_into_rooms(e); },
      [](const Editor& e) { return e.clipboard || (e.room_clipboard && e.in_room()); });
  table.add("duplicate", "Duplicate", {"Ctrl+J"}, duplicate_object, has_object);
  table.add("delete", "Delete", {"Delete", "Backspace"}, erase, has_selection);
  table.section();
  table.add(
      "select-all", "Select all", {"Ctrl+A"},
      [](Editor& e) { e.shows_world() ? select_all_rooms(e) : select_all_cells(e); },
      [](const Editor& e) { return e.in_room() || e.in_sheet(); });
  table.add("select-lights", "Select all lights", {"Ctrl+L"}, select_all_lights, in_room);
  table.add("deselect", "Deselect", {"Escape", "Ctrl+D"}, [](Editor& e) {
    e.work.marquee = {};
    e.work.other_rooms.clear();
    e.work.selection = {};
    e.work.marked.reset();
  });
  table.section();
  for (const auto& [key, step] :
       {std::pair{"Left", Point{-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}}) {
    const auto nudge = [by = step](Editor& e) { has_cells(e) ? nudge_cells(e, by) : nudge_object(e, by); };
    table
        .add("nudge-" + lowercase(key), "Nudge " + lowercase(key), {fmt::format("Shift+{}", key)}, nudge, has_selection)
        .repeats = true;
  }
}

void add_view_actions(Table& table) {
  table.group("View");
  for (const Mode* mode : all_modes()) {
    const std::string key = fmt::format("Ctrl+{}", std::ranges::find(all_modes(), mode) - all_modes().begin() + 1);
    table
        .add(fmt::format("mode-{}", mode->info.id), std::string(mode->info.label), {key},
             [mode](Editor& e) { e.choose_mode(*mode); })
        .checked = [mode](const Editor& e) { return &e.shown_mode() == mode && !e.shows_all_modes(); };
  }
  table
      .add(
          "mode-all", "All", {"Ctrl+8"},
          [](Editor& e) {
            e.show_room(Id(e.work.room));
            e.view.all_modes = true;
            e.view.world = false;
            e.view.unlit = false;
            e.playback.playing = true;
          },
          [](const Editor& e) { return e.room() != nullptr; })
      .checked = [](const Editor& e) { return e.shows_all_modes(); };
  table.section();
  const auto zoom = [](int steps) {
    return [steps](Editor& e) { e.work.viewport.zoom_at(Rect::of(e.work.viewport.size()).centre(), steps); };
  };
  table.add("zoom-in", "Zoom in", {"=", "Shift+=", "+", "Ctrl+="}, zoom(1), has_canvas).repeats = true;
  table.add("zoom-out", "Zoom out", {"-", "Ctrl+-"}, zoom(-1), has_canvas).repeats = true;
  table.add("zoom-fit", "Zoom to fit", {"Ctrl+0"}, [](Editor& e) { e.work.needs_fit = true; }, has_canvas);
  table.section();
  table
      .add(
          "world", "World view", {"W"},
          [](Editor& e) {
            e.view.world = !e.shows_world();
            if (!e.in_room()) e.show_room(Id(e.work.room));
            e.work.needs_fit = true;
          },
          [](const Editor& e) { return e.room() != nullptr; })
      .checked = [](const Editor& e) { return e.shows_world(); };
  table.toggle("onion-skin", "Onion skin", {"Shift+O"}, [](auto& e) -> auto& { return e.view.onion_skin; });
  table.toggle("overlay", "Lighting overlay", {"O"}, [](auto& e) -> auto& { return e.view.overlay; });
  table.toggle("handles", "Light handles", {"H"}, [](auto& e) -> auto& { return e.view.handles; });
  table.toggle("grid", "Tile grid", {"Ctrl+G"}, [](auto& e) -> auto& { return e.view.grid; });
  table.toggle("snap", "Snap to tiles", {"Shift+S"}, [](auto& e) -> auto& { return e.view.snap; });
  table.section();
  table.toggle("left-panel", "Project panel", {"F2"}, [](auto& e) -> auto& { return e.preferences.show_left; });
  table.toggle("right-panel", "Inspector panel", {"F3"}, [](auto& e) -> auto& { return e.preferences.show_right; });
  table.toggle("history", "History", {"Ctrl+H"}, [](auto& e) -> auto& { return e.view.history; });
  table.toggle("problems", "Problems", {"F4"}, [](auto& e) -> auto& { return e.view.problems; });
}

void add_compare_actions(Table& table) {
  table.group("Compare");
  for (const Mode* mode : all_modes()) {
    table
        .add(
            fmt::format("compare-{}", mode->info.id), fmt::format("With {}", mode->info.label), {},
            [mode](Editor& e) {
              e.view.compare = e.view.compare == mode ? nullptr : mode;
              e.view.all_modes = false;
            },
            in_room)
        .checked = [mode](const Editor& e) { return e.view.compare == mode; };
  }
  table.section();
  table.add(
      "compare", "Compare or stop", {"\\"},
      [](Editor& e) { e.view.compare = e.view.compare == nullptr ? all_modes().front() : nullptr; }, in_room);
}

void add_room_actions(Table& table) {
  table.group("Room");
  table.add("add-room", "Add room", {"Ctrl+Shift+N"}, add_room);
  table.add("duplicate-room", "Duplicate room", {}, duplicate_room, in_room);
  table.add("delete-room", "Delete room", {}, delete_room, in_room);
  table.section();
  table.add("add-layer", "Add tile layer", {}, add_tile_layer,
            [](const Editor& e) { return e.in_room() && !e.work.brush.tileset.empty(); });
  table.add("delete-layer", "Delete tile layer", {}, delete_tile_layer,
            [](const Editor& e) { return chosen_painted_layer(e) != nullptr; });
  table.add("make-player", "Play as the selected actor", {}, make_player,
            [](const Editor& e) { return has_object(e) && e.work.selection.kind == Owner::Actor; });
  table.add("delete-sheet", "Remove sheet", {}, delete_sheet, in_sheet);
  for (const SubjectKind* kind : all_subject_kinds()) {
    const std::string label = lowercase(kind->asset->label);
    table.add(fmt::format("add-{}", kind->asset->id), kind->starts_as.empty() ? "Add " + label + "..." : "Add " + label,
              {}, [kind](Editor& e) { add_subject(e, *kind); });
    table.add(
        fmt::format("delete-{}", kind->asset->id), "Remove " + label, {},
        [label](Editor& e) {
          e.document.edit("Remove " + label, [&](Project& next) { erase_id(next.assets, e.work.asset); });
        },
        [kind](const Editor& e) {
          return e.in_asset() && find_id(e.project().assets, e.work.asset)->kind == kind->asset->id;
        });
  }
  table.section();
  table.add("play", "Play or pause", {"Enter"}, [](Editor& e) { e.playback.playing = !e.playback.playing; });
  table.add("step-back", "Step back", {","}, [](Editor& e) { e.playback.step(-1); }).repeats = true;
  table.add("step", "Step forward", {"."}, [](Editor& e) { e.playback.step(1); }).repeats = true;
  table.add("rewind", "Back to the start", {"Home"}, [](Editor& e) { e.playback.rewind(); });
}

void add_tool_actions(Table& table) {
  table.group("Tools");
  for (const ToolInfo& tool : tools) {
    table
        .add(
            std::string(tool.id), std::string(tool.label), {std::string(tool.key)},
            [&tool](Editor& e) { e.choose_tool(tool.tool); },
            [&tool](const Editor& e) {
              if (tool.tool == Tool::Color && color_settings(e).empty()) return false;
              return e.in_sheet() ? tool.in_sheets : e.in_room() && tool.in_rooms;
            })
        .checked = [&tool](const Editor& e) { return e.tool() == tool.tool; };
  }
  table.group("Brush");
  const auto resize = [](int by) {
    return [by](Editor& e) { e.work.brush.width = std::clamp(e.work.brush.width + by, 1, Brush::most_width); };
  };
  table.add("smaller-brush", "Smaller brush", {"["}, resize(-1));
  table.add("larger-brush", "Larger brush", {"]"}, resize(1));
  const auto paints_tiles = [](const Editor& e) { return e.in_room() && e.layer() == nullptr; };
  table.add(
      "flip-x", "Flip tiles across", {"X"}, [](Editor& e) { e.work.brush.flips ^= tiled::flip_x_bit; }, paints_tiles);
  table.add(
      "flip-y", "Flip tiles down", {"Y"}, [](Editor& e) { e.work.brush.flips ^= tiled::flip_y_bit; }, paints_tiles);
  table.group("Values");
  for (int digit = 0; digit <= 9; ++digit) {
    const std::string mark = std::to_string(digit);
    const auto value = [mark](const Editor& e) -> Cell {
      if (e.layer() == nullptr) return 0;
      const auto found = std::ranges::find(e.layer()->values, mark, &LayerSpec::Value::mark);
      return found == e.layer()->values.end() ? 0 : static_cast<Cell>(found - e.layer()->values.begin() + 1);
    };
    table.add(
        "value-" + mark, "Paint with " + mark, {mark}, [value](Editor& e) { e.choose_value(value(e)); },
        [value](const Editor& e) { return value(e) != 0; });
  }
}

void add_help_actions(Table& table) {
  table.group("Help");
  table.add("commands", "Find a command...", {"Ctrl+Shift+P"},
            [](Editor& e) { e.dialogs.emplace_front(CommandDialog{}); });
  table.add("shortcuts", "Keyboard shortcuts", {"F1"}, [](Editor& e) { e.dialogs.emplace_front(ShortcutsDialog{}); });
  table.add("guide", "First steps", {}, [](Editor& e) {
    e.preferences.guide_seen = false;
    open_example(e);
  });
  table.section();
  for (const auto& [name, shows] : {std::pair{"dungeon", "PC Engine"},
                                    {"abbey", "Mega Drive"},
                                    {"lantern", "Lantern"},
                                    {"foundry", "light map and bump"},
                                    {"overworld", "stencil"}}) {
    table.add(fmt::format("example-{}", name), fmt::format("Open the {} example", shows), {},
              [example = name](Editor& e) { open_example(e, example); });
  }
}

}  // namespace

std::vector<Action> make_action_table() {
  Table table;
  add_file_actions(table);
  add_export_actions(table);
  add_edit_actions(table);
  add_view_actions(table);
  add_compare_actions(table);
  add_room_actions(table);
  add_tool_actions(table);
  add_help_actions(table);
  return std::move(table.actions);
}

}  // namespace sconce::editor
