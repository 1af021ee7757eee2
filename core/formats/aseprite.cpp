#include "core/formats/aseprite.hpp"

#include <fmt/format.h>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/formats/aseprite_file.hpp"

namespace sconce::aseprite {
namespace {

/// Linked cels and tilemaps let a small file ask for any amount of drawing.
constexpr std::int64_t most_drawn_pixels = 8 * limits::picture_pixels;

/// The layers that make one picture: the art, or one lighting layer.
struct Selection {
  std::vector<bool> layers;
  /// Its values are data, so a layer that the artist has dimmed to see through it still counts in full.
  bool is_data = false;
};

/// By the lighting layer's name. The art's is empty.
std::map<std::string, Selection> select_layers(const File& file) {
  const std::size_t count = file.layers.size();
  std::map<std::string, Selection> selections{{"", {std::vector<bool>(count)}}};
  std::vector<std::string> roles(count);
  std::vector<bool> shown(count);
  for (std::size_t i = 0; i < count; ++i) {
    const Layer& layer = file.layers[i];
    const std::string name = lowercase(trimmed(layer.name));
    if (layer.parent >= 0) roles[i] = roles[layer.parent];
    shown[i] = layer.visible && (layer.parent < 0 || shown[layer.parent]);
    if (roles[i].empty() && (name == "mask" || name == "height" || name == "operator")) {
      roles[i] = name;
      shown[i] = true;
      selections.try_emplace(name, std::vector<bool>(count), true);
    }
    selections[roles[i]].layers[i] = shown[i];
  }
  return selections;
}

Rect area_of(const File& file, const Cel& cel) {
  const auto& tileset = file.layers[cel.layer].tileset;
  const Size unit = tileset ? file.tilesets.at(*tileset).tile : Size{1, 1};
  return Rect::of(file.blocks[cel.block].size).pixels(unit).moved(cel.position) & Rect::of(file.size);
}

/// Draws one frame a row at a time, so that nested groups take a row of memory each.
class FramePainter {
 public:
  FramePainter(const File& file, const Frame& frame, const Selection& selection)
      : file_(file), is_data_(selection.is_data) {
    std::ranges::copy(*frame.palette, palette_.begin());
    for (const auto& [layer, cel] : frame.cels) {
      if (!selection.layers[layer]) continue;
      has_background_ = has_background_ || file.layers[layer].is_background;
      add({layer, &cel, area_of(file, cel)});
    }
    for (auto& [group, members] : members_) std::ranges::stable_sort(members, {}, &Member::order);
  }

  /// About how many pixels drawing will visit.
  std::int64_t work() const {
    // Setting up for a cel or a group takes about as long as this many.
    constexpr int setup = 256;
    std::int64_t pixels = 0;
    for (const auto& [group, members] : members_) {
      for (const Member& member : members) pixels += member.area.size().area() + file_.size.height + setup;
    }
    return pixels;
  }

  bool has_background() const { return has_background_; }

  /// `indices` may be null.
  void draw_row(int y, Rgba* colors, std::uint8_t* indices) const {
    if (has_background_ && file_.pixel_bytes == 1) std::fill_n(colors, file_.size.width, palette_[file_.clear_index]);
    draw_group(-1, y, colors, indices);
  }

 private:
  /// A cel, or with none a group.
  struct Member {
    int layer = 0;
    const Cel* cel = nullptr;
    Rect area;

    std::pair<int, int> order() const {
      const int z = cel != nullptr ? cel->z_index : 0;
      return {layer + z, z};
    }
  };

  void add(const Member& member) {
    const int group = file_.merges_groups && !is_data_ ? file_.layers[member.layer].parent : -1;
    if (group >= 0 && !members_.contains(group)) add({group, nullptr, Rect::of(file_.size)});
    members_[group].push_back(member);
  }

  void draw_group(int group, int y, Rgba* colors, std::uint8_t* indices) const {
    const auto members = members_.find(group);
    if (members == members_.end()) return;
    for (const Member& member : members->second) {
      if (y < member.area.y || y >= member.area.bottom()) continue;
      if (member.cel != nullptr) {
        draw_cel(member, y, colors, indices);
        continue;
      }
      const Layer& layer = file_.layers[member.layer];
      std::vector<Rgba> merged(file_.size.width);
      draw_group(member.layer, y, merged.data(), indices);
      for (int x = 0; x < file_.size.width; ++x) {
        if (merged[x].a != 0) colors[x] = blended(colors[x], merged[x], layer.blend, layer.opacity);
      }
    }
  }

  void draw_cel(const Member& member, int y, Rgba* colors, std::uint8_t* indices) const {
    const Layer& layer = file_.layers[member.layer];
    const Block& block = file_.blocks[member.cel->block];
    const Tileset* tileset = layer.tileset ? &file_.tilesets.at(*layer.tileset) : nullptr;
    const Blend mode = is_data_ ? Blend::Normal : layer.blend;
    const int opacity = is_data_ ? 255 : scaled(layer.opacity, member.cel->opacity);
    for (int x = member.area.x; x < member.area.right(); ++x) {
      const Point p = Point{x, y} - member.cel->position;
      const std::uint8_t* pixel = tileset != nullptr ? tile_pixel(block, *tileset, p)
                                                     : pixel_of(block, std::int64_t{p.y} * block.size.width + p.x);
      if (pixel == nullptr || (file_.pixel_bytes == 1 && *pixel == file_.clear_index && !layer.is_background)) continue;
      const Rgba color = color_of(pixel);
      if (color.a == 0) continue;
      colors[x] = blended(colors[x], color, mode, opacity);
      if (indices != nullptr) indices[x] = *pixel;
    }
  }

