#include "app/editor/problem_list.hpp"

#include "app/editor/editor.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/check.hpp"

namespace sconce::editor {

class ProblemList::Ledger {
 public:
  /// Begins a pass over every subject.
  void restart(Project project, int art_version, const Subject& first) {
    project_ = std::move(project);
    art_version_ = art_version;
    subjects_ = subjects_of(project_);
    first_ = std::ranges::find(subjects_, first) - subjects_.begin();
    done_ = 0;
    std::map<Subject, Entry> kept;
    for (const Subject& subject : subjects_) kept.insert(entries_.extract(subject));
    entries_ = std::move(kept);
  }

  bool complete() const { return done_ == subjects_.size(); }

  void check_next(ArtCache& cache) {
    const Subject& subject = subjects_[(first_ + done_++) % subjects_.size()];
    const auto stage = stage_of(project_, subject, cache);
    Project part = part_used(*stage);
    Entry& entry = entries_[subject];
    if (entry.art_version != art_version_ || entry.part != part)
      entry = {std::move(part), art_version_, check_stage(stage, *find_mode(project_.mode))};
  }

  std::vector<Problem> problems(const ArtCache& cache) {
    std::vector<Problem> all;
    for (const Subject& subject : subjects_) std::ranges::copy(entries_[subject].problems, std::back_inserter(all));
    for (const Error& fault : cache.faults()) {
      all.push_back(link_problem(fault, to_path(fault.file)));
      all.back().message += ". The last good art is shown until then";
    }
    return tidied(std::move(all));
  }

 private:
  struct Entry {
    Project part;
    int art_version = -1;
    std::vector<Problem> problems;
  };

  Project project_;
  int art_version_ = 0;
  std::vector<Subject> subjects_;
  std::size_t first_ = 0;
  std::size_t done_ = 0;
  std::map<Subject, Entry> entries_;
};

void ProblemList::clear() {
  ledger_ = std::make_shared<Ledger>();
  art_version_ = -1;
  complete_ = false;
  problems_.clear();
}

void ProblemList::take_report() {
  std::optional<Report> report = worker_.take();
  if (!report || report->ledger != ledger_) return;
  problems_ = std::move(report->problems);
  complete_ = report->complete;
}

void ProblemList::update(const Editor& editor) {
  take_report();
  const bool changed = editor.art_version != art_version_ || editor.project() != project_;
  if (busy() || (complete_ && !changed)) return;
  project_ = editor.project();
  art_version_ = editor.art_version;
  const JobTime time(editor.tasks.in_background, std::chrono::milliseconds(60));
  worker_.start(editor.cache, editor.tasks.in_background,
                [=, ledger = ledger_, project = project_, version = art_version_,
                 first = editor.open_subject()](ArtCache& cache) {
                  if (changed) ledger->restart(project, version, first);
                  for (bool due = false; !due && !ledger->complete(); due = time.is_up()) ledger->check_next(cache);
                  return Report{ledger, ledger->problems(cache), ledger->complete()};
                });
  if (!editor.tasks.in_background) take_report();
}

}  // namespace sconce::editor
