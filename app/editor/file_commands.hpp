#pragma once

#include "app/editor/editor.hpp"

/// Opening, saving and importing. A failure becomes a message and leaves the open work as it was.
namespace sconce::editor {

/// Opens `file` if given, else the most recent project, else the example.
void start(Editor& editor, const std::vector<Path>& files);

/// Does `proceed` at once, or once the user has said what becomes of unsaved changes.
void when_work_is_safe(Editor& editor, std::function<void()> proceed);

void new_project(Editor& editor);
/// It opens as a copy, so that saving never changes the original.
void open_example(Editor& editor, const std::string& name = "dungeon");
/// Opens a project, or imports anything else. This is what dropping a file does.
void take_file(Editor& editor, const Path& path);
/// Imports it, or first asks how a picture is cut up.
void offer_import(Editor& editor, const Path& path);
void confirm_sheet(Editor& editor, const SheetDialog& dialog);
/// `then` runs only after a save that succeeded.
void save(Editor& editor, const std::function<void()>& then = {});

void ask_to_open(Editor& editor);
void ask_to_import(Editor& editor);
/// A new asset of this kind, or else one from a file.
void add_subject(Editor& editor, const SubjectKind& kind);
void ask_to_save_as(Editor& editor, const std::function<void()>& then = {});

void ask_to_relink(Editor& editor, const Path& missing);

void ask_for_file(Editor& editor, std::string title, std::string verb, FileBrowser browser,
                  std::function<void(const Path&)> accept);
/// Where a file dialog starts.
Path project_folder(const Editor& editor);

/// Puts `used_project`, if given, at the head of the recent files.
void save_preferences(Editor& editor, const Path& used_project = {});

/// The project's file name without its ending.
std::string project_name(const Editor& editor);

}  // namespace sconce::editor
