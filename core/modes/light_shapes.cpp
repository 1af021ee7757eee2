#include "core/modes/light_shapes.hpp"

#include <cmath>

#include "core/base/heading.hpp"
#include "core/base/kernels/pixel_math.hpp"

namespace sconce::lights {
namespace {

constexpr int steps_a_pixel = 4;

/// The curve's level at each quarter of a pixel from the light, short of the radius.
std::vector<float> levels_by_distance(const Curve& curve, int radius) {
  std::vector<float> levels(radius * steps_a_pixel);
  auto next = curve.begin() + 1;
  for (std::size_t step = 0; step < levels.size(); ++step) {
    const double distance = 100.0 * static_cast<double>(step) / static_cast<double>(levels.size());
    while (next->x < distance) ++next;
    const Point from = *(next - 1);
    levels[step] = static_cast<float>(from.y + (next->y - from.y) * (distance - from.x) / (next->x - from.x));
  }
  return levels;
}

void draw_pool(const Form& form, Glow& glow) {
  const std::vector<float> levels = levels_by_distance(parse_curve(form.falloff).value(), form.radius);
  const Heading axis = heading(form.direction);
  // A beam is full over the middle of its spread, and fades to nothing at the edge.
  const double edge = heading(form.spread * 0.5).x;
  const double core = heading(form.spread * 0.33).x;
  for (const Point p : Points(glow.levels.size())) {
    const Point from = p + glow.corner;
    const float distance = std::sqrt(static_cast<float>(from.x * from.x + from.y * from.y));
    const auto step = static_cast<std::size_t>(distance * steps_a_pixel);
    if (step >= levels.size()) continue;
    double level = levels[step];
    if (form.shape == Shape::Cone && distance > 0)
      level *= std::clamp(((from.x * axis.x + from.y * axis.y) / distance - edge) / (core - edge), 0.0, 1.0);
    glow.levels[p] = static_cast<std::uint8_t>(std::floor(level + 0.5));
  }
}

/// Bilinear, with clear pixels and all beyond the edges taken as black.
Rgba sample_picture(const Image& image, double x, double y) {
  const Point first{static_cast<int>(std::floor(x)), static_cast<int>(std::floor(y))};
  const auto at = [&](int right, int down) {
    const Point p = first + Point{right, down};
    return image.bounds().contains(p) ? kernels::shaded(image[p], kernels::grey(image[p].a)) : Rgba{};
  };
  const auto across = static_cast<int>((x - first.x) * 32768);
  const auto down = static_cast<int>((y - first.y) * 32768);
  return kernels::between(kernels::between(at(0, 0), at(1, 0), across), kernels::between(at(0, 1), at(1, 1), across),
                          down);
}

void draw_picture(const Form& form, Glow& glow) {
  const Image& image = form.picture->colors;
  const Point middle = image.bounds().centre();
  const double scale = std::max(image.size().width, image.size().height) / (2.0 * form.radius);
  const Heading axis = heading(form.direction);
  glow.colors = Image(glow.levels.size());
  for (const Point p : Points(glow.levels.size())) {
    const Point from = p + glow.corner;
    glow.colors[p] = sample_picture(image, middle.x + (from.x * axis.x + from.y * axis.y) * scale,
                                    middle.y + (from.y * axis.x - from.x * axis.y) * scale);
    glow.levels[p] = static_cast<std::uint8_t>(kernels::level_of(glow.colors[p]));
  }
}

}  // namespace

Glow draw_glow(const Form& form) {
  const int reach = form.reach();
  Glow glow{{-reach, -reach}, Bitmap<std::uint8_t>({2 * reach + 1, 2 * reach + 1})};
  (form.shape == Shape::Picture ? draw_picture : draw_pool)(form, glow);
  Rect lit;
  for (int y = 0; y <= 2 * reach; ++y) {
    const std::span row(glow.levels.row(y), 2 * reach + 1);
    const auto is_lit = [](int level) { return level != 0; };
    const auto first = static_cast<int>(std::ranges::find_if(row, is_lit) - row.begin());
    const auto end = static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), is_lit));
    lit = lit | (first < end ? Rect{first, y, end - first, 1} : Rect{});
  }
  return {glow.corner + lit.origin(), glow.levels.cropped(lit),
          glow.colors.size().empty() ? Image() : glow.colors.cropped(lit)};
}

}  // namespace sconce::lights
