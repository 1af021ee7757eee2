#pragma once

#include "core/modes/mode.hpp"

namespace sconce {

/// Faults in the stage's links, and what breaks the mode's limits at tick 0.
std::vector<Problem> check_stage(std::shared_ptr<const Stage> stage, const Mode& mode);
/// Errors first, and each problem once.
std::vector<Problem> tidied(std::vector<Problem> problems);
std::vector<Problem> check_project(const Project& project, const Mode& mode, ArtCache& cache);

std::string_view name_of(Problem::Severity severity);
/// 'room "hall" at 32,48'
std::string place_of(const Problem& problem);
std::string problems_to_json(std::span<const Problem> problems);

}  // namespace sconce
