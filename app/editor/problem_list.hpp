#pragma once

#include "app/editor/worker.hpp"
#include "core/pipeline/subjects.hpp"

namespace sconce::editor {

class Editor;

/// The whole project's problems. They are found in the background, from the open subject on, and only what an edit
/// bears on is checked again.
class ProblemList {
 public:
  ProblemList() { clear(); }

  void update(const Editor& editor);
  /// For another project.
  void clear();

  bool busy() const { return worker_.busy(); }
  /// False while part of the project has yet to be looked at.
  bool complete() const { return complete_; }
  const std::vector<Problem>& problems() const { return problems_; }

 private:
  /// What has been checked. Only the worker looks inside.
  class Ledger;
  struct Report {
    std::shared_ptr<Ledger> ledger;
    std::vector<Problem> problems;
    bool complete = false;
  };

  void take_report();

  std::shared_ptr<Ledger> ledger_;
  /// What the latest job was given.
  Project project_;
  int art_version_ = 0;
  bool complete_ = false;
  std::vector<Problem> problems_;
  Worker<Report> worker_;
};

}  // namespace sconce::editor
