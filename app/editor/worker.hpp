#pragma once

#include <atomic>
#include <chrono>
#include <future>

#include "core/scene/art_cache.hpp"

namespace sconce::editor {

/// Does work that the user did not ask for, one short job at a time, with the editor's files and a memo of its own.
template <class Result>
class Worker {
 public:
  Worker() {
    // It may go through a whole project, of which it needs little again.
    cache_.memo.capacity = 256;
    cache_.on_progress = [this](std::optional<double> /*share*/) {
      if (abandoned_) throw Abandoned{};
    };
  }
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() { abandoned_ = true; }

  bool busy() const { return result_.valid(); }

  /// Only when not busy. `job` must touch nothing of the editor's. Unless `in_background`, `take` does it.
  void start(const ArtCache& art, bool in_background, std::function<Result(ArtCache&)> job) {
    result_ = std::async(in_background ? std::launch::async : std::launch::deferred,
                         [this, files = art.files(), job = std::move(job)] {
                           cache_.use_files(files);
                           return job(cache_);
                         });
  }

  /// The job's result, once it has one.
  std::optional<Result> take() {
    if (!busy() || result_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) return std::nullopt;
    return result_.get();
  }

 private:
  struct Abandoned {};

  std::atomic<bool> abandoned_ = false;
  ArtCache cache_;
  /// Last, because destroying it waits for the thread.
  std::future<Result> result_;
};

/// When a job should hand back what it has, so that results show as they come. Never, unless it is in the background.
class JobTime {
 public:
  JobTime(bool in_background, std::chrono::milliseconds length)
      : end_(in_background ? Clock::now() + length : Clock::time_point::max()) {}
  bool is_up() const { return Clock::now() > end_; }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point end_;
};

}  // namespace sconce::editor
