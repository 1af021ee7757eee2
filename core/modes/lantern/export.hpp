#pragma once

#include "core/modes/mode.hpp"

namespace sconce::lantern {

std::vector<Exporter> exporters();
/// The mode's part of the JSON export.
void describe(std::span<const Scene> scenes, Json& document);

}  // namespace sconce::lantern
