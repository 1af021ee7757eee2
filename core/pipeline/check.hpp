#pragma once

#include "core/modes/mode.hpp"

namespace sconce {

/// Each room at tick 0, then each sheet alone, then each asset that can be shown alone, is one subject of a check.
std::size_t subject_count(const Project& project);
Scene subject_scene(const Project& project, std::size_t index, ArtCache& cache);

/// Faults in one subject's links, and what breaks the mode's limits.
std::vector<Problem> check_subject(const Project& project, std::size_t index, const Mode& mode, ArtCache& cache);
/// Errors first, and each problem once.
std::vector<Problem> tidied(std::vector<Problem> problems);
std::vector<Problem> check_project(const Project& project, const Mode& mode, ArtCache& cache);

std::string_view name_of(Problem::Severity severity);
/// 'room "hall" at 32,48'
std::string place_of(const Problem& problem);
std::string problems_to_json(std::span<const Problem> problems);

}  // namespace sconce
