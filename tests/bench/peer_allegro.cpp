#include "tests/bench/peer_scene.hpp"
#include "tests/support/workshop.hpp"

#define ALLEGRO_NO_FIX_ALIASES
#define ALLEGRO_NO_FIX_CLASS
#define ALLEGRO_NO_MAGIC_MAIN
#include <allegro.h>

namespace sconce::peers {
namespace {

using AllegroBitmap = std::shared_ptr<BITMAP>;
using test::drawn;

template <class Value>
AllegroBitmap allegro_copy(const Bitmap<Value>& bitmap) {
  const AllegroBitmap copy(create_bitmap_ex(8 * sizeof(Value), bitmap.size().width, bitmap.size().height),
                           destroy_bitmap);
  for (int y = 0; y < copy->h; ++y) std::copy_n(bitmap.row(y), copy->w, reinterpret_cast<Value*>(copy->line[y]));
  return copy;
}

template <class Value>
BitmapView<const Value> allegro_view(const AllegroBitmap& bitmap) {
  return {reinterpret_cast<const Value*>(bitmap->line[0]), {bitmap->w, bitmap->h}, bitmap->w};
}

/// Allegro's 64k table, whose first index is the source's value or the light, and whose second is the target's.
std::unique_ptr<COLOR_MAP> color_table(const std::function<int(int, int)>& entry) {
  auto table = std::make_unique<COLOR_MAP>();
  for (const Point p : Points(Size{256, 256})) table->data[p.y][p.x] = static_cast<Byte>(entry(p.y, p.x));
  return table;
}

void clip_to(const AllegroBitmap& bitmap, Rect area) {
  set_clip_rect(bitmap.get(), area.x, area.y, area.right() - 1, area.bottom() - 1);
}

/// The 256-colour methods, as the article describes them.
class AllegroIndexed {
 public:
  explicit AllegroIndexed(const World& world) : world_(world) {
    for (const auto& shape : world.levels) lamps_.push_back(allegro_copy(shape));
    if (world.method == Method::Indexed) return;
    for (const Point cell : Points(cells_)) {
      const Rect area = Rect::cell(cell, world.tile);
      tiles_.push_back(allegro_copy(world.background.indices.cropped(area)));
      normals_.push_back(allegro_copy(world.background.normals.cropped(area)));
    }
  }

  void draw(Rect area) {
    clip_to(frame_, area);
    if (world_.method == Method::Indexed) return draw_mapped(area);
    const Rect cells = area.cells(world_.tile);
    const bool bumpy = world_.method == Method::Bump || world_.method == Method::BumpIndexed;
    const Image lights = bumpy ? Image() : world_.tile_lights(cells);
    for (const Point cell : Points(cells)) {
      const int number = cell.y * cells_.width + cell.x;
      if (bumpy) {
        draw_bumped(tiles_[number].get(), normals_[number].get(), cell * world_.tile);
      } else {
        draw_tinted(tiles_[number].get(), cell * world_.tile, lights, cell - cells.origin());
      }
    }
    for (const Point at : world_.sprites) {
      if ((Rect::at(at, world_.tile) & area).empty()) continue;
      if (bumpy) {
        draw_bumped(sprite_.get(), sprite_normals_.get(), at);
      } else {
        draw_tinted(sprite_.get(), at, world_.sprite_lights(at), {});
      }
    }
  }

  Image picture() const { return world_.expand(allegro_view<Byte>(frame_)); }

 private:
  void draw_mapped(Rect area) {
    clip_to(map_, Rect::of(area.size()));
    clear_to_color(map_.get(), world_.ambient);
    color_map = sums_.get();
    for (const Lamp& lamp : world_.lamps)
      draw_trans_sprite(map_.get(), lamps_[lamp.shape].get(), lamp.at.x, lamp.at.y - area.y);
    blit(background_.get(), frame_.get(), 0, area.y, 0, area.y, area.width, area.height);
    for (const Point at : world_.sprites) draw_rle_sprite(frame_.get(), runs_.get(), at.x, at.y);
    color_map = shades_.get();
    draw_trans_sprite(frame_.get(), map_.get(), 0, area.y);
  }

