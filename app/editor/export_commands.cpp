#include "app/editor/export_commands.hpp"

#include <fmt/format.h>

#include "app/editor/file_commands.hpp"
#include "core/base/text.hpp"

namespace sconce::editor {
namespace {

/// What the canvas shows.
View current_view(Editor& editor) {
  View view{.mode = std::string(editor.shown_mode().info.id),
            .sheet = editor.work.sheet,
            .asset = editor.work.asset,
            .tick = editor.playback.tick};
  if (const auto scene = editor.scene(); scene && editor.in_room()) {
    view.room = editor.work.room;
    view.camera = editor.shown_mode().view(*scene).origin();
    view.show = scene->show;
  } else if (editor.in_asset()) {
    view.show = editor.view.show;
  } else if (scene && scene->shows_lone_sheet() && scene->poses.front().drawn()) {
    view.index = scene->poses.front().frames->number_of(scene->poses.front().frame);
  }
  return view;
}

void export_and_remember(Editor& editor, const Export& request) {
  if (!editor.attempt("Nothing was exported", [&] { run_export(editor.project(), request, editor.cache); })) return;
  editor.document.edit("Remember export", [&](Project& project) { remember_export(project, request); });
  editor.document.commit();
  editor.notice = fmt::format("Exported {}. Ctrl+E does it again", to_text(request.path.filename()));
}

}  // namespace

void ask_to_export(Editor& editor, const Exporter& exporter, std::string name) {
  if (name.empty()) name = project_name(editor);
  const std::string suffix(exporter.suffix);
  FileBrowser browser = suffix.empty()
                            ? FileBrowser(project_folder(editor), {}, true, fmt::format("{}-{}", name, exporter.id))
                            : FileBrowser(project_folder(editor), {suffix, lowercase(suffix.substr(suffix.rfind('.')))},
                                          true, name + suffix);
  ask_for_file(editor, fmt::format("Export {}{}", exporter.label, suffix.empty() ? " to a folder" : ""), "Export",
               std::move(browser), [&editor, &exporter](const Path& path) {
                 export_and_remember(editor, {std::string(exporter.id), path, current_view(editor)});
               });
}

void export_again(Editor& editor) {
  const std::vector<Export> exports = editor.project().exports;
  if (exports.empty()) ask_to_export(editor, *all_exporters().front());
  editor.refresh_art();
  for (const Export& request : exports) {
    const std::string title = to_text(request.path.filename()) + " was not exported";
    if (!editor.attempt(title, [&] { run_export(editor.project(), request, editor.cache); })) return;
  }
  if (!exports.empty()) editor.notice = "Redid " + counted(std::ssize(exports), "export");
}

const Exporter* rom_exporter(const Editor& editor) {
  const auto& exporters = editor.mode().info.exporters;
  const auto found = std::ranges::find_if(exporters, [](const Exporter& e) { return !e.emulators.empty(); });
  return found == exporters.end() ? nullptr : &*found;
}

void ask_for_emulator(Editor& editor, const std::function<void()>& then) {
  const Exporter& exporter = *rom_exporter(editor);
  const auto chosen = editor.preferences.emulators.find(std::string(exporter.id));
  const Path proposal =
      chosen != editor.preferences.emulators.end() ? chosen->second : find_program(exporter.emulators);
  editor.dialogs.emplace_front(
      FileDialog{fmt::format("Choose a {} emulator", editor.mode().info.label), "Choose",
                 FileBrowser(proposal.parent_path(), {""}, false, to_text(proposal.filename())),
                 [&editor, &exporter, then](const Path& program) {
                   editor.preferences.emulators[std::string(exporter.id)] = program;
                   save_preferences(editor);
                   if (then) then();
                 }});
}

void play_in_emulator(Editor& editor) {
  const Exporter& exporter = *rom_exporter(editor);
  const auto program = editor.preferences.emulators.find(std::string(exporter.id));
  if (program == editor.preferences.emulators.end()) {
    ask_for_emulator(editor, [&editor] { play_in_emulator(editor); });
    return;
  }
  editor.refresh_art();
  editor.attempt("The ROM cannot be played", [&] {
    const Path folder = editor.preferences_path.parent_path();
    std::filesystem::create_directories(folder);
    const Path rom = folder / fmt::format("play{}", exporter.suffix);
    run_export(editor.project(), {std::string(exporter.id), rom, {.room = editor.work.room}}, editor.cache);
    launch(program->second, rom);
    editor.notice = "Started " + to_text(program->second.filename());
  });
}

}  // namespace sconce::editor