  const std::uint8_t* pixel_of(const Block& block, std::int64_t number) const {
    return reinterpret_cast<const std::uint8_t*>(block.bytes.data()) + number * file_.pixel_bytes;
  }

  /// Null in an empty cell.
  const std::uint8_t* tile_pixel(const Block& map, const Tileset& tileset, Point p) const {
    const Point place = p / tileset.tile;
    const std::size_t offset = 4 * (static_cast<std::size_t>(place.y) * map.size.width + place.x);
    const std::uint32_t cell = ByteReader::number({map.bytes.data() + offset, 4});
    const std::uint32_t number = cell & map.masks[0];
    Point from = p - place * tileset.tile;
    if ((cell & map.masks[1]) != 0) from.x = tileset.tile.width - 1 - from.x;
    if ((cell & map.masks[2]) != 0) from.y = tileset.tile.height - 1 - from.y;
    if ((cell & map.masks[3]) != 0) std::swap(from.x, from.y);
    if (number >= tileset.count || (number == 0 && tileset.zero_is_empty) || !Rect::of(tileset.tile).contains(from))
      return nullptr;
    return pixel_of(file_.blocks[tileset.block],
                    number * tileset.tile.area() + std::int64_t{from.y} * tileset.tile.width + from.x);
  }

  Rgba color_of(const std::uint8_t* pixel) const {
    if (file_.pixel_bytes == 1) return palette_[*pixel];
    if (file_.pixel_bytes == 2) return {pixel[0], pixel[0], pixel[0], pixel[1]};
    return {pixel[0], pixel[1], pixel[2], pixel[3]};
  }

  const File& file_;
  bool is_data_;
  bool has_background_ = false;
  /// An index past the file's palette is clear.
  std::array<Rgba, 256> palette_{};
  /// By group, with -1 for the top level.
  std::map<int, std::vector<Member>> members_;
};

/// Makes the picture indexed if `palette` gives each of its pixels the colour that it has.
void keep_indices_if_true(Picture& picture, Palette palette) {
  palette.resize(std::max<std::size_t>(palette.size(), std::ranges::max(picture.indices.values()) + 1));
  const auto agrees = [&](Rgba color, std::uint8_t index) {
    return color == palette[index] || color.a + palette[index].a == 0;
  };
  picture = std::ranges::equal(picture.colors.values(), picture.indices.values(), agrees)
                ? indexed_picture(std::move(picture.indices), std::move(palette))
                : Picture{std::move(picture.colors)};
}

Picture draw_sheet(const File& file, const Selection& selection) {
  const int frames = static_cast<int>(file.frames.size());
  const Size size = sheet_size(file.size, frames);
  const int columns = sheet_columns(file.size);
  const bool indexed = file.pixel_bytes == 1;
  Picture picture{Image(size), Bitmap<std::uint8_t>(indexed ? size : Size{}, file.clear_index)};
  bool has_background = false;
  for (int number = 0; number < frames; ++number) {
    const FramePainter painter(file, file.frames[number], selection);
    has_background = has_background || painter.has_background();
    for (int y = 0; y < file.size.height; ++y) {
      const Point start = Point{number % columns, number / columns} * file.size + Point{0, y};
      painter.draw_row(y, &picture.colors[start], indexed ? &picture.indices[start] : nullptr);
    }
  }
  if (!indexed) return picture;
  Palette palette = *file.frames.front().palette;
  if (file.clear_index < palette.size()) {
    Rgba& clear = palette[file.clear_index];
    if (!has_background) clear.a = 0;
    // The spare places after the last frame hold that index too.
    const Point spare = Point{(frames - 1) % columns + 1, (frames - 1) / columns} * file.size;
    for (const Point p : Points(Rect{spare.x, spare.y, size.width - spare.x, file.size.height}))
      picture.colors[p] = clear;
  }
  keep_indices_if_true(picture, std::move(palette));
  return picture;
}

void refuse_too_much(const File& file, const std::map<std::string, Selection>& selections) {
  if (sheet_size(file.size, static_cast<int>(file.frames.size())).area() * std::ssize(selections) >
      limits::picture_pixels) {
    throw Error("size", fmt::format("with its lighting layers the sprite is over the limit of {} megapixels; split it",
                                    limits::picture_pixels >> 20));
  }
  std::int64_t work = 0;
  for (const auto& [name, selection] : selections) {
    for (const Frame& frame : file.frames) {
      work += FramePainter(file, frame, selection).work();
      if (work <= most_drawn_pixels) continue;
      throw Error(
          "size",
          fmt::format("the cels of all frames are over the limit of {} megapixels; merge layers or split the sprite",
                      most_drawn_pixels >> 20));
    }
  }
}

}  // namespace

bool is_sprite(std::string_view bytes) { return bytes.size() >= 6 && bytes.substr(4, 2) == "\xE0\xA5"; }

Picture read(std::string_view bytes) {
  File file = parse(bytes);
  const std::map<std::string, Selection> selections = select_layers(file);
  refuse_too_much(file, selections);
  unpack(file);
  SpriteLayout layout{.frame = file.size, .tags = std::move(file.tags), .undrawn = std::move(file.undrawn)};
  for (const Frame& frame : file.frames) layout.milliseconds.push_back(frame.milliseconds);
  for (const auto& [name, selection] : selections) {
    if (selection.is_data) layout.lighting_layers[name] = draw_sheet(file, selection);
  }
  Picture picture = draw_sheet(file, selections.at(""));
  picture.layout = std::make_shared<const SpriteLayout>(std::move(layout));
  return picture;
}

}  // namespace sconce::aseprite
