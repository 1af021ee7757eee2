#include "app/editor/export_commands.hpp"

#include <fmt/format.h>

#include "app/editor/file_commands.hpp"
#include "core/base/text.hpp"
#include "core/pipeline/contact_sheet.hpp"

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

void start_exports(Editor& editor, const std::vector<Export>& requests, const std::string& failure,
                   const Task::Ending& then) {
  const std::string what =
      requests.size() == 1 ? to_text(requests[0].path.filename()) : counted(std::ssize(requests), "export");
  editor.tasks.start("Writing " + what, failure, [project = editor.project(), requests, then](ArtCache& cache) {
    for (std::size_t i = 0; i < requests.size(); ++i) {
      if (requests.size() > 1) cache.report(static_cast<double>(i) / static_cast<double>(requests.size()));
      run_export(project, requests[i], cache);
    }
    return then;
  });
}

void export_and_remember(Editor& editor, const Export& request) {
  start_exports(editor, {request}, "Nothing was exported", [&editor, request, file = editor.document.path()] {
    if (editor.document.path() == file)
      editor.document.edit("Remember export", [&](Project& project) { remember_export(project, request); });
    editor.document.commit();
    editor.notice = fmt::format("Exported {}. Ctrl+E does it again", to_text(request.path.filename()));
  });
}

}  // namespace

void ask_to_export(Editor& editor, const Exporter& exporter, std::string name) {
  if (name.empty()) name = project_name(editor);
  const std::string suffix(exporter.suffix);
  std::vector<std::string> endings(exporter.other_suffixes.begin(), exporter.other_suffixes.end());
  if (!suffix.empty()) endings.insert(endings.begin(), {suffix, lowercase(suffix.substr(suffix.rfind('.')))});
  FileBrowser browser(project_folder(editor), endings, true,
                      suffix.empty() ? fmt::format("{}-{}", name, exporter.id) : name + suffix);
  ask_for_file(editor, fmt::format("Export {}{}", exporter.label, suffix.empty() ? " to a folder" : ""), "Export",
               std::move(browser), [&editor, &exporter](const Path& path) {
                 export_and_remember(editor, {std::string(exporter.id), path, current_view(editor)});
               });
}

void export_again(Editor& editor) {
  const std::vector<Export> exports = editor.project().exports;
  if (exports.empty()) {
    ask_to_export(editor, *all_exporters().front());
    return;
  }
  start_exports(editor, exports, "Not everything was exported",
                [&editor, count = std::ssize(exports)] { editor.notice = "Redid " + counted(count, "export"); });
}

void ask_to_record(Editor& editor, const Recording& recording) {
  FileBrowser browser(project_folder(editor), {recording.numbered ? ".png" : ".gif"}, true, project_name(editor));
  ask_for_file(editor, recording.numbered ? "Record numbered pictures" : "Record a GIF", "Record", std::move(browser),
               [&editor, recording](const Path& path) {
                 View view = current_view(editor);
                 Project project = editor.project();
                 if (const auto& walker = editor.playback.walker;
                     walker && editor.in_room() && !editor.room()->actors.empty())
                   edit_id(project.rooms, view.room)->actors.front().position = walker->position;
                 if (editor.shows_all_modes())
                   view = {.mode = std::string(every_mode), .room = view.room, .tick = view.tick};
                 const std::string name = to_text(path.filename());
                 editor.tasks.start("Recording " + name, "Nothing was recorded", [=, &editor](ArtCache& cache) {
                   record(project, view, recording, path, cache);
                   return [&editor, name] { editor.notice = "Recorded " + name; };
                 });
               });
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
  const Path rom = editor.preferences_path.parent_path() / fmt::format("play{}", exporter.suffix);
  start_exports(editor, {{std::string(exporter.id), rom, {.room = editor.work.room}}}, "The ROM cannot be played",
                [&editor, rom, emulator = program->second] {
                  launch(emulator, rom);
                  editor.notice = "Started " + to_text(emulator.filename());
                });
}

}  // namespace sconce::editor
