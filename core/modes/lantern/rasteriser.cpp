#include "core/modes/lantern/rasteriser.hpp"

#include <bit>
#include <cstring>
#include <glm/geometric.hpp>

#include "core/base/parallel.hpp"
#include "core/modes/lantern/band.hpp"

namespace sconce::lantern {
namespace {

/// The near plane, then the four sides of the reach.
constexpr int clip_planes = 5;

ClipVertex between(const ClipVertex& a, const ClipVertex& b, double share) {
  const auto mix = [share](double from, double to) { return static_cast<float>(from + (to - from) * share); };
  ClipVertex result{mix(a.x, b.x), mix(a.y, b.y), mix(a.w, b.w)};
  for (std::size_t i = 0; i < result.varyings.size(); ++i) result.varyings[i] = mix(a.varyings[i], b.varyings[i]);
  return result;
}

void copy_rows(const Band& band, Rect area, Image& out) {
  constexpr int step = Band::column_width;
  const int whole = area.width / step;
  for (int y = 0; y < band.area.height; ++y) {
    const std::int32_t* from = &band.colors[y * step];
    void* to = out.row(band.area.y - area.y + y);
    for (int column = 0; column < whole; ++column, from += Band::column_stride, to = static_cast<Rgba*>(to) + step)
      std::memcpy(to, from, step * sizeof(Rgba));
    if (area.width % step != 0) std::memcpy(to, from, area.width % step * sizeof(Rgba));
  }
}

}  // namespace

float Rasteriser::distance_inside(const ClipVertex& vertex, int plane) const {
  if (plane == 0) return vertex.w - near_;
  const float along = plane <= 2 ? vertex.x : vertex.y;
  return reach * vertex.w + (plane % 2 == 1 ? along : -along);
}

std::uint32_t Rasteriser::outside_of(const ClipVertex& vertex) const {
  std::uint32_t planes = 0;
  for (int plane = 0; plane < clip_planes; ++plane) planes |= distance_inside(vertex, plane) >= 0 ? 0 : 1U << plane;
  return planes;
}

void Rasteriser::reserve(std::size_t vertices, std::size_t triangles) {
  vertices_.reserve(vertices + vertices / 8);
  triangles_.reserve(triangles);
}

void Rasteriser::add_vertex(const ClipVertex& vertex) {
  const float nearness = 1 / std::max(near_, vertex.w);
  // The offset makes the conversion round to nearest. The limit holds against rounding in the clipper.
  const auto fixed = [nearness](float value) {
    constexpr double offset = 1 << 24;
    const float pixels = std::max(-reach, std::min(reach, value * nearness));
    return static_cast<std::int32_t>(pixels * 256.0 + (offset + 0.5)) - static_cast<std::int32_t>(offset);
  };
  vertices_.push_back({fixed(vertex.x), fixed(vertex.y), nearness, vertex.varyings});
}

void Rasteriser::add_triangle(std::array<std::uint32_t, 3> corners, Hit source) {
  const Vertex& a = vertices_[corners[0]];
  const Vertex& b = vertices_[corners[1]];
  const Vertex& c = vertices_[corners[2]];
  const std::int64_t area = doubled_area(a, b, c);
  if (area == 0 || (area > 0 && !surfaces_.back().two_sided) || (pixel_bounds(a, b, c) & area_).empty()) return;
  if (area < 0) std::swap(corners[1], corners[2]);
  triangles_.push_back({corners, source});
}

void Rasteriser::add_clipped(const std::array<ClipVertex, 3>& corners, Hit source) {
  std::vector<ClipVertex> polygon(corners.begin(), corners.end());
  for (int plane = 0; plane < clip_planes; ++plane) {
    std::vector<ClipVertex> kept;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
      const ClipVertex& from = polygon[i];
      const ClipVertex& to = polygon[(i + 1) % polygon.size()];
      const double start = distance_inside(from, plane);
      const double end = distance_inside(to, plane);
      if (start >= 0) kept.push_back(from);
      // Always from the inner end, so that two triangles cut their common edge at the same point.
      if (start >= 0 && end < 0) kept.push_back(between(from, to, start / (start - end)));
      if (start < 0 && end >= 0) kept.push_back(between(to, from, end / (end - start)));
    }
    polygon = std::move(kept);
  }
  const auto first = static_cast<std::uint32_t>(vertices_.size());
  for (const ClipVertex& vertex : polygon) add_vertex(vertex);
  for (std::uint32_t i = 2; i < polygon.size(); ++i) add_triangle({first, first + i - 1, first + i}, source);
}

