#include "core/modes/lantern/camera.hpp"

#include <fmt/format.h>

#include <glm/glm.hpp>

#include "core/base/text.hpp"

namespace sconce::lantern {
namespace {

/// The tangents of half the view's height and width: about 34 degrees high, and 4 wide to 3.
constexpr double half_height = 0.3;
constexpr double half_width = 0.4;

template <class Visit>
void for_each_position(const Model& model, Visit visit) {
  for (const Part& part : model.parts) {
    for (const Mesh& mesh : part.meshes) {
      for (const Vertex& vertex : mesh.vertices) visit(glm::dvec3(vertex.position));
    }
  }
}

}  // namespace

glm::dmat3 Camera::axes() const {
  const double around = glm::radians(yaw);
  const double above = glm::radians(pitch);
  const glm::dvec3 right(std::cos(around), 0, -std::sin(around));
  const glm::dvec3 back(std::sin(around) * std::cos(above), std::sin(above), std::cos(around) * std::cos(above));
  return {right, glm::cross(back, right), back};
}

std::optional<Camera> parse_camera(std::string_view text) {
  Camera camera;
  const auto words = split(text, ',');
  const std::array fields{&camera.yaw,      &camera.pitch,    &camera.zoom,
                          &camera.target.x, &camera.target.y, &camera.target.z};
  constexpr double reach = Camera::furthest_target;
  constexpr std::array<double, 6> largest{360, 90, Camera::most_zoom, reach, reach, reach};
  if (words.size() != 2 && words.size() != 3 && words.size() != fields.size()) return std::nullopt;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const auto number = parse_number<double>(words[i]);
    if (!number || std::isnan(*number) || std::abs(*number) > largest[i]) return std::nullopt;
    *fields[i] = *number;
  }
  return camera.zoom >= Camera::least_zoom ? std::optional(camera) : std::nullopt;
}

std::string to_text(const Camera& camera) {
  const glm::dvec3 at = camera.target;
  return fmt::format("{:.5g},{:.5g},{:.5g}", camera.yaw, camera.pitch, camera.zoom) +
         (at == glm::dvec3(0) ? "" : fmt::format(",{:.5g},{:.5g},{:.5g}", at.x, at.y, at.z));
}

Extent::Extent(const Model& model) {
  glm::dvec3 low(1e30);
  glm::dvec3 high(-1e30);
  for_each_position(model, [&](glm::dvec3 p) {
    low = glm::min(low, p);
    high = glm::max(high, p);
  });
  if (low.x > high.x) return;
  centre = (low + high) / 2.0;
  radius = std::max(1e-9, glm::length(high - centre));
  const glm::dmat3 axes = Camera().axes();
  // Each side of the view is a plane that is slid in until it touches the model. The camera is where they meet.
  const glm::dvec2 slopes = glm::dvec2(half_width, half_height) / 1.08;
  glm::dvec2 furthest(-1e30);
  glm::dvec2 nearest(1e30);
  for_each_position(model, [&](glm::dvec3 p) {
    const glm::dvec3 seen = (p - centre) / radius * axes;
    furthest = glm::max(furthest, glm::dvec2(seen) + slopes * seen.z);
    nearest = glm::min(nearest, glm::dvec2(seen) - slopes * seen.z);
  });
  const glm::dvec2 distances = (furthest - nearest) / (2.0 * slopes);
  distance = std::max({1.0, distances.x, distances.y});
  centre += axes * glm::dvec3((furthest + nearest) / 2.0, 0) * radius;
}

Projection::Projection(const Camera& camera, const Extent& extent, Size screen)
    : focal_length_(std::min(screen.width / half_width, screen.height / half_height) / 2),
      origin_(extent.centre + camera.target * extent.radius) {
  const glm::dmat3 axes = camera.axes();
  const glm::dvec3 middle(screen.width / 2.0, screen.height / 2.0, 1);
  const glm::dmat3 rows(axes[0] * focal_length_ - axes[2] * middle.x, -axes[1] * focal_length_ - axes[2] * middle.y,
                        -axes[2]);
  matrix_ = glm::transpose(rows) / extent.radius;
  shift_ = middle * (extent.distance / camera.zoom);
}

}  // namespace sconce::lantern
