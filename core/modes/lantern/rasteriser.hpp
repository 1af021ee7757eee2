#pragma once

#include "core/formats/model.hpp"

namespace sconce::lantern {

/// What is interpolated across a triangle: u and v, then diffuse RGBA and specular RGB from 0 to 255.
using Varyings = std::array<float, 9>;

/// A corner as the camera sees it. It falls x/w pixels right of the screen's left edge and y/w below its top.
struct ClipVertex {
  float x = 0;
  float y = 0;
  /// The distance in front of the camera.
  float w = 1;
  Varyings varyings{};
};

/// How a triangle's pixels are made: min(255, texture * diffuse / 255 + specular).
struct Surface {
  enum class Blend { Solid, Cutout, Over, Add };

  /// Null for white.
  const Image* texture = nullptr;
  Wrap wrap_u = Wrap::Repeat;
  Wrap wrap_v = Wrap::Repeat;
  bool bilinear = false;
  /// Otherwise only the side that runs anticlockwise on the screen is drawn.
  bool two_sided = false;
  Blend blend = Blend::Solid;
  /// A pixel of less alpha is not drawn, unless the surface is solid.
  int least_alpha = 1;
};

/// Draws triangles, clipped, depth-tested and in correct perspective. Pixel centres are tested against edges held to
/// 1/256 of a pixel, and one on an edge belongs to the triangle below or right of it. A pixel's colour depends on
/// neither the area drawn nor the processor.
class Rasteriser {
 public:
  /// A point of a triangle as it was added.
  struct Hit {
    /// Which call of `add`, and which of that call's triangles.
    int batch = 0;
    int triangle = 0;
  };

  struct Vertex {
    /// In 256ths of a pixel.
    std::int32_t x;
    std::int32_t y;
    /// 1/w, which is linear on the screen and serves as depth.
    float nearness;
    Varyings varyings;
  };
  /// Clockwise on the screen, and touching the area.
  struct Triangle {
    std::array<std::uint32_t, 3> corners;
    Hit source;
  };

  /// Whatever is nearer than `near_distance`, or more than `reach` pixels from the screen's corner, is cut off.
  Rasteriser(Rect area, float near_distance) : area_(area), near_(near_distance) {}
  static constexpr float reach = 20'000;

  /// The surface's texture must outlive the rasteriser. Blended triangles are drawn last, from far to near.
  void add(std::span<const ClipVertex> vertices, std::span<const std::uint32_t> indices, const Surface& surface);
  void reserve(std::size_t vertices, std::size_t triangles);
  void draw(Rgba background, Image& out) const;
  /// The front triangle at a pixel of the area.
  std::optional<Hit> pick(Point pixel) const;

 private:
  std::uint32_t outside_of(const ClipVertex& vertex) const;
  float distance_inside(const ClipVertex& vertex, int plane) const;
  void add_vertex(const ClipVertex& vertex);
  void add_clipped(const std::array<ClipVertex, 3>& corners, Hit source);
  void add_triangle(std::array<std::uint32_t, 3> corners, Hit source);
  std::vector<std::uint32_t> drawing_order() const;

  Rect area_;
  float near_;
  std::vector<Surface> surfaces_;
  std::vector<Vertex> vertices_;
  std::vector<Triangle> triangles_;
};

/// How much each corner counts at a pixel's centre, in correct perspective.
glm::dvec3 corner_weights(const std::array<ClipVertex, 3>& corners, Point pixel);

}  // namespace sconce::lantern
