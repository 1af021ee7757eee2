#pragma once

#include "core/modes/mode.hpp"
#include "core/modes/tables.hpp"

/// Software light maps, after Shawn Hargreaves's "The road to enlightenment?".
namespace sconce::lightmap {

const Mode& mode();

constexpr ModeView light_view{"light", "Light map"};
constexpr ModeView alignment_view{"alignment", "Alignment"};
constexpr ModeView clipping_view{"clipping", "Clipped pixels"};

void render(const Scene& scene, Rect area, Image& out);
Explanation explain(const Scene& scene, Point pixel);
void describe(std::span<const Scene> scenes, Json& document);
std::vector<OutputFile> export_light_map(const ExportJob& job);
void add_tables(const Scene& scene, TableSet& tables);

}  // namespace sconce::lightmap
