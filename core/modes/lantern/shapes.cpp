#include "core/modes/lantern/shapes.hpp"

#include <cmath>
#include <numbers>

#include "core/formats/gltf.hpp"
#include "core/modes/lantern/embedded.hpp"

namespace sconce::lantern {

Model built_in_model(std::string_view shape) {
  if (shape == "sphere") return ring_model(0, 1, {96, 48});
  if (shape == "torus") return ring_model(1, 0.42F, {96, 48});
  return read_gltf(embedded::scene, {});
}

Model ring_model(float ring_radius, float tube_radius, Size quads) {
  constexpr double pi = std::numbers::pi;
  const bool is_sphere = ring_radius == 0;
  Mesh mesh{.has_uvs = true};
  for (const Point p : Points(Size{quads.width + 1, quads.height + 1})) {
    const glm::dvec2 uv = glm::dvec2(p.x, p.y) / glm::dvec2(quads.width, quads.height);
    const double around = 2 * pi * (p.x % quads.width) / quads.width;
    const double down = is_sphere ? pi * uv.y : 2 * pi * (p.y % quads.height) / quads.height;
    const glm::vec3 outward(std::sin(around), 0, std::cos(around));
    const glm::vec3 normal = outward * static_cast<float>(std::sin(down)) + glm::vec3(0, std::cos(down), 0);
    mesh.vertices.push_back({outward * ring_radius + normal * tube_radius, normal, uv});
  }
  for (const Point p : Points(quads)) {
    const std::uint32_t top = p.y * (quads.width + 1) + p.x;
    const std::uint32_t bottom = top + quads.width + 1;
    mesh.indices.insert(mesh.indices.end(), {top, bottom, top + 1, top + 1, bottom, bottom + 1});
  }
  return {.parts = {{.name = is_sphere ? "Sphere" : "Torus", .meshes = {std::move(mesh)}}},
          .materials = {{.name = "White"}}};
}

}  // namespace sconce::lantern
