#pragma once

#include "app/editor/editor.hpp"

/// Opening projects and choosing files. A failure becomes a message and leaves the open work as it was.
namespace sconce::editor {

/// Opens `files` if given, else the most recent project, else the example.
void start(Editor& editor, const std::vector<Path>& files);

void new_project(Editor& editor);
/// It opens as a copy, so that saving never changes the original.
void open_example(Editor& editor, const std::string& name = "dungeon");
/// Opens a project, or imports anything else. This is what dropping a file does.
void take_file(Editor& editor, const Path& path);
void ask_to_open(Editor& editor);

void ask_for_file(Editor& editor, std::string title, std::string verb, FileBrowser browser,
                  std::function<void(const Path&)> accept);
/// Where a file dialog starts.
Path project_folder(const Editor& editor);
/// The project's file name without its ending.
std::string project_name(const Editor& editor);

/// Puts `used_project`, if given, at the head of the recent files.
void save_preferences(Editor& editor, const Path& used_project = {});

}  // namespace sconce::editor
