#include "app/editor/import_commands.hpp"

#include "app/editor/file_commands.hpp"
#include "core/base/text.hpp"
#include "core/formats/any_picture.hpp"
#include "core/formats/palette_files.hpp"
#include "core/pipeline/guess_grid.hpp"
#include "core/pipeline/project_file.hpp"
#include "core/project/assets.hpp"

namespace sconce::editor {
namespace {

void import_and_show(Editor& editor, const Path& path, ImportOptions options) {
  options.add_lights = true;
  editor.document.commit();
  Imported imported;
  editor.document.edit("Import " + to_text(path.filename()),
                       [&](Project& project) { imported = import_file(project, path, options, editor.cache); });
  // A change of mode that the asset brings is part of the same step.
  editor.show_asset(imported.asset);
  editor.document.commit();
  editor.preferences.folder = located(path).parent_path();
  if (!imported.room.empty()) {
    editor.show_room(imported.room);
  } else if (!imported.sheet.empty()) {
    editor.show_sheet(imported.sheet);
  }
}

}  // namespace

std::vector<std::string> art_endings() {
  std::vector<std::string> endings = palette_endings();
  endings.insert(endings.end(), tiled_endings.begin(), tiled_endings.end());
  for (const std::string_view ending : picture_endings()) endings.emplace_back(ending);
  for (const SubjectKind* kind : all_subject_kinds())
    endings.insert(endings.end(), kind->endings.begin(), kind->endings.end());
  return endings;
}

void import_in_background(Editor& editor, const Path& path) {
  editor.refresh_art();
  editor.tasks.start("Reading " + to_text(path.filename()), "The file cannot be imported",
                     [&editor, path, files = editor.cache.files()](ArtCache& cache) {
                       // The trial leaves the files loaded for the editor.
                       cache.use_files(files);
                       Project trial;
                       import_file(trial, path, {}, cache);
                       return [&editor, path] { offer_import(editor, path); };
                     });
}

void offer_import(Editor& editor, const Path& path) {
  editor.attempt("The file cannot be imported", [&] {
    if (is_tiled_file(path) || subject_kind_of(located(path), editor.cache) != nullptr) {
      import_and_show(editor, path, {});
      return;
    }
    const auto picture = editor.cache.picture(located(path));
    const auto& sheets = editor.project().sheets;
    const auto known = std::ranges::find(sheets, located(path), [](const auto& sheet) { return sheet->picture; });
    if (known != sheets.end() && !(*known)->is_tileset) {
      editor.show_sheet(Id((*known)->id));
      editor.notice = "That picture is in the project already";
      return;
    }
    // The file says how it is cut and how it moves, so there is nothing to ask.
    if (has_own_frames(*picture)) {
      import_and_show(editor, path, {});
      return;
    }
    ImportOptions options{.grid = guess_frame_grid(*picture)};
    constexpr int most_sprite_frames = 96;
    options.as_tileset = Frames(picture, options.grid).count.area() > most_sprite_frames;
    editor.dialogs.emplace_back(SheetDialog{path, picture, options});
  });
}

void confirm_sheet(Editor& editor, const SheetDialog& dialog) {
  editor.attempt("The file cannot be imported", [&] { import_and_show(editor, dialog.path, dialog.options); });
}

void ask_to_import(Editor& editor) {
  ask_for_file(editor, "Import a map, a picture, a model or palettes", "Import",
               FileBrowser(editor.preferences.folder, art_endings(), false),
               [&editor](const Path& path) { take_file(editor, path); });
}

void add_subject(Editor& editor, const SubjectKind& kind) {
  const std::string label = lowercase(kind.asset->label);
  if (kind.starts_as.empty()) {
    ask_for_file(editor, "Import a " + label, "Import",
                 FileBrowser(editor.preferences.folder, {kind.endings.begin(), kind.endings.end()}, false),
                 [&editor](const Path& path) { take_file(editor, path); });
    return;
  }
  Id id;
  editor.document.edit("Add " + label, [&](Project& project) {
    id = add_asset(project, *kind.asset, "New " + label, kind.asset->built_in(kind.starts_as)).id;
  });
  editor.show_asset(id);
}

void ask_to_relink(Editor& editor, const Path& missing) {
  ask_for_file(
      editor, "Find " + to_text(missing.filename()), "Relink",
      FileBrowser(project_folder(editor), missing.has_extension() ? art_endings() : std::vector<std::string>(), false),
      [&editor, missing](const Path& chosen) {
        const Path path = chosen.has_filename() ? chosen : chosen.parent_path();
        editor.refresh_art();
        editor.document.edit("Relink", [&](Project& project) { relink(project, missing, path); });
        editor.work.needs_fit = true;
      });
}

}  // namespace sconce::editor
