#include "app/editor/file_commands.hpp"

#include "app/editor/import_commands.hpp"
#include "app/editor/recovery_offer.hpp"
#include "app/editor/save_commands.hpp"
#include "core/base/text.hpp"
#include "core/pipeline/project_file.hpp"

namespace sconce::editor {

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

void new_project(Editor& editor) {
  when_work_is_safe(editor, [&editor] { editor.replace_document(Document()); });
}

void open_example(Editor& editor, const std::string& name) {
  when_work_is_safe(editor, [&editor, name] {
    editor.attempt("The example cannot be opened", [&] {
      editor.replace_document(Document(open_project(editor.examples / name / (name + std::string(project_suffix)))));
      editor.untitled_name = capitalised(name) + " example";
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
  import_in_background(editor, path);
}

void ask_to_open(Editor& editor) {
  std::vector<std::string> endings = art_endings();
  endings.emplace_back(project_suffix);
  ask_for_file(editor, "Open a project, or a file to import", "Open",
               FileBrowser(project_folder(editor), endings, false),
               [&editor](const Path& path) { take_file(editor, path); });
}

}  // namespace sconce::editor
