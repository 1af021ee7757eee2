#include "app/editor/problem_list.hpp"

#include <chrono>

#include "core/modes/modes.hpp"
#include "core/pipeline/check.hpp"

namespace sconce::editor {

void ProblemList::restart() {
  for (Subject& subject : subjects_) subject.stale = true;
}

void ProblemList::mark_changes(const Project& project) {
  if (project.mode != checked_.mode || project.settings != checked_.settings || project.sheets != checked_.sheets ||
      project.assets != checked_.assets || project.rooms.size() != checked_.rooms.size()) {
    subjects_.assign(subject_count(project), {});
  } else {
    for (std::size_t i = 0; i < project.rooms.size(); ++i) subjects_[i].stale |= project.rooms[i] != checked_.rooms[i];
  }
  checked_ = project;
  if (subjects_.empty()) problems_.clear();
}

void ProblemList::update(const Project& project, ArtCache& cache) {
  if (project != checked_) mark_changes(project);
  if (!busy()) return;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(2);
  std::vector<Problem> all;
  for (std::size_t i = 0; i < subjects_.size(); ++i) {
    if (subjects_[i].stale) {
      if (std::chrono::steady_clock::now() > deadline) return;
      subjects_[i] = {false, check_subject(project, i, *find_mode(project.mode), cache)};
    }
    std::ranges::copy(subjects_[i].problems, std::back_inserter(all));
  }
  for (const Error& fault : cache.faults) {
    all.push_back(link_problem(fault, to_path(fault.file)));
    all.back().message += ". The last good art is shown until then";
  }
  problems_ = tidied(std::move(all));
}

}  // namespace sconce::editor
