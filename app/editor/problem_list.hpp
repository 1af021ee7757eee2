#pragma once

#include "core/modes/mode.hpp"

namespace sconce::editor {

/// The whole project's problems, checked a few milliseconds at a time so that a large project never holds up the hand.
class ProblemList {
 public:
  void update(const Project& project, ArtCache& cache);
  /// Checks everything again, for when linked art has changed.
  void restart();

  bool busy() const { return std::ranges::count(subjects_, true, &Subject::stale) > 0; }
  const std::vector<Problem>& problems() const { return problems_; }

 private:
  struct Subject {
    bool stale = true;
    std::vector<Problem> problems;
  };

  void mark_changes(const Project& project);

  Project checked_;
  std::vector<Subject> subjects_;
  std::vector<Problem> problems_;
};

}  // namespace sconce::editor