void Rasteriser::add(std::span<const ClipVertex> vertices, std::span<const std::uint32_t> indices,
                     const Surface& surface) {
  const auto first = static_cast<std::uint32_t>(vertices_.size());
  Hit source{.batch = static_cast<int>(surfaces_.size())};
  surfaces_.push_back(surface);
  std::vector<std::uint8_t> outside(vertices.size());
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    outside[i] = static_cast<std::uint8_t>(outside_of(vertices[i]));
    add_vertex(vertices[i]);
  }
  for (std::size_t i = 0; i + 2 < indices.size(); i += 3, ++source.triangle) {
    const std::uint32_t a = indices[i];
    const std::uint32_t b = indices[i + 1];
    const std::uint32_t c = indices[i + 2];
    if ((outside[a] | outside[b] | outside[c]) == 0) {
      add_triangle({first + a, first + b, first + c}, source);
    } else if ((outside[a] & outside[b] & outside[c]) == 0) {
      add_clipped({vertices[a], vertices[b], vertices[c]}, source);
    }
  }
}

std::vector<std::uint32_t> Rasteriser::drawing_order() const {
  std::vector<std::uint32_t> order;
  order.reserve(triangles_.size());
  std::vector<std::pair<float, std::uint32_t>> blended;
  for (std::uint32_t i = 0; i < triangles_.size(); ++i) {
    if (surfaces_[triangles_[i].source.batch].blend < Surface::Blend::Over) {
      order.push_back(i);
      continue;
    }
    float nearness = 0;
    for (const std::uint32_t corner : triangles_[i].corners) nearness += vertices_[corner].nearness;
    blended.emplace_back(nearness, i);
  }
  std::ranges::sort(blended);
  for (const auto& entry : blended) order.push_back(entry.second);
  return order;
}

void Rasteriser::draw(Rgba background, Image& out) const {
  out.reshape(area_.size());
  if (area_.empty()) return;
  std::vector<std::vector<std::uint32_t>> bins(ceil_div(area_.height, Band::most_rows));
  for (const std::uint32_t number : drawing_order()) {
    const auto& [a, b, c] = triangles_[number].corners;
    const Rect box = (pixel_bounds(vertices_[a], vertices_[b], vertices_[c]) & area_).moved({0, -area_.y});
    for (int bin = box.y / Band::most_rows; bin * Band::most_rows < box.bottom(); ++bin) bins[bin].push_back(number);
  }

  std::vector<std::optional<Band>> bands(threads_for(2 * area_.size().area()));
  for_each_strip(area_.height, Band::most_rows, static_cast<int>(bands.size()), [&](Strip strip) {
    Band& band = bands[strip.worker] ? *bands[strip.worker] : bands[strip.worker].emplace(area_.width);
    band.area = {area_.x, area_.y + strip.top, area_.width, strip.bottom - strip.top};
    std::ranges::fill(band.colors, std::bit_cast<std::int32_t>(background));
    std::ranges::fill(band.nearness, 0.0F);
    draw_band({vertices_, triangles_, surfaces_, bins[strip.top / Band::most_rows]}, band);
    copy_rows(band, area_, out);
  });
}

std::optional<Rasteriser::Hit> Rasteriser::pick(Point pixel) const {
  Band band(1);
  band.area = Rect::at(pixel, {1, 1});
  band.colors[0] = -1;
  draw_band({vertices_, triangles_, surfaces_, drawing_order(), true}, band);
  return band.colors[0] < 0 ? std::nullopt : std::optional(triangles_[band.colors[0]].source);
}

glm::dvec3 corner_weights(const std::array<ClipVertex, 3>& corners, Point pixel) {
  // The weights are those that make both of these sums zero.
  glm::dvec3 across;
  glm::dvec3 down;
  for (int i = 0; i < 3; ++i) {
    across[i] = corners[i].x - (pixel.x + 0.5) * corners[i].w;
    down[i] = corners[i].y - (pixel.y + 0.5) * corners[i].w;
  }
  const glm::dvec3 weights = glm::cross(across, down);
  const double sum = weights.x + weights.y + weights.z;
  return sum == 0 ? glm::dvec3(1.0 / 3) : weights / sum;
}

}  // namespace sconce::lantern
