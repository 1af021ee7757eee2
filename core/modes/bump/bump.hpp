#pragma once

#include "core/base/normal.hpp"
#include "core/modes/mode.hpp"
#include "core/modes/tables.hpp"

/// Packed normals with specular highlights, after Shawn Hargreaves's "The road to enlightenment?".
namespace sconce::bump {

const Mode& mode();

constexpr ModeView height_view{"height", "Height"};
constexpr ModeView normals_view{"normals", "Normals"};
constexpr ModeView diffuse_view{"diffuse", "Diffuse"};
constexpr ModeView specular_view{"specular", "Specular"};

void render(const Scene& scene, Rect area, Image& out);
Explanation explain(const Scene& scene, Point pixel);
void describe(std::span<const Scene> scenes, Json& document);
std::vector<OutputFile> export_normal_maps(const ExportJob& job);
std::vector<OutputFile> export_godot(const ExportJob& job);
void add_tables(const Scene& scene, TableSet& tables);

/// As a normal map holds it: each axis from -1 to 1 over 0-255, with red to the right.
Rgba normal_color(Normal normal, bool green_up);

}  // namespace sconce::bump
