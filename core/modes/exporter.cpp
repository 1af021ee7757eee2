#include "core/modes/exporter.hpp"

#include "core/modes/room_stage.hpp"

namespace sconce {
namespace {

Scene whole_scene(std::shared_ptr<const Stage> stage) {
  require_art(*stage);
  return make_scene(std::move(stage));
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
  for (const auto& sheet : project.sheets) scenes.push_back(whole_scene(sheet_stage(project, *sheet, {}, cache)));
  return scenes;
}

std::string SymbolMaker::make(std::string_view name) {
  constexpr std::size_t longest = 40;
  std::string words(name.substr(0, longest));
  // Ids tell "a_b" from "a-b", and symbols cannot.
  std::ranges::replace(words, '_', ' ');
  words = IdMaker().make(words);
  std::string symbol = ids_.make(words[0] <= '9' ? "n" + words : words);
  std::ranges::replace(symbol, '-', '_');
  return symbol;
}

}  // namespace sconce
