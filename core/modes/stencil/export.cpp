#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/modes/json_rows.hpp"
#include "core/modes/stencil/phases.hpp"
#include "core/modes/stencil/settings.hpp"
#include "core/modes/stencil/stencil.hpp"
#include "core/project/json_values.hpp"

namespace sconce::stencil {
namespace {

/// Packed, each row starts a new byte, and the leftmost cell is the top bit.
Bitmap<std::uint8_t> array_of(const Pattern& pattern, bool packed) {
  if (!packed) return pattern;
  Bitmap<std::uint8_t> bytes(pattern.bounds().cells({8, 1}).size());
  for (const Point p : Points(pattern.size())) bytes[{p.x / 8, p.y}] |= pattern[p] << (7 - p.x % 8);
  return bytes;
}

std::string source_rows(const Bitmap<std::uint8_t>& bytes, std::string_view before, std::string_view prefix,
                        std::string_view after) {
  std::string text;
  for (int y = 0; y < bytes.size().height; ++y) {
    text += before;
    for (int x = 0; x < bytes.size().width; ++x)
      text += fmt::format("{}{}{:02X}", x == 0 ? "" : ",", prefix, bytes[{x, y}]);
    text += after;
  }
  return text;
}

Json describe_room(const Scene& scene) {
  const Stage& stage = *scene.stage;
  const SettingChain chain = stage.settings();
  const Clock clock(chain);
  Json phases = Json::array();
  for (int phase = 0; phase < phase_count; ++phase) {
    const Pattern pattern = phase_pattern(stage.project, chain, phase);
    phases.push_back({{"id", phase_ids[phase]},
                      {"begins", clock.beginning_of(phase)},
                      {"rows", hex_rows(pattern.size(), [&](Point p) { return pattern[p]; })}});
  }
  Json radii = Json::array();
  for (const Light& light : stage.room->lights)
    radii.push_back(stage.settings(&light.settings).number(settings::radius) + light.strength);
  return {{"id", stage.room->id},
          {"time", clock.start},
          {"torch", chain.number(settings::torch)},
          {"sight", chain.text(settings::sight)},
          {"light_radii", std::move(radii)},
          {"phases", std::move(phases)}};
}

}  // namespace

void describe(std::span<const Scene> scenes, Json& document) {
  Json rooms = Json::array();
  for (const Scene& scene : scenes) {
    if (!scene.shows_lone_sheet()) rooms.push_back(describe_room(scene));
  }
  document["stencil"] = {{"rooms", std::move(rooms)}};
}

std::vector<OutputFile> export_arrays(const ExportJob& job, bool packed) {
  const std::shared_ptr<const Stage> stage = job.project.rooms.empty() ? nullptr : job.shown().stage;
  const SettingChain chain = stage ? stage->settings() : SettingChain{{&job.project.settings}};
  const Clock clock(chain);
  const Size size = view_cells(chain);
  const std::string& name = job.name;
  const std::string note = fmt::format(
      "Darkness stencils, written by Sconce: {}x{} cells, {}.", size.width, size.height,
      packed ? "a bit each from the top bit, 1 dark, each row starting a byte" : "a byte each, 0 visible and 1 dark");
  std::string binary;
  std::string c_source = fmt::format("/* {} */\n#include \"{}.h\"\n", note, name);
  std::string header = fmt::format("/* {0} */\n#pragma once\n\n#define {1}_COLUMNS {2}\n#define {1}_ROWS {3}\n", note,
                                   name, size.width, size.height);
  std::string assembly =
      fmt::format("; {0}\n\n{1}_COLUMNS = {2}\n{1}_ROWS = {3}\n.export {1}_COLUMNS, {1}_ROWS\n\n.rodata\n", note, name,
                  size.width, size.height);
  for (int phase = 0; phase < phase_count; ++phase) {
    const std::string symbol = fmt::format("{}_{}", name, phase_ids[phase]);
    header += fmt::format("\n#define {}_BEGINS {} /* {} */\n", symbol, clock.beginning_of(phase),
                          time_text(clock.beginning_of(phase)));
    assembly += fmt::format("\n{0}_BEGINS = {1} ; {2}\n.export {0}_BEGINS\n", symbol, clock.beginning_of(phase),
                            time_text(clock.beginning_of(phase)));
    if (phase == day) continue;
    const Bitmap<std::uint8_t> bytes = array_of(phase_pattern(job.project, chain, phase), packed);
    binary.append(bytes.values().begin(), bytes.values().end());
    header += fmt::format("extern const unsigned char {}[{}];\n", symbol, bytes.values().size());
    c_source += fmt::format("\nconst unsigned char {}[{}] = {{\n{}}};\n", symbol, bytes.values().size(),
                            source_rows(bytes, "  ", "0x", ",\n"));
    assembly += fmt::format(".export {0}\n{0}:\n{1}", symbol, source_rows(bytes, "  .byte ", "$", "\n"));
  }
  return {{name + ".bin", binary}, {name + ".c", c_source}, {name + ".h", header}, {name + ".s", assembly}};
}

}  // namespace sconce::stencil
