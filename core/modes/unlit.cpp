#include "core/modes/unlit.hpp"

#include <fmt/format.h>

namespace sconce {
namespace {

class Unlit final : public Mode {
 public:
  Unlit() : Mode({.id = "none", .label = "Unlit"}) {}

  void render(const Scene& scene, Rect area, Image& out) const override {
    draw_tiles(scene.stage->tiles, area, out, true);
    draw_actors(scene, area, out);
  }

  Explanation explain(const Scene& scene, Point pixel) const override {
    Image one;
    render(scene, Rect::at(pixel, {1, 1}), one);
    const Rgba color = one[{}];
    return {color.a == 0 ? "clear" : fmt::format("{} as drawn", to_hex(color)), {{"/alpha", int{color.a}}}};
  }

  Palette palette(const Scene& scene) const override {
    return scene.shows_lone_sheet() && scene.poses.front().drawn() ? scene.poses.front().frames->picture->palette
                                                                   : Palette{};
  }

 private:
  Rect room_view(const Scene& scene) const override { return scene.stage->tiles.whole(); }
};

}  // namespace

void draw_actors(const Scene& scene, Rect area, Image& out) {
  for (const Pose& pose : scene.poses) {
    if (!pose.drawn()) continue;
    for (const Point p : Points(pose.bounds & area)) {
      const Rgba color = pose.frames->picture->colors[pose.picture_pixel(p)];
      Rgba& pixel = out[p - area.origin()];
      pixel = scene.shows_lone_sheet() ? color : over(color, pixel);
    }
  }
}

const Mode& unlit_mode() {
  static const Unlit mode;
  return mode;
}

}  // namespace sconce