  void draw_tinted(BITMAP* art, Point at, const Image& lights, Point cell) {
    color_map = shades_.get();
    const auto light = [&](int x, int y) { return lights[cell + Point{x, y}].r; };
    if (world_.method == Method::Flat) return draw_lit_sprite(frame_.get(), art, at.x, at.y, light(0, 0));
    draw_gouraud_sprite(frame_.get(), art, at.x, at.y, light(0, 0), light(1, 0), light(1, 1), light(0, 1));
  }

  /// The lights are summed into one row of the table first, as Sconce does, so that any number take two passes.
  void draw_bumped(BITMAP* art, BITMAP* normals, Point at) {
    std::ranges::copy(bump::light_of_cell(world_.tables, world_.sources, Rect::at(at, world_.tile).centre()),
                      cell_light_->data[0]);
    color_map = cell_light_.get();
    draw_lit_sprite(frame_.get(), normals, at.x, at.y, 0);
    color_map = tints_.get();
    draw_trans_sprite(frame_.get(), art, at.x, at.y);
  }

  const World& world_;
  Rect cells_ = Rect::of(world_.size).cells(world_.tile);
  std::vector<AllegroBitmap> lamps_;
  std::vector<AllegroBitmap> tiles_;
  std::vector<AllegroBitmap> normals_;
  AllegroBitmap background_ = allegro_copy(world_.background.indices);
  AllegroBitmap frame_ = allegro_copy(world_.background.indices);
  AllegroBitmap map_ = allegro_copy(world_.background.indices);
  AllegroBitmap sprite_ = allegro_copy(world_.sprite.indices);
  AllegroBitmap sprite_normals_ = allegro_copy(world_.sprite.normals);
  std::shared_ptr<RLE_SPRITE> runs_{get_rle_sprite(sprite_.get()), destroy_rle_sprite};
  std::unique_ptr<COLOR_MAP> sums_ = color_table([](int a, int b) { return capped(a + b); });
  std::unique_ptr<COLOR_MAP> shades_ =
      color_table([this](int light, int index) { return world_.shades[light][index]; });
  std::unique_ptr<COLOR_MAP> tints_ =
      color_table([this](int index, int light) { return index == 0 ? light : world_.shades[light][index]; });
  std::unique_ptr<COLOR_MAP> cell_light_ = std::make_unique<COLOR_MAP>();
};

/// The 5.3 format: an 8-bit bitmap three times as wide, and 64k tables.
class AllegroPacked {
 public:
  explicit AllegroPacked(const World& world) : world_(world) {
    for (const Lamp& lamp : std::span(world.lamps).first(world.pictures.size())) {
      const Bitmap<Byte>& shape = world.levels[lamp.shape];
      lamps_.push_back(channels(shape.size(), [&](Point p) { return packed_light(grey(shape[p]), lamp.color); }));
    }
  }

  void draw(Rect area) {
    clip_to(frame_, {0, area.y, 3 * area.width, area.height});
    blit(background_.get(), frame_.get(), 0, area.y, 0, area.y, 3 * area.width, area.height);
    for (const Point at : world_.sprites) draw_rle_sprite(frame_.get(), sprite_.get(), 3 * at.x, at.y);
    color_map = sums_.get();
    // Runs skip what is unlit.
    for (std::size_t i = 0; i < world_.lamps.size(); ++i)
      draw_trans_rle_sprite(frame_.get(), lamps_[i % lamps_.size()].get(), 3 * world_.lamps[i].at.x,
                            world_.lamps[i].at.y);
    color_map = resolve_.get();
    draw_lit_sprite(frame_.get(), frame_.get(), 0, 0, 0);
  }

  Image picture() const {
    return drawn<Rgba>(world_.size, [&](Point p) {
      const Byte* pixel = frame_->line[p.y] + 3 * p.x;
      return Rgba{pixel[0], pixel[1], pixel[2], 255};
    });
  }

 private:
  static AllegroBitmap spread(Size size, const std::function<Rgba(Point)>& color) {
    return allegro_copy(drawn<Byte>({3 * size.width, size.height}, [&](Point p) {
      const Rgba pixel = color({p.x / 3, p.y});
      return std::array{pixel.r, pixel.g, pixel.b}[p.x % 3];
    }));
  }
  static std::shared_ptr<RLE_SPRITE> channels(Size size, const std::function<Rgba(Point)>& color) {
    return {get_rle_sprite(spread(size, color).get()), destroy_rle_sprite};
  }

