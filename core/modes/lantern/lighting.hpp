#pragma once

#include "core/modes/lantern/blend.hpp"
#include "core/modes/lantern/palette_file.hpp"
#include "core/modes/mode.hpp"

namespace sconce::lantern {

/// The palettes and the light at one tick.
struct Lighting {
  explicit Lighting(const Scene& scene);

  Renderer renderer = Renderer::Dreamcast;
  std::shared_ptr<const PaletteFile> file;
  /// After any blend.
  Pairs pairs;
  /// The way that the light travels, with Y up.
  glm::vec3 direction;
  Rgba backdrop;
};

Renderer renderer_of(const Stage& stage);

/// From the dot product of a normal and the way that the light travels.
inline int brightness_index(float dot, Renderer renderer) {
  if (renderer == Renderer::Mod) return static_cast<int>(std::clamp((1 + dot) / 2, 0.0F, 0.99F) * 255);
  return static_cast<int>(std::clamp(dot * 127.5F + 127.5F, 0.0F, 255.0F));
}

/// The pairs whose palettes light a mesh. With no diffuse it is white, and with no specular, black.
struct Selection {
  std::optional<int> diffuse;
  std::optional<int> specular;

  auto operator<=>(const Selection&) const = default;
};

/// The mode's views.
namespace show {
constexpr std::string_view index = "index";
constexpr std::string_view diffuse = "diffuse";
constexpr std::string_view specular = "specular";
constexpr std::string_view palettes = "palettes";
constexpr std::string_view ninja = "ninja";
constexpr std::string_view unlit = "none";

/// Whether the view shows the art's own colours.
constexpr bool has_art(std::string_view view) { return view.empty() || view == ninja || view == unlit; }
}  // namespace show

/// What a texel is multiplied by, and what is then added, for each brightness index. Every view is one of these.
pl::Pair shading_of(const Lighting& lighting, Selection selection, std::string_view view);
/// What stands for a selection in the view of palettes.
Rgba color_code(Selection selection);
/// "diffuse 2, specular 3".
std::string to_text(Selection selection);

/// What lights a point. `what` begins the summary.
Explanation explanation_of(const Lighting& lighting, Selection selection, int index, std::string_view what);

}  // namespace sconce::lantern
