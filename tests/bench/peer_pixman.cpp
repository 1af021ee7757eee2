#include <pixman.h>

#include <bit>

#include "tests/bench/peer_scene.hpp"

namespace sconce::peers {
namespace {

using PixmanImage = std::shared_ptr<pixman_image_t>;

/// Red and blue are named the other way round, which no operation here minds, to reach pixman's fastest paths.
template <class Value>
PixmanImage pixman_copy(const Bitmap<Value>& bitmap, pixman_format_code_t format) {
  const PixmanImage image(pixman_image_create_bits(format, bitmap.size().width, bitmap.size().height, nullptr, 0),
                          pixman_image_unref);
  auto* bytes = reinterpret_cast<Byte*>(pixman_image_get_data(image.get()));
  for (int y = 0; y < bitmap.size().height; ++y)
    std::copy_n(bitmap.row(y), bitmap.size().width,
                reinterpret_cast<Value*>(bytes + y * pixman_image_get_stride(image.get())));
  return image;
}

template <class Value>
BitmapView<Value> view_of(const PixmanImage& image) {
  return {reinterpret_cast<Value*>(pixman_image_get_data(image.get())),
          {pixman_image_get_width(image.get()), pixman_image_get_height(image.get())},
          pixman_image_get_stride(image.get()) / std::ptrdiff_t{sizeof(Value)}};
}

/// An image, and where its top-left corner is in the world.
struct Layer {
  pixman_image_t* image = nullptr;
  Point at;
};

void composite(pixman_op_t op, Layer source, Layer mask, Layer to, Rect area) {
  if (area.empty()) return;
  pixman_image_composite32(op, source.image, mask.image, to.image, area.x - source.at.x, area.y - source.at.y,
                           area.x - mask.at.x, area.y - mask.at.y, area.x - to.at.x, area.y - to.at.y, area.width,
                           area.height);
}

class Pixman {
 public:
  /// A map of one byte a pixel is quicker to build, and one of four is quicker to multiply by.
  Pixman(const World& world, bool grey_map) : world_(world), grey_map_(grey_map) {
    for (const Lamp& lamp : std::span(world.lamps).first(world.pictures.size()))
      lamps_.push_back(grey_map ? pixman_copy(world.levels[lamp.shape], PIXMAN_a8)
                                : pixman_copy(world.picture_of(lamp), PIXMAN_a8r8g8b8));
    map_ =
        grey_map ? pixman_copy(Bitmap<Byte>(world.size), PIXMAN_a8) : pixman_copy(Image(world.size), PIXMAN_a8r8g8b8);
    pixman_image_set_component_alpha(map_.get(), grey_map ? 0 : 1);
    pixman_image_set_repeat(tint_.get(), PIXMAN_REPEAT_NORMAL);
    pixman_image_set_component_alpha(tint_.get(), 1);
  }

  void draw(Rect area) {
    if (world_.method == Method::Flat || world_.method == Method::Gouraud) return draw_by_tiles(area);
    const Layer map{map_.get(), area.origin()};
    pixman_fill(pixman_image_get_data(map.image), pixman_image_get_stride(map.image) / 4, grey_map_ ? 8 : 32, 0, 0,
                area.width, area.height,
                grey_map_ ? world_.ambient : std::bit_cast<std::uint32_t>(grey(world_.ambient)));
    for (std::size_t i = 0; i < world_.lamps.size(); ++i) {
      const Lamp& lamp = world_.lamps[i];
      composite(PIXMAN_OP_ADD, {lamps_[i % lamps_.size()].get(), lamp.at}, {}, map, world_.bounds_of(lamp) & area);
    }
    const bool reduces = world_.method == Method::Truecolor16;
    const Layer frame{frame_.get(), reduces ? area.origin() : Point{}};
    composite(PIXMAN_OP_SRC, {background_.get()}, {}, frame, area);
    for (const Point at : world_.sprites)
      composite(PIXMAN_OP_OVER, {sprite_.get(), at}, {}, frame, Rect::at(at, world_.tile) & area);
    composite(world_.method == Method::Additive ? PIXMAN_OP_ADD : PIXMAN_OP_SRC, frame, map, frame, area);
    if (reduces) composite(PIXMAN_OP_SRC, frame, {}, {screen_.get()}, area);
  }

