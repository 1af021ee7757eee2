#include "core/scene/linked_tilesets.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/formats/picture_size.hpp"
#include "core/scene/shared_layers.hpp"

namespace sconce {
namespace {

/// The images of one size in one file's collections.
struct ImageGroup {
  struct Image {
    Cell number = 0;
    std::shared_ptr<const Picture> picture;
    Point corner;
  };

  std::size_t origin = 0;
  Size size;
  std::vector<Image> images;
};

/// In rows of a fixed length, so that adding images moves none.
Picture packed_images(const ImageGroup& group) {
  const auto count = static_cast<int>(group.images.size());
  const int columns = std::min({count, 16, limits::picture_side / group.size.width});
  const Size size = Rect{0, 0, columns, ceil_div(count, columns)}.pixels(group.size).size();
  const Palette& palette = group.images.front().picture->palette;
  const bool indexed = !palette.empty() && std::ranges::all_of(group.images, [&](const auto& image) {
    return image.picture->palette == palette;
  });
  Picture packed{Image(size), Bitmap<std::uint8_t>(indexed ? size : Size{}), indexed ? palette : Palette{}};
  for (int i = 0; i < count; ++i) {
    const auto& [number, picture, corner] = group.images[i];
    for (int y = 0; y < group.size.height; ++y) {
      const Point to = Point{i % columns, i / columns} * group.size + Point{0, y};
      std::copy_n(&picture->colors[corner + Point{0, y}], group.size.width, &packed.colors[to]);
      if (indexed) std::copy_n(&picture->indices[corner + Point{0, y}], group.size.width, &packed.indices[to]);
    }
  }
  return packed;
}

class TilesetLoader {
 public:
  TilesetLoader(LinkedMap& map, const PictureLoader& load) : map_(map), load_(load) {}

  void run() {
    const std::vector<tiled::Tileset>& sources = map_.source.tilesets;
    for (std::size_t i = 0; i < sources.size(); ++i) {
      if (sources[i].picture.empty()) {
        collect_images(i);
        continue;
      }
      const FrameGrid grid{sources[i].tile, sources[i].margin, sources[i].spacing};
      add(i, Frames(picture(sources[i].picture, sources[i].clear_color), grid), sources[i].first_number,
          sources[i].picture);
    }
    for (const auto& [key, group] : groups_) {
      const Cell first = unused_tile_numbers(*map_.tilesets, std::ssize(group.images));
      add(group.origin, Frames(std::make_shared<const Picture>(packed_images(group)), {group.size}), first,
          sources[group.origin].file);
      for (Cell i = 0; i < group.images.size(); ++i) map_.collected[group.images[i].number] = first + i;
    }
    for (const tiled::Tileset& source : sources) {
      for (const auto& [number, tile] : source.tiles) describe_tile(source, number, tile);
    }
    for (auto& [index, animations] : animations_)
      map_.tilesets.edit()[index].animations =
          std::make_shared<const std::map<Point, TileAnimation>>(std::move(animations));
  }

 private:
  std::shared_ptr<const Picture> picture(const Path& path, std::optional<Rgba> clear_color) {
    auto& still = pictures_[{path, clear_color}];
    if (still) return still;
    const auto whole = load_(path, clear_color);
    loaded_pixels_ += whole->size().area();
    if (loaded_pixels_ > limits::picture_pixels) {
      throw Error("picture " + quote(to_text(path.filename())),
                  fmt::format("the tilesets' pictures are over the limit of {} megapixels together; use fewer",
                              limits::picture_pixels >> 20));
    }
    return still = still_picture(whole, path, map_.source.undrawn);
  }

  void add(std::size_t origin, const Frames& frames, Cell first_number, const Path& path) {
    map_.tilesets.edit().push_back({frames, first_number, std::max(1, frames.count.width), path});
    map_.origins.push_back(origin);
  }

