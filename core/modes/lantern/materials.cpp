#include "core/modes/lantern/materials.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"

namespace sconce::lantern {

std::optional<FlagChanges> parse_flags(std::string_view text) {
  FlagChanges changes;
  for (const auto& words : statements_of(text)) {
    if (words.size() != 3 || (words[2] != "on" && words[2] != "off")) return std::nullopt;
    const int material = parse_number<int>(words[0]).value_or(-1);
    const auto* const flag = std::ranges::find(material_flags, words[1], &MaterialFlag::name);
    if (material < 0 || flag == material_flags.end()) return std::nullopt;
    changes.values[{material, static_cast<int>(flag - material_flags.begin())}] = words[2] == "on";
  }
  return changes;
}

std::string to_text(const FlagChanges& changes) {
  std::string text;
  for (const auto& [key, on] : changes.values)
    text += fmt::format("{} {} {}\n", key.first, material_flags[key.second].name, on ? "on" : "off");
  return std::string(trimmed(text));
}

std::vector<Material> changed_materials(std::vector<Material> materials, const FlagChanges& changes) {
  for (const auto& [key, on] : changes.values) {
    if (key.first >= std::ssize(materials)) continue;
    const auto flag = material_flags[key.second].value;
    materials[key.first].*flag = on;
    if (flag == &Material::ignore_specular && !on) materials[key.first].specular.a = 255;
  }
  return materials;
}

bool lacks_gloss(const Material& first, Renderer renderer) {
  return first.ignore_specular || (renderer == Renderer::Mod ? first.specular.a == 0 : first.specular == Rgba{});
}

std::vector<Selection> select_palettes(const Part& part, std::span<const Material> materials,
                                       const std::vector<bool>& textured, int light_type, Renderer renderer) {
  const int specular = light_type + (lacks_gloss(materials[part.meshes.front().material], renderer) ? 0 : 1);
  std::vector<Selection> selections;
  bool white_diffuse = false;
  for (const Mesh& mesh : part.meshes) {
    const Material& material = materials[mesh.material];
    const bool is_dreamcast = renderer == Renderer::Dreamcast;
    // The Dreamcast overwrites the colours of all the part's vertices, and never puts them back.
    white_diffuse = white_diffuse || (is_dreamcast && material.ignore_light && material.use_alpha);
    Selection& selection = selections.emplace_back();
    if (material.ignore_light && (!is_dreamcast || material.use_alpha || textured[mesh.material])) continue;
    if (!white_diffuse) selection.diffuse = light_type;
    if (textured[mesh.material]) selection.specular = specular;
  }
  return selections;
}

}  // namespace sconce::lantern
