#pragma once

#include <atomic>
#include <chrono>
#include <future>
#include <list>

#include "core/scene/art_cache.hpp"

namespace sconce::editor {

/// Long work on a thread of its own, with art of its own.
struct Task {
  /// What is left to do on the editor's thread, if anything.
  using Ending = std::function<void()>;

  /// "Exporting game.pce". A task with none is never shown, and cannot be cancelled.
  std::string activity;
  /// Over the message if it fails.
  std::string failure;
  /// From 0 to 1, or negative while that is not known.
  std::atomic<double> share = -1;
  std::atomic<bool> cancelled = false;
  std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
  ArtCache cache;
  /// Last, because destroying it waits for the thread.
  std::future<Ending> ending;
};

class Tasks {
 public:
  using Failed = std::function<void(const std::string& title, const std::string& cause)>;

  explicit Tasks(Failed failed) : failed_(std::move(failed)) {}
  Tasks(const Tasks&) = delete;
  Tasks& operator=(const Tasks&) = delete;
  ~Tasks();

  /// `work` must touch nothing of the editor's. A cancelled task stops at its next step, before it writes anything.
  void start(std::string activity, std::string failure, std::function<Task::Ending(ArtCache&)> work);
  /// Ends those that are done.
  void update();
  /// Does `work` now, or as soon as no task that cannot be cancelled is running.
  void when_quiet(std::function<void()> work);
  /// Waits for those that cannot be cancelled, and ends them and what was waiting on them.
  void finish_quiet_ones();

  bool busy() const { return !tasks_.empty(); }
  /// One that has gone on long enough to be worth showing, or null.
  Task* slow_one();

  /// Until this is set, each task ends before `start` returns.
  bool in_background = false;

 private:
  void end(std::list<Task>::iterator task);
  std::list<Task>::iterator quiet_one();
  void do_waiting_work();

  Failed failed_;
  std::list<std::function<void()>> waiting_;
  std::list<Task> tasks_;
};

}  // namespace sconce::editor
