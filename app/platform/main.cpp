#include <fmt/format.h>

#include <atomic>
#include <chrono>
#include <utility>

#include "app/editor/file_commands.hpp"
#include "app/platform/gl_textures.hpp"
#include "app/platform/window.hpp"
#include "app/ui/shell.hpp"

namespace sconce::platform {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::string_view usage =
    "Usage: sconce-editor [FILE]... | --version\n"
    "Opens a project, or imports Tiled maps and pictures into a new one.\n"
    "SCONCE_SCALE=2 overrides the display's scale.\n";

void run_window(editor::Editor& editor, const std::vector<Path>& files) {
  editor.preferences_path = editor::preferences_file();
  editor.preferences = editor::Preferences::load(editor.preferences_path);
  Window window(editor.preferences);
  editor.examples = program_folder() / "../share/sconce/projects";
  editor.recovery.use_folder(editor::recovery_folder());
  editor::start(editor, files);
  editor.tasks.in_background = true;

  std::atomic<bool> files_changed = false;
  const FolderWatch watch([&] {
    files_changed = true;
    Window::wake();
  });
  std::pair watched{-1, std::size_t{0}};

  GlTextures textures;
  ui::Shell shell(editor, textures);
  // Callbacks come from C, so they only note what happened.
  std::vector<std::function<void()>> requests;
  window.handlers = {
      .input = [&](const ui::InputEvent& event) { shell.input.push(event); },
      .drop = [&](const Path& path) { requests.emplace_back([&editor, path] { editor::take_file(editor, path); }); },
      .focus = [&] { files_changed = true; },
      .close = [&] { requests.emplace_back([&editor] { editor::perform(editor, editor::action("quit")); }); },
  };

  auto last_frame = Clock::now();
  while (!editor.quit) {
    const auto now = Clock::now();
    window.present([&] {
      shell.frame(std::chrono::duration<double>(now - std::exchange(last_frame, now)).count());
      // Each key takes three frames. Where OpenGL is slow, typing would fall behind if all were shown.
      while (shell.input.pending() && ImGui::GetIO().WantTextInput) shell.frame(0);
    });
    textures.delete_released();
    window.set_title(fmt::format("{}{} - Sconce", editor.document.dirty() ? "*" : "", editor::project_name(editor)));
    if (editor.quit) break;
    if (const std::pair art{editor.art_version, editor.cache.files_read()}; std::exchange(watched, art) != art) {
      for (const Path& folder : editor.cache.folders()) watch.add(folder);
    }
    auto sleep = shell.seconds_until_needed();
    if (files_changed && !editor.document.previewing()) sleep = 0;
    if (sleep) *sleep -= std::chrono::duration<double>(Clock::now() - now).count();
    window.wait(sleep);
    // A gesture in progress holds the old art, so it finishes first.
    if (!editor.document.previewing() && files_changed.exchange(false))
      requests.emplace_back([&editor] { editor.look_for_changed_art(); });
    for (const auto& request : std::exchange(requests, {})) {
      request();
      shell.wake();
    }
  }
  window.handlers = {};
  window.remember_size(editor.preferences);
  editor::save_preferences(editor);
  editor.recovery.close();
}

void run(const std::vector<Path>& files) {
  editor::Editor editor;
  try {
    run_window(editor, files);
  } catch (const std::exception&) {
    // Recovery runs two seconds behind, and even those should outlive a fault.
    if (editor.document.dirty()) editor.recovery.flush(editor.document);
    throw;
  }
}

}  // namespace
}  // namespace sconce::platform

int main(int argc, char** argv) {
  try {
    std::vector<sconce::Path> files;
    for (const std::string_view argument : std::span(argv + 1, argv + argc)) {
      if (argument == "--version") {
        fmt::print("sconce-editor {}\n", SCONCE_VERSION);
        return 0;
      }
      if (argument.starts_with('-')) {
        const bool asked = argument == "--help" || argument == "-h";
        fmt::print(asked ? stdout : stderr, "{}", sconce::platform::usage);
        return asked ? 0 : 2;
      }
      files.push_back(sconce::to_path(argument));
    }
    sconce::survive_file_size_limit();
    sconce::platform::run(files);
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "sconce-editor: %s\n", error.what());
    return 1;
  }
}
