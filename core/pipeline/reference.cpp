#include "core/pipeline/reference.hpp"

#include <fmt/format.h>
#include <set>

#include "core/base/text.hpp"
#include "core/modes/modes.hpp"

namespace sconce {

std::string settings_reference() {
  std::string page =
      "# Settings and layers\n\n"
      "`sconce settings` prints this page. A setting is taken from the narrowest place that has it: the screen, "
      "layer,\n"
      "light or actor, then the room, then the project. A sheet's setting comes from the sheet, then the project.\n";
  page += "One that modes share is listed under the first.\n";
  std::set<const Setting*> listed;
  for (const Mode* mode : all_modes()) {
    if (mode->info.settings.empty()) continue;
    page += fmt::format("\n## {}\n\n| Key | Set on | Default | Values | Meaning |\n|---|---|---|---|---|\n",
                        mode->info.label);
    for (const Setting* setting : mode->info.settings) {
      if (!listed.insert(setting).second) continue;
      page += fmt::format("| `{}` | {} | {} | {} | {} |\n", setting->key,
                          setting->owner == Owner::Asset ? setting->asset_kind : name_of(setting->owner),
                          split(to_text(setting->fallback), '\n').front(), setting->legal_values(), setting->help);
    }
  }
  page +=
      "\n## Painted layers\n\nA cell holds 0 where it is not painted.\n\n| Key | On | Cell | Values | Meaning "
      "|\n|---|---|---|---|---|\n";
  for (const LayerSpec* layer : vocabulary().layers) {
    if (layer->transient) continue;
    const std::string cell =
        layer->cell.empty() ? "a tile" : fmt::format("{}x{}", layer->cell.width, layer->cell.height);
    std::string values = "1 " + layer->values.front().label;
    for (std::size_t i = 1; i < layer->values.size(); ++i) {
      const bool abridged = layer->values.size() > 4;
      if (!abridged || i + 1 == layer->values.size())
        values += fmt::format("{} {} {}", abridged ? " to" : ",", i + 1, layer->values[i].label);
    }
    page += fmt::format("| `{}` | {} | {} | {} | {} |\n", layer->key, name_of(layer->owner), cell, values, layer->help);
  }
  return page;
}

}  // namespace sconce
