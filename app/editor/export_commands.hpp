#pragma once

#include "app/editor/editor.hpp"
#include "core/pipeline/export.hpp"

/// Exporting, and playing a ROM.
namespace sconce::editor {

/// The project remembers the export.
/// It suggests `name`, or else the project's.
void ask_to_export(Editor& editor, const Exporter& exporter, std::string name = {});
/// Redoes every remembered export. With none, it asks where to put the game data.
void export_again(Editor& editor);

/// From what the canvas shows now, with the player where it has walked to.
void ask_to_record(Editor& editor, const Recording& recording);

/// The current mode's ROM, or null.
const Exporter* rom_exporter(const Editor& editor);
/// Starts at the open room. The first time, it asks which emulator.
void play_in_emulator(Editor& editor);
void ask_for_emulator(Editor& editor, const std::function<void()>& then = {});

}  // namespace sconce::editor
