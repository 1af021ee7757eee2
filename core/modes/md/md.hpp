#pragma once

#include "core/modes/mode.hpp"

/// Shadow/highlight on the Mega Drive.
namespace sconce::md {

const Mode& mode();

Explanation explain(const Scene& scene, Point pixel);
std::vector<Problem> check(const Scene& scene);
void describe(std::span<const Scene> scenes, Json& document);
std::vector<OutputFile> export_rom(const ExportJob& job);
std::vector<OutputFile> export_sgdk(const ExportJob& job);
std::vector<OutputFile> export_raw(const ExportJob& job);

}  // namespace sconce::md
