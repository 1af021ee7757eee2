#include "core/modes/exporter.hpp"

#include "core/modes/room_stage.hpp"

namespace sconce {
namespace {

Scene whole_scene(std::shared_ptr<const Stage> stage) {
  require_art(*stage);
  return make_scene(std::move(stage));
}

/// There, no file can have such a name, whatever its ending.
bool is_windows_device(std::string_view name) {
  if (name.size() == 4 && name.back() <= '9') return name.starts_with("com") || name.starts_with("lpt");
  return name == "con" || name == "prn" || name == "aux" || name == "nul";
}

}  // namespace

std::vector<Scene> ExportJob::rooms() const {
  std::vector<Scene> scenes;
  scenes.reserve(project.rooms.size());
  for (const auto& room : project.rooms) {
    cache.report();
    scenes.push_back(whole_scene(room_stage(project, room, cache)));
  }
  return scenes;
}

std::vector<Scene> ExportJob::sheets() const {
  std::vector<Scene> scenes;
  scenes.reserve(project.sheets.size());
  for (const auto& sheet : project.sheets) {
    cache.report();
    scenes.push_back(whole_scene(sheet_stage(project, *sheet, {}, cache)));
  }
  return scenes;
}

void require_no_errors(std::span<const Problem> problems) {
  const auto fault = std::ranges::find(problems, Problem::Severity::Error, &Problem::severity);
  if (fault != problems.end()) throw Error(fault->message);
}

void report_reaching(const Scene& scene, std::span<const Scene> scenes) {
  scene.stage->cache->report(static_cast<double>(&scene - scenes.data()) / static_cast<double>(scenes.size()));
}

std::string symbol_of(std::string_view name, std::size_t longest) {
  std::string words(name);
  // Ids tell "a_b" from "a-b", and symbols cannot.
  std::ranges::replace(words, '_', ' ');
  words = IdMaker().make(words);
  if (words[0] <= '9') words = 'n' + words;
  words.resize(words.find_last_not_of('-', longest - 1) + 1);
  std::ranges::replace(words, '-', '_');
  return words;
}

std::string SymbolMaker::make(std::string_view name) {
  std::string words = symbol_of(name, longest_);
  std::ranges::replace(words, '_', '-');
  std::string symbol = ids_.make(words);
  if (is_windows_device(symbol)) symbol = ids_.make(words);
  std::ranges::replace(symbol, '-', '_');
  return symbol;
}

}  // namespace sconce
