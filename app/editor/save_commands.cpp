#include "app/editor/save_commands.hpp"

#include <fmt/format.h>

#include "app/editor/file_commands.hpp"
#include "core/base/text.hpp"
#include "core/pipeline/project_file.hpp"

namespace sconce::editor {
namespace {

constexpr const char* save_failure = "The project was not saved";

struct SaveRequest {
  /// Empty for wherever the document is by the time that the save begins.
  Path path;
  std::function<void()> then;
  /// Even if something else has written the file.
  bool overwrite = false;
};

void request_save(Editor& editor, const SaveRequest& request);

void ask_to_overwrite(Editor& editor, const Path& path, const std::function<void()>& then) {
  editor.dialogs.emplace_front(
      ChoiceDialog{quote(to_text(path.filename())) + " has changed on disk",
                   "Something else has written it since it was opened here. Saving over it loses those changes.",
                   {{"Overwrite", [&editor, path, then] { request_save(editor, {path, then, true}); }},
                    {"Cancel"},
                    {"Save as...", [&editor, then] { ask_to_save_as(editor, then); }}}});
}

void offer_another_place(Editor& editor, const std::string& cause, const std::function<void()>& then) {
  editor.dialogs.emplace_front(ChoiceDialog{
      save_failure, cause, {{"Cancel"}, {"Save as...", [&editor, then] { ask_to_save_as(editor, then); }}}});
}

void begin_save(Editor& editor, const SaveRequest& request) {
  Document& document = editor.document;
  document.commit();
  const Path path = request.path.empty() ? document.path() : located(request.path);
  if (path.empty()) {
    ask_to_save_as(editor, request.then);
    return;
  }
  editor.tasks.start("", save_failure,
                     [&editor, path, then = request.then, project = editor.project(), known = document.on_disk(),
                      guarded = !request.overwrite && path == document.path(),
                      copying = editor.recovery.catch_up(document)](ArtCache& /*cache*/) -> Task::Ending {
                       if (copying.valid()) copying.wait();
                       if (const Checksum now = guarded ? checksum_of(path) : std::nullopt; now && now != known)
                         return [&editor, path, then] { ask_to_overwrite(editor, path, then); };
                       try {
                         save_project(project, path);
                       } catch (const Error& error) {
                         return [&editor, then, cause = std::string(error.what())] {
                           offer_another_place(editor, cause, then);
                         };
                       }
                       return [&editor, path, then, project, written = checksum_of(path)] {
                         editor.document.note_saved(project, path, written);
                         editor.notice = "Saved " + to_text(path.filename());
                         const std::vector<Path>& recent = editor.preferences.recent;
                         if (recent.empty() || recent.front() != path) save_preferences(editor, path);
                         if (then) then();
                       };
                     });
}

void request_save(Editor& editor, const SaveRequest& request) {
  editor.tasks.when_quiet([&editor, request] { begin_save(editor, request); });
  // What follows a save may drop the project, so nothing can be edited meanwhile.
  if (request.then) editor.tasks.finish_quiet_ones();
}

}  // namespace

void save(Editor& editor, const std::function<void()>& then) { request_save(editor, {.then = then}); }

void ask_to_save_as(Editor& editor, const std::function<void()>& then) {
  ask_for_file(editor, "Save the project", "Save",
               FileBrowser(project_folder(editor), {std::string(project_suffix)}, true, project_name(editor)),
               [&editor, then](const Path& path) { request_save(editor, {path, then}); });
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

}  // namespace sconce::editor