  void collect_images(std::size_t origin) {
    const tiled::Tileset& source = map_.source.tilesets[origin];
    for (const auto& [number, tile] : source.tiles) {
      if (tile.picture.empty()) continue;
      const auto art = picture(tile.picture, {});
      const Rect part = tile.part.empty() ? art->colors.bounds() : tile.part & art->colors.bounds();
      if (part.empty()) continue;
      collected_pixels_ += part.size().area();
      if (collected_pixels_ > limits::picture_pixels) {
        throw Error(
            "tileset " + quote(source.name),
            fmt::format("the images are over the limit of {} megapixels; use fewer", limits::picture_pixels >> 20));
      }
      ImageGroup& group =
          groups_.try_emplace({source.file, part.width, part.height}, origin, part.size()).first->second;
      group.images.push_back({source.first_number + number, art, part.origin()});
    }
  }

  /// Empty too where the number belongs to the next tileset.
  std::optional<Tile> tile_of(const tiled::Tileset& source, int number) const {
    const Cell cell = source.first_number + number;
    return cell <= tiled::number_bits && map_.source_tileset(cell) == &source ? map_.tile(cell) : std::nullopt;
  }

  void describe_tile(const tiled::Tileset& source, int number, const tiled::Tile& facts) {
    const auto tile = tile_of(source, number);
    if (!tile) return;
    const auto index = static_cast<std::size_t>(tile->tileset - map_.tilesets->data());
    for (const std::string_view mark : layers::marks) {
      const tiled::Property* property = tiled::find_property(facts.properties, mark);
      if (property == nullptr) continue;
      const std::string value = lowercase(trimmed(property->text));
      if (value != "false" && value != "0" && value != "no")
        map_.tilesets.edit()[index].marks[std::string(mark)].set(tile->named, layers::marked);
    }
    TileAnimation animation;
    for (const tiled::AnimationFrame& frame : facts.animation) {
      const auto shown = tile_of(source, frame.tile);
      if (shown && shown->tileset == tile->tileset && frame.milliseconds > 0)
        animation.steps.push_back({shown->named, frame.milliseconds});
    }
    if (animation.steps.size() < facts.animation.size()) {
      map_.source.undrawn.push_back(
          fmt::format("tileset {}, tile {}: frames of its animation that are missing, last 0 ms or differ from it in "
                      "size are left out; change them in Tiled",
                      quote(source.name), number));
    }
    if (!animation.steps.empty()) animations_[index][tile->named] = std::move(animation);
  }

  LinkedMap& map_;
  const PictureLoader& load_;
  std::map<std::pair<Path, std::optional<Rgba>>, std::shared_ptr<const Picture>> pictures_;
  std::map<std::tuple<Path, int, int>, ImageGroup> groups_;
  std::int64_t loaded_pixels_ = 0;
  std::int64_t collected_pixels_ = 0;
  std::map<std::size_t, std::map<Point, TileAnimation>> animations_;
};

}  // namespace

void load_tilesets(LinkedMap& map, const PictureLoader& load) { TilesetLoader(map, load).run(); }

Cell unused_tile_numbers(const std::vector<Tileset>& tilesets, std::int64_t count) {
  const std::int64_t first =
      tilesets.empty() ? 1 : tilesets.back().first_number + tilesets.back().frames.count.area() + 1;
  if (first + count > tiled::number_bits)
    throw Error("tilesets", "the tile numbers are too high; save the map again from Tiled");
  return static_cast<Cell>(first);
}

std::shared_ptr<const Picture> still_picture(const std::shared_ptr<const Picture>& picture, const Path& path,
                                             std::vector<std::string>& undrawn) {
  if (!picture->layout) return picture;
  const std::string name = to_text(path.filename());
  for (const std::string& note : picture->layout->undrawn) undrawn.push_back(fmt::format("{}, {}", name, note));
  if (!has_own_frames(*picture)) return picture;
  undrawn.push_back(name +
                    ": only its first frame is drawn; export it as a sprite sheet, and animate those tiles in Tiled");
  return std::make_shared<const Picture>(cropped(*picture, Rect::of(picture->layout->frame)));
}

}  // namespace sconce
