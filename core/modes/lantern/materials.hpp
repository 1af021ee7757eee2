#pragma once

#include "core/formats/model.hpp"
#include "core/modes/lantern/lighting.hpp"

/// A model's material flags, and the palettes that the game chooses by them.
namespace sconce::lantern {

struct MaterialFlag {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  bool Material::* value;
};

constexpr std::array<MaterialFlag, 4> material_flags{
    {{"ignore_light", "Ignore light",
      "Shows the plain texture. With Use alpha, the Dreamcast also gives the part's later meshes white diffuse.",
      &Material::ignore_light},
     {"ignore_specular", "Ignore specular",
      "On a part's first material, the whole part takes specular from its diffuse pair, not the next.",
      &Material::ignore_specular},
     {"use_alpha", "Use alpha", "What lies behind shows through the texture's and the material's alpha.",
      &Material::use_alpha},
     {"two_sided", "Two-sided", "The backs of its triangles are drawn too.", &Material::two_sided}}};

/// By material number, and place in `material_flags`.
struct FlagChanges {
  std::map<std::pair<int, int>, bool> values;
};
std::optional<FlagChanges> parse_flags(std::string_view text);
std::string to_text(const FlagChanges& changes);
/// Turning ignore-specular off also gives a material a specular colour, without which it would change nothing.
std::vector<Material> changed_materials(std::vector<Material> materials, const FlagChanges& changes);

/// Whether a part that begins with this material takes specular from its diffuse pair.
bool lacks_gloss(const Material& first, Renderer renderer);

/// One for each of the part's meshes. `textured` says which materials are lit as textured ones.
std::vector<Selection> select_palettes(const Part& part, std::span<const Material> materials,
                                       const std::vector<bool>& textured, int light_type, Renderer renderer);

}  // namespace sconce::lantern
