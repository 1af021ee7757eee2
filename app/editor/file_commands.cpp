#include "app/editor/file_commands.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/formats/any_picture.hpp"
#include "core/formats/palette_files.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/guess_grid.hpp"
#include "core/pipeline/project_file.hpp"
#include "core/pipeline/subjects.hpp"
#include "core/project/assets.hpp"

namespace sconce::editor {
namespace {

std::vector<std::string> art_endings() {
  std::vector<std::string> endings = palette_endings();
  endings.insert(endings.end(), {".tmx", ".tmj", ".tsx", ".tsj"});
  for (const std::string_view ending : picture_endings()) endings.emplace_back(ending);
  for (const SubjectKind* kind : all_subject_kinds())
    endings.insert(endings.end(), kind->endings.begin(), kind->endings.end());
  return endings;
}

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

void write_project(Editor& editor, const Path& path, const std::function<void()>& then) {
  editor.document.commit();
  editor.tasks.start("", "The project was not saved",
                     [&editor, project = editor.project(), path, then](ArtCache& /*cache*/) {
                       save_project(project, path);
                       return [&editor, project, path, then] {
                         editor.document.note_saved(project, path);
                         editor.notice = "Saved " + to_text(path.filename());
                         save_preferences(editor, editor.document.path());
                         if (then) then();
                       };
                     });
  // What follows a save may drop the project, so nothing can be edited meanwhile.
  if (then) editor.tasks.finish_quiet_ones();
}

void save_to(Editor& editor, const Path& path, const std::function<void()>& then) {
  editor.tasks.finish_quiet_ones();
  if (located(path) != editor.document.path() || !editor.document.changed_on_disk()) {
    write_project(editor, path, then);
    return;
  }
  editor.dialogs.emplace_front(
      ChoiceDialog{quote(to_text(path.filename())) + " has changed on disk",
                   "Something else has written it since it was opened here. Saving over it loses those changes.",
                   {{"Overwrite", [&editor, path, then] { write_project(editor, path, then); }},
                    {"Cancel"},
                    {"Save as...", [&editor, then] { ask_to_save_as(editor, then); }}}});
}

void recover(Editor& editor, const Orphan& orphan) {
  editor.attempt("The work cannot be recovered", [&] {
    const Project recovered = open_project(orphan.data);
    std::error_code error;
    const bool has_file = std::filesystem::exists(orphan.original, error);
    Project saved;
    const bool file_is_good = has_file && editor.attempt("The saved project cannot be opened",
                                                         [&] { saved = open_project(orphan.original); });
    editor.replace_document(Document(saved, file_is_good ? orphan.original : Path{}));
    editor.document.edit("Recover", [&](Project& project) { project = recovered; });
    editor.document.commit();
    editor.recovery.flush(editor.document);
    orphan.discard();
  });
}

void offer_recovery(Editor& editor) {
  for (const Orphan& orphan : editor.recovery.orphans()) {
    const auto minutes =
        std::chrono::duration_cast<std::chrono::minutes>(std::filesystem::file_time_type::clock::now() - orphan.written)
            .count();
    const std::string age = minutes < 120 ? counted(minutes + 1, "minute") : counted(minutes / 60, "hour");
    editor.dialogs.emplace_back(ChoiceDialog{
        "Recover unsaved work?",
        fmt::format("Sconce ended without saving the changes to {}, about {} ago.",
                    orphan.original.empty() ? "a new project" : to_text(orphan.original), age),
        {{"Discard", [orphan] { orphan.discard(); }}, {"Later"}, {"Recover", [&editor, orphan] {
                                                                    when_work_is_safe(editor, [&editor, orphan] {
                                                                      recover(editor, orphan);
                                                                    });
                                                                  }}}});
  }
}

}  // namespace

void ask_for_file(Editor& editor, std::string title, std::string verb, FileBrowser browser,
                  std::function<void(const Path&)> accept) {
  editor.dialogs.emplace_front(FileDialog{std::move(title), std::move(verb), std::move(browser),
                                          [&editor, accept = std::move(accept)](const Path& path) {
                                            editor.preferences.folder = path.parent_path();
                                            accept(path);
                                          }});
}

Path project_folder(const Editor& editor) {
  return editor.document.path().empty() ? editor.preferences.folder : editor.document.path().parent_path();
}

std::string project_name(const Editor& editor) {
  if (editor.document.path().empty()) return editor.untitled_name;
  const Path stem = editor.document.path().stem();
  return to_text(extension_of(stem) == ".sconce" ? stem.stem() : stem);
}

void save_preferences(Editor& editor, const Path& used_project) {
  // Another editor may have added to the list since this one started.
  if (!editor.preferences_path.empty()) editor.preferences.recent = Preferences::load(editor.preferences_path).recent;
  if (!used_project.empty()) editor.preferences.note_recent(used_project);
  editor.preferences.save(editor.preferences_path);
}

void start(Editor& editor, const std::vector<Path>& files) {
  offer_recovery(editor);
  for (const Path& file : files) take_file(editor, file);
  if (!files.empty()) return;
  std::error_code error;
  const auto& recent = editor.preferences.recent;
  if (!recent.empty() && std::filesystem::exists(recent.front(), error)) {
    take_file(editor, Path(recent.front()));
  } else {
    open_example(editor);
  }
}

void when_work_is_safe(Editor& editor, std::function<void()> proceed) {
  editor.tasks.finish_quiet_ones();
  if (!editor.document.dirty()) {
    proceed();
    return;
  }
  const std::string title = fmt::format("Save the changes to {}?", quote(project_name(editor)));
  editor.dialogs.remove_if([&](const Dialog& dialog) {
    return std::holds_alternative<ChoiceDialog>(dialog) && std::get<ChoiceDialog>(dialog).title == title;
  });
  editor.dialogs.emplace_front(ChoiceDialog{
      title,
      "If you do not, they will be lost.",
      {{"Don't save", proceed}, {"Cancel"}, {"Save", [&editor, then = std::move(proceed)] { save(editor, then); }}}});
}

void new_project(Editor& editor) {
  when_work_is_safe(editor, [&editor] { editor.replace_document(Document()); });
}

void open_example(Editor& editor, const std::string& name) {
  when_work_is_safe(editor, [&editor, name] {
    editor.attempt("The example cannot be opened", [&] {
      editor.replace_document(Document(open_project(editor.examples / name / (name + std::string(project_suffix)))));
      editor.untitled_name = name + " example";
      editor.untitled_name[0] -= 'a' - 'A';
      editor.playback.playing = true;
    });
  });
}

void take_file(Editor& editor, const Path& path) {
  if (is_project_file(path)) {
    const auto open = [&editor, path] {
      editor.attempt("The project cannot be opened", [&] {
        editor.replace_document(Document(open_project(path), located(path)));
        save_preferences(editor, editor.document.path());
      });
    };
    // A file that cannot be opened is reported before the user is asked to give anything up.
    if (!editor.document.dirty() || editor.attempt("The project cannot be opened", [&] { open_project(path); }))
      when_work_is_safe(editor, open);
    return;
  }
  editor.refresh_art();
  editor.tasks.start("Reading " + to_text(path.filename()), "The file cannot be imported",
                     [&editor, path](ArtCache& cache) {
                       Project trial;
                       import_file(trial, path, {}, cache);
                       return [&editor, &cache, path] {
                         editor.cache.adopt(cache);
                         offer_import(editor, path);
                       };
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

void save(Editor& editor, const std::function<void()>& then) {
  if (editor.document.path().empty()) {
    ask_to_save_as(editor, then);
  } else {
    save_to(editor, Path(editor.document.path()), then);
  }
}

void ask_to_open(Editor& editor) {
  std::vector<std::string> endings = art_endings();
  endings.emplace_back(project_suffix);
  ask_for_file(editor, "Open a project, or a file to import", "Open",
               FileBrowser(project_folder(editor), endings, false),
               [&editor](const Path& path) { take_file(editor, path); });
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

void ask_to_save_as(Editor& editor, const std::function<void()>& then) {
  ask_for_file(editor, "Save the project", "Save",
               FileBrowser(project_folder(editor), {std::string(project_suffix)}, true, project_name(editor)),
               [&editor, then](const Path& path) { save_to(editor, path, then); });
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
