#pragma once

#include "app/editor/editor.hpp"

/// Linking art into the open project. A failure becomes a message and leaves the open work as it was.
namespace sconce::editor {

/// Of all the files that can be imported.
std::vector<std::string> art_endings();

/// Reads the file, and then does `offer_import`.
void import_in_background(Editor& editor, const Path& path);
/// Imports it, or first asks how a picture is cut up.
void offer_import(Editor& editor, const Path& path);
void confirm_sheet(Editor& editor, const SheetDialog& dialog);

void ask_to_import(Editor& editor);
/// A new asset of this kind, or else one from a file.
void add_subject(Editor& editor, const SubjectKind& kind);
void ask_to_relink(Editor& editor, const Path& missing);

}  // namespace sconce::editor