  const World& world_;
  std::vector<std::shared_ptr<RLE_SPRITE>> lamps_;
  AllegroBitmap background_ =
      spread(world_.size, [this](Point p) { return packed_color(world_.background.colors[p]); });
  AllegroBitmap frame_ = allegro_copy(Bitmap<Byte>({3 * world_.size.width, world_.size.height}));
  std::shared_ptr<RLE_SPRITE> sprite_ =
      channels(world_.tile, [this](Point p) { return packed_color(world_.sprite.colors[p]); });
  std::unique_ptr<COLOR_MAP> sums_ =
      color_table([](int light, int old) { return std::min((old >> 5) + (light >> 5), 7) << 5 | (old & 31); });
  std::unique_ptr<COLOR_MAP> resolve_ =
      color_table([table = lightmap::resolve_table(world_.ambient)](int, int byte) { return table[byte]; });
};

/// Light maps in 32 bits, through Allegro's blenders.
class AllegroTruecolor {
 public:
  explicit AllegroTruecolor(const World& world) : world_(world) {
    for (const Image& picture : world.pictures) lamps_.push_back(allegro_copy(picture));
  }

  void draw(Rect area) {
    clip_to(frame_, area);
    clip_to(map_, Rect::of(area.size()));
    clear_to_color(map_.get(), 0x010101 * world_.ambient);
    set_add_blender(0, 0, 0, 255);
    for (std::size_t i = 0; i < world_.lamps.size(); ++i)
      draw_trans_sprite(map_.get(), lamps_[i % lamps_.size()].get(), world_.lamps[i].at.x,
                        world_.lamps[i].at.y - area.y);
    blit(background_.get(), frame_.get(), 0, area.y, 0, area.y, area.width, area.height);
    for (const Point at : world_.sprites) draw_sprite(frame_.get(), sprite_.get(), at.x, at.y);
    set_multiply_blender(0, 0, 0, 255);
    draw_trans_sprite(frame_.get(), map_.get(), 0, area.y);
  }

  Image picture() const {
    return drawn<Rgba>(world_.size, [view = allegro_view<Rgba>(frame_)](Point p) { return view[p]; });
  }

 private:
  const World& world_;
  std::vector<AllegroBitmap> lamps_;
  AllegroBitmap background_ = allegro_copy(world_.background.colors);
  AllegroBitmap frame_ = allegro_copy(world_.background.colors);
  AllegroBitmap map_ = allegro_copy(world_.background.colors);
  AllegroBitmap sprite_ = allegro_copy(drawn<Rgba>(world_.tile, [this](Point p) {
    return world_.sprite.colors[p].visible() ? world_.sprite.colors[p] : Rgba{255, 0, 255, 0};
  }));
};

template <class Drawer>
std::vector<Contender> allegro_with(const World& world, double mean_tolerance, int tolerance) {
  const auto drawer = std::make_shared<Drawer>(world);
  return {{"Allegro", [=](Rect area) { drawer->draw(area); }, [=] { return drawer->picture(); }, mean_tolerance,
           tolerance}};
}

}  // namespace

std::vector<Contender> allegro_contenders(const World& world) {
  if (system_driver == nullptr) install_allegro(SYSTEM_NONE, &errno, nullptr);
  switch (world.method) {
    case Method::Truecolor:
    case Method::Colored:
      return allegro_with<AllegroTruecolor>(world, 2, 6);
    case Method::Indexed:
    case Method::BumpIndexed:
      return allegro_with<AllegroIndexed>(world, 0, 0);
    case Method::Packed:
      return allegro_with<AllegroPacked>(world, 0, 0);
    // These are Allegro's fastest in 256 colours, so its pictures are ours to the nearest palette entry.
    case Method::Flat:
    case Method::Gouraud:
      return allegro_with<AllegroIndexed>(world, 3, 24);
    case Method::Bump:
      return allegro_with<AllegroIndexed>(world, 3, 80);
    default:
      return {};
  }
}

}  // namespace sconce::peers
