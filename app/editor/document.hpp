#pragma once

#include <deque>

#include "core/project/project.hpp"

namespace sconce::editor {

/// Of a file's bytes. Empty where it cannot be read.
using Checksum = std::optional<std::size_t>;
Checksum checksum_of(const Path& path);

/// The open project and its history. A change is first a preview; committing makes all of it one undo step.
class Document {
 public:
  /// `path` is empty for a project that has no file yet.
  explicit Document(Project project = {}, Path path = {}, std::size_t history_bytes = 256 << 20);

  /// With the preview, if there is one.
  const Project& project() const { return preview_ ? preview_->project : steps_[current_].project; }
  const Project& committed() const { return steps_[current_].project; }
  const Path& path() const { return path_; }
  bool dirty() const { return project() != saved_; }

  /// Applies `change(Project&)` on top of any preview.
  template <class Change>
  void edit(std::string label, Change change) {
    Project next = project();
    change(next);
    preview_ = {std::move(next), std::move(label)};
  }
  /// For a change that leaves the project meaning what it did. It makes no step, and nothing becomes unsaved.
  void restate(const std::function<void(Project&)>& change);
  bool previewing() const { return preview_.has_value(); }
  /// A preview that changed nothing leaves no step.
  void commit();
  void cancel() { preview_.reset(); }

  /// Empty where there is no such step.
  std::string undo_label() const;
  std::string redo_label() const;
  void undo();
  void redo();

  /// The label of each step, the first being empty.
  std::vector<std::string> history() const;
  std::size_t current_step() const { return current_; }
  void go_to_step(std::size_t step);

  /// `saved` has just been written to `path`.
  void note_saved(Project saved, const Path& path, Checksum on_disk);
  /// The file as it was when opened or last saved here.
  Checksum on_disk() const { return on_disk_; }

 private:
  struct Step {
    Project project;
    std::string label;
    /// What it holds that the step before does not.
    std::size_t bytes = 0;
  };

  std::deque<Step> steps_;
  std::size_t current_ = 0;
  std::optional<Step> preview_;
  Project saved_;
  Path path_;
  Checksum on_disk_;
  std::size_t history_bytes_;
};

}  // namespace sconce::editor
