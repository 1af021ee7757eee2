#pragma once

#include "app/editor/actions.hpp"
#include "app/ui/base/input.hpp"
#include "app/ui/base/texture.hpp"

namespace sconce::ui {

/// What every panel is given for one frame.
struct Context {
  editor::Editor& editor;
  TextureStore& textures;
  const Input& input;
  /// As they were when the frame began. Panels read these, so an edit never changes a list that is being drawn.
  const Project project;
  const std::optional<Scene> scene;
  bool space_held = false;

  /// Run after everything is drawn.
  std::vector<std::function<void()>> queued;
  /// For the status bar: where the mouse is, and what is there.
  std::string hover_place;
  std::string hover_text;
  /// Shown there in place of the tool's hint.
  std::string hint;
  /// Set while something to show is being made in the background, so that another frame follows.
  bool awaits_work = false;

  const Sheet* sheet() const { return scene ? find_id(project.sheets, scene->stage->lone_sheet) : nullptr; }
  /// The open room, where the canvas shows one.
  const Room* room() const {
    return scene && !scene->shows_lone_sheet() && asset() == nullptr ? &scene->room() : nullptr;
  }
  const Asset* asset() const { return scene ? scene->asset() : nullptr; }
  /// The open sheet's art, if it loaded.
  const Frames* frames() const {
    return sheet() != nullptr && !scene->stage->sheets.empty() ? &scene->stage->sheets.begin()->second.frames : nullptr;
  }

  void later(std::function<void()> work) { queued.push_back(std::move(work)); }
  void perform(const editor::Action& action) {
    later([&owner = editor, &action] { editor::perform(owner, action); });
  }
};

}  // namespace sconce::ui
