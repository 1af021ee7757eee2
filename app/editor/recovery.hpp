#pragma once

#include <chrono>
#include <future>

#include "app/editor/document.hpp"

namespace sconce::editor {

/// Unsaved work that an editor left behind when it ended without quitting.
struct Orphan {
  Path data;
  /// The project that it was of. Empty where that had never been saved.
  Path original;
  std::filesystem::file_time_type written;
  /// Keeps another editor from offering it too.
  std::shared_ptr<FileLock> lock;

  void discard() const;
};

/// Keeps a copy of unsaved work in a folder of its own, never over the project's file. Each editor has its own copy.
class Recovery {
 public:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::seconds delay{2};

  /// With no folder it does nothing.
  void use_folder(const Path& folder);
  /// Newest first.
  std::vector<Orphan> orphans() const;

  /// Starts writing the copy, in the background, once an edit is `delay` old. Removes it when nothing is unsaved.
  /// Throws an Error if the last one could not be written.
  void update(const Document& document, Clock::time_point now = Clock::now());
  /// Until `update` next has work to do.
  std::optional<double> seconds_until_due() const;
  /// Waits until the copy holds the document as it is.
  void flush(const Document& document);
  /// For an editor that quits with the user's leave.
  void close();

 private:
  void write(const Document& document);

  Path data_;
  std::optional<FileLock> lock_;
  std::optional<Project> written_;
  std::optional<Clock::time_point> due_;
  std::future<void> writing_;
};

}  // namespace sconce::editor
