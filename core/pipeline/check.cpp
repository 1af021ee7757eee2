#include "core/pipeline/check.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/pipeline/follow_frames.hpp"
#include "core/pipeline/subjects.hpp"
#include "core/project/json_values.hpp"

namespace sconce {
namespace {

/// What a problem is in: its kind and its id.
std::pair<std::string, Id> holder_of(const Problem& problem) {
  if (!problem.asset.empty()) return {"asset", problem.asset};
  return problem.sheet.empty() ? std::pair{"room", problem.room} : std::pair{"sheet", problem.sheet};
}

}  // namespace

std::vector<Problem> check_stage(std::shared_ptr<const Stage> stage, const Mode& mode) {
  const Scene scene = make_scene(std::move(stage));
  std::vector<Problem> problems = scene.stage->problems;
  if (std::ranges::any_of(mode.info.exporters, [](const Exporter& e) { return !e.emulators.empty(); }))
    std::ranges::move(console_notes(*scene.stage), std::back_inserter(problems));
  if (auto stray = stray_paint(*scene.stage)) problems.push_back(std::move(*stray));
  if (scene.asset() == nullptr || &mode_of(*find_subject_kind(scene.asset()->kind)) == &mode)
    std::ranges::move(mode.check(scene), std::back_inserter(problems));
  return problems;
}

std::vector<Problem> tidied(std::vector<Problem> problems) {
  std::set<std::string> seen;
  std::erase_if(problems,
                [&](const Problem& problem) { return !seen.insert(place_of(problem) + problem.message).second; });
  std::ranges::stable_sort(problems, {}, &Problem::severity);
  return problems;
}

std::vector<Problem> check_project(const Project& project, const Mode& mode, ArtCache& cache) {
  std::vector<Problem> problems;
  for (const Subject& subject : subjects_of(project))
    std::ranges::move(check_stage(stage_of(project, subject, cache), mode), std::back_inserter(problems));
  return tidied(std::move(problems));
}

std::string_view name_of(Problem::Severity severity) {
  constexpr std::array<std::string_view, 3> names{"error", "warning", "note"};
  return names[static_cast<std::size_t>(severity)];
}

std::string place_of(const Problem& problem) {
  const std::string owner = holder_of(problem).first + " " + quote(holder_of(problem).second);
  return problem.place ? fmt::format("{} at {},{}", owner, problem.place->x, problem.place->y) : owner;
}

std::string problems_to_json(std::span<const Problem> problems) {
  Json list = Json::array();
  for (const Problem& problem : problems) {
    Json entry{{"severity", name_of(problem.severity)}, {"message", problem.message}};
    entry[holder_of(problem).first] = holder_of(problem).second;
    if (const auto& place = problem.place)
      entry["place"] = {{"x", place->x}, {"y", place->y}, {"width", place->width}, {"height", place->height}};
    for (const Rgba color : problem.colors) entry["colors"].push_back(to_hex(color));
    list.push_back(std::move(entry));
  }
  return print_json({{"problems", std::move(list)}});
}

}  // namespace sconce
