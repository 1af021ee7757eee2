#include "app/editor/viewport.hpp"

namespace sconce::editor {

void Viewport::resize(Size size) {
  pan(Rect::of(size).centre() - Rect::of(size_).centre());
  size_ = size;
}

void Viewport::zoom_at(Point canvas, int steps) {
  int zoom = zoom_;
  for (; steps > 0; --steps) zoom = std::min(most_zoom, zoom + std::max(1, zoom / 4));
  for (; steps < 0; ++steps) zoom = std::max(1, zoom - std::max(1, zoom / 5));
  const auto scaled = [&](int distance) { return static_cast<int>(std::int64_t{distance} * zoom / zoom_); };
  offset_ = canvas - Point{scaled(canvas.x - offset_.x), scaled(canvas.y - offset_.y)};
  zoom_ = zoom;
}

int Viewport::fitting_zoom(Rect area) const {
  if (area.empty()) return 1;
  return std::min({size_.width * 49 / 50 / area.width, size_.height * 49 / 50 / area.height, most_zoom / 2});
}

void Viewport::fit(Rect area) {
  zoom_ = std::max(1, fitting_zoom(area));
  centre_on(area);
}

Viewport Viewport::fixed(Size size, int zoom, Point offset) {
  Viewport viewport;
  viewport.size_ = size;
  viewport.zoom_ = zoom;
  viewport.offset_ = offset;
  return viewport;
}

void Viewport::centre_on(Rect area) { offset_ = Rect::of(size_).centre() - area.pixels({zoom_, zoom_}).centre(); }

void Viewport::reveal(Rect area) {
  if ((area & visible()) != area) centre_on(area);
}

void Viewport::keep_near(Rect art) {
  const Rect shown = art.pixels({zoom_, zoom_});
  const Point margin{std::min(shown.width, size_.width / 8), std::min(shown.height, size_.height / 8)};
  offset_ = {std::clamp(offset_.x, margin.x - shown.right(), size_.width - margin.x - shown.x),
             std::clamp(offset_.y, margin.y - shown.bottom(), size_.height - margin.y - shown.y)};
}

}  // namespace sconce::editor
