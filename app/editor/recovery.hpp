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
  /// Starts bringing an older copy up to date. A save waits for the result, if that is valid, so that the copy is never
  /// older than the project's file.
  std::shared_future<void> catch_up(const Document& document);
  /// For an editor that quits with the user's leave.
  void close();

  Clock::duration delay = std::chrono::seconds(2);

 private:
  void write(const Document& document);
  /// In the background, after whatever was started before.
  void start(std::function<void()> work);

  Path data_;
  std::optional<FileLock> lock_;
  /// Whether there may be a copy on the disk, and what it holds or is about to, if that is known.
  bool has_copy_ = false;
  std::optional<Project> written_;
  std::optional<Clock::time_point> due_;
  std::shared_future<void> writing_;
};

}  // namespace sconce::editor
