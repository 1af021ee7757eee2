#pragma once

#include "core/base/files.hpp"
#include "core/formats/model.hpp"
#include "core/modes/lantern/rasteriser.hpp"

namespace sconce::lantern {

/// Orbits a model, whatever its size. At zoom 1 and the first angles, the model just fits the picture.
struct Camera {
  /// In degrees: around Y from the +Z side toward +X, and above the horizon.
  double yaw = 25;
  double pitch = 20;
  double zoom = 1;
  /// The point looked at, in radii from the model's centre.
  glm::dvec3 target{0};

  static constexpr double least_zoom = 0.05;
  static constexpr double most_zoom = 2000;
  static constexpr double furthest_target = 100;

  /// Its columns point right, up and back at the viewer.
  glm::dmat3 axes() const;
  bool operator==(const Camera&) const = default;
};
std::optional<Camera> parse_camera(std::string_view text);
using sconce::to_text;
std::string to_text(const Camera& camera);

/// Where a model is and how large.
struct Extent {
  explicit Extent(const Model& model);

  glm::dvec3 centre{0};
  double radius = 1;
  /// How many radii away the camera is at zoom 1.
  double distance = 4;
};

/// A camera placed before a model, for a picture of some size.
class Projection {
 public:
  Projection(const Camera& camera, const Extent& extent, Size screen);

  /// Its w is in radii.
  ClipVertex project(glm::vec3 position) const {
    const glm::vec3 clip = matrix_ * (position - origin_) + shift_;
    return {clip.x, clip.y, clip.z};
  }
  float near_distance() const { return shift_.z / 200; }
  /// How many radii one pixel spans at the point looked at.
  double pixel_span() const { return shift_.z / focal_length_; }

 private:
  double focal_length_;
  glm::vec3 origin_;
  glm::mat3 matrix_;
  glm::vec3 shift_;
};

}  // namespace sconce::lantern