  Image picture() const {
    Image image(world_.size);
    if (world_.method != Method::Truecolor16) {
      plain().draw_unlit(view_of<Rgba>(frame_), Write::Replace, image);
      return image;
    }
    image = expand(view_of<std::uint16_t>(screen_));
    for (Rgba& pixel : image.values()) std::swap(pixel.r, pixel.b);
    return image;
  }

 private:
  /// Draws `art` times the lights, whose first cell is at `origin`.
  void shade(Layer art, Image lights, Point origin, Layer to, Rect area) const {
    if (world_.method == Method::Flat) {
      for (const Point cell : Points(lights.size())) {
        view_of<Rgba>(tint_)[{}] = lights[cell];
        composite(PIXMAN_OP_SRC, art, {tint_.get()}, to, Rect::cell(cell, world_.tile).moved(origin) & area);
      }
      return;
    }
    const Size size = lights.size();
    pixman_image_t* mask = pixman_image_create_bits(PIXMAN_a8r8g8b8, size.width, size.height,
                                                    reinterpret_cast<std::uint32_t*>(lights.row(0)), size.width * 4);
    pixman_transform_t stretch;
    pixman_transform_init_scale(&stretch, pixman_fixed_1 / world_.tile.width, pixman_fixed_1 / world_.tile.height);
    pixman_transform_translate(&stretch, nullptr, pixman_fixed_1 / 2, pixman_fixed_1 / 2);
    pixman_image_set_transform(mask, &stretch);
    pixman_image_set_filter(mask, PIXMAN_FILTER_BILINEAR, nullptr, 0);
    // Stretching by itself has a vector path, which stretching a mask has not.
    const Layer map{map_.get(), area.origin()};
    composite(PIXMAN_OP_SRC, {mask, origin}, {}, map, area);
    composite(PIXMAN_OP_SRC, art, map, to, area);
    pixman_image_unref(mask);
  }

  void draw_by_tiles(Rect area) const {
    shade({background_.get()}, world_.tile_lights(area.cells(world_.tile)), area.origin(), {frame_.get()}, area);
    for (const Point at : world_.sprites) {
      const Rect part = Rect::at(at, world_.tile) & area;
      if (part.empty()) continue;
      shade({sprite_.get(), at}, world_.sprite_lights(at), at, {lit_sprite_.get(), at}, part);
      composite(PIXMAN_OP_OVER, {lit_sprite_.get(), at}, {}, {frame_.get()}, part);
    }
  }

  const World& world_;
  bool grey_map_;
  std::vector<PixmanImage> lamps_;
  PixmanImage map_;
  PixmanImage background_ = pixman_copy(world_.background.colors, PIXMAN_a8r8g8b8);
  PixmanImage frame_ = pixman_copy(world_.background.colors, PIXMAN_a8r8g8b8);
  PixmanImage screen_ = pixman_copy(Bitmap<std::uint16_t>(world_.size), PIXMAN_r5g6b5);
  PixmanImage sprite_ = pixman_copy(world_.sprite.colors, PIXMAN_a8r8g8b8);
  PixmanImage lit_sprite_ = pixman_copy(world_.sprite.colors, PIXMAN_a8r8g8b8);
  PixmanImage tint_ = pixman_copy(Image({1, 1}), PIXMAN_a8r8g8b8);
};

}  // namespace

std::vector<Contender> pixman_contenders(const World& world) {
  std::vector<Contender> contenders;
  const auto add = [&](bool grey_map, double mean_tolerance, int tolerance) {
    const auto pixman = std::make_shared<Pixman>(world, grey_map);
    contenders.push_back({"pixman", [=](Rect area) { pixman->draw(area); }, [=] { return pixman->picture(); },
                          mean_tolerance, tolerance});
  };
  const Method method = world.method;
  const bool grey_map = method == Method::Truecolor || method == Method::Truecolor16 || method == Method::Additive;
  if (grey_map) add(true, 0, 0);
  if (grey_map || method == Method::Colored || method == Method::Flat) add(false, 0, 0);
  if (method == Method::Gouraud) add(false, 1, 4);
  return contenders;
}

}  // namespace sconce::peers
