#include "core/formats/aseprite_file.hpp"

#include "core/base/text.hpp"
#include "core/formats/compression.hpp"
#include "core/formats/picture_size.hpp"

namespace sconce::aseprite {
namespace {

constexpr int frame_magic = 0xF1FA;
constexpr std::size_t most_cels = 1 << 20;
constexpr std::size_t most_tagged_frames = 1 << 20;

enum ChunkType : std::uint16_t {
  OldPalette = 0x0004,
  // The specification says 0x11, and Aseprite itself reads 11.
  SixBitPalette = 0x0011,
  SixBitPaletteAsRead = 11,
  LayerChunk = 0x2004,
  CelChunk = 0x2005,
  TagsChunk = 0x2018,
  PaletteChunk = 0x2019,
  TilesetChunk = 0x2023,
};

enum CelKind : std::uint8_t { RawCel, LinkedCel, PackedCel, TilemapCel };

class Parser {
 public:
  File parse(ByteReader in) {
    const int frames = read_header(in.part(128));
    while (std::ssize(file_.frames) < frames) read_frame(sized_part(in));
    for (const Layer& layer : file_.layers) check_tileset(layer);
    return std::move(file_);
  }

 private:
  /// A frame or a chunk, whose length counts its own four bytes.
  static ByteReader sized_part(ByteReader& in) { return in.part(std::size_t{in.u32()} - 4); }
  static std::string text(ByteReader& in) { return std::string(in.take(in.u16())); }

  int read_header(ByteReader in) {
    in.take(6);
    const int frames = in.u16();
    file_.size = {in.u16(), in.u16()};
    const int depth = in.u16();
    if (depth != 8 && depth != 16 && depth != 32) in.fail(fmt::format("a pixel cannot have {} bits", depth));
    if (frames == 0) in.fail("the sprite has no frames");
    sheet_size(checked_picture_size(file_.size.width, file_.size.height), frames);
    file_.pixel_bytes = depth / 8;
    flags_ = in.u32();
    file_.merges_groups = (flags_ & 2) != 0;
    usual_milliseconds_ = in.u16();
    in.take(8);
    file_.clear_index = in.u8();
    in.take(5);
    if (const Size pixel{in.u8(), in.u8()}; !pixel.empty() && pixel.width != pixel.height) {
      file_.undrawn.push_back(
          fmt::format("header: the {}:{} pixels are drawn square; resize the sprite in Aseprite to keep its shape",
                      pixel.width, pixel.height));
    }
    frame_count_ = frames;
    return frames;
  }

  void read_frame(ByteReader in) {
    if (in.u16() != frame_magic) in.fail(fmt::format("frame {} does not begin here", file_.frames.size() + 1));
    const std::uint32_t few_chunks = in.u16();
    const int milliseconds = in.u16();
    in.take(2);
    const std::uint32_t many_chunks = in.u32();
    file_.frames.push_back({milliseconds != 0 ? milliseconds : usual_milliseconds_,
                            file_.frames.empty() ? Shared<Palette>() : file_.frames.back().palette});
    for (std::uint32_t left = many_chunks != 0 ? many_chunks : few_chunks; left > 0; --left) read_chunk(sized_part(in));
  }

  void read_chunk(ByteReader in) {
    switch (in.u16()) {
      case OldPalette:
        return read_old_palette(in, false);
      case SixBitPalette:
      case SixBitPaletteAsRead:
        return read_old_palette(in, true);
      case PaletteChunk:
        return read_palette(in);
      case LayerChunk:
        return read_layer(in);
      case CelChunk:
        return read_cel(in);
      case TagsChunk:
        return read_tags(in);
      case TilesetChunk:
        return read_tileset(in);
      default:
        return;
    }
  }

  void set_color(std::size_t index, Rgba color) {
    if (index >= 256) return;
    Palette& palette = file_.frames.back().palette.edit();
    if (index >= palette.size()) palette.resize(index + 1, {0, 0, 0, 255});
    palette[index] = color;
  }

  void read_old_palette(ByteReader in, bool six_bits) {
    if (has_new_palette_) return;
    const auto channel = [&] {
      const std::uint8_t value = in.u8();
      return six_bits ? static_cast<std::uint8_t>(value << 2 | value >> 4) : value;
    };
    std::size_t start = 0;
    for (int packets = in.u16(); packets > 0; --packets) {
      start += in.u8();
      const std::size_t count = static_cast<std::uint8_t>(in.u8() - 1) + 1;
      for (std::size_t i = 0; i < count; ++i) set_color(start + i, {channel(), channel(), channel(), 255});
    }
  }

  void read_palette(ByteReader in) {
    has_new_palette_ = true;
    file_.frames.back().palette.edit().resize(std::min(in.u32(), 256U), {0, 0, 0, 255});
    const std::size_t first = in.u32();
    const std::size_t last = in.u32();
    in.take(8);
    for (std::size_t index = first; index <= last; ++index) {
      const bool named = (in.u16() & 1) != 0;
      set_color(index, {in.u8(), in.u8(), in.u8(), in.u8()});
      if (named) text(in);
    }
  }

  void read_layer(ByteReader in) {
    const int flags = in.u16();
    const int kind = in.u16();
    const std::size_t depth = in.u16();
    in.take(4);
    const int blend = in.u16();
    const int opacity = in.u8();
    in.take(3);
    Layer layer{.name = text(in),
                .visible = (flags & 1) != 0 && (flags & 64) == 0,
                .is_background = (flags & 8) != 0,
                .is_group = kind == 1};
    if (kind == 2) layer.tileset = in.u32();
    if (depth > groups_.size() || file_.layers.size() > 0xFFFF)
      in.fail(fmt::format("layer {} has no place among the others", quote(layer.name)));
    if (depth >= limits::nesting)
      throw Error(in.place(), fmt::format("groups nest more than {} deep", limits::nesting));
    groups_.resize(depth);
    if (depth > 0) layer.parent = groups_.back();
    if (layer.is_group) groups_.push_back(static_cast<int>(file_.layers.size()));
    if (!layer.is_background && (!layer.is_group || file_.merges_groups)) {
      if ((flags_ & 1) != 0) layer.opacity = opacity;
      if (blend <= static_cast<int>(Blend::Divide))
        layer.blend = static_cast<Blend>(blend);
      else
        note(layer, "its blend mode is newer than Sconce, and is drawn as Normal; merge the layer down");
    }
    if (kind > 2) note(layer, "its kind is newer than Sconce, and is not drawn; convert it to an ordinary layer");
    file_.layers.push_back(std::move(layer));
  }

  void note(const Layer& layer, std::string_view what) {
    if (layer.visible) file_.undrawn.push_back(fmt::format("layer {}: {}", quote(layer.name), what));
  }

  void check_tileset(const Layer& layer) {
    if (!layer.tileset) return;
    const auto found = file_.tilesets.find(*layer.tileset);
    if (found == file_.tilesets.end())
      throw Error("layer " + quote(layer.name), "its tileset is missing; the file is damaged, so save it again");
    if (found->second.count == 0)
      note(layer, "its tiles are in another file, and are not drawn; convert it to an ordinary layer");
  }

  std::size_t add_block(Block block, std::int64_t size, ByteReader source, bool is_packed) {
    unpacked_bytes_ += size;
    if (unpacked_bytes_ > limits::file_bytes) {
      throw Error(
          source.place(),
          fmt::format("the layers hold over the limit of {} MB once decompressed; merge layers or split the sprite",
                      limits::file_bytes >> 20));
    }
    block.source = is_packed ? source : source.part(size);
    block.length = size;
    block.is_packed = is_packed && size > 0;
    file_.blocks.push_back(std::move(block));
    return file_.blocks.size() - 1;
  }

  void count_cel(const ByteReader& in) {
    if (++cel_count_ > most_cels) throw Error(in.place(), "the sprite has over a million cels; split it");
  }

  void read_cel(ByteReader in) {
    Cel cel{.layer = in.u16(), .position = {in.i16(), in.i16()}, .opacity = in.u8()};
    const int kind = in.u16();
    cel.z_index = in.i16();
    in.take(5);
    if (cel.layer >= std::ssize(file_.layers) || file_.layers[cel.layer].is_group) in.fail("a cel belongs to no layer");
    count_cel(in);
    const Layer& layer = file_.layers[cel.layer];
    if (kind == LinkedCel) {
      const int frame = in.u16();
      if (frame >= std::ssize(file_.frames) || !file_.frames[frame].cels.contains(cel.layer))
        in.fail("a cel is linked to one that does not exist");
      cel.block = file_.frames[frame].cels.at(cel.layer).block;
    } else {
      if (kind > TilemapCel || (kind == TilemapCel) != layer.tileset.has_value())
        in.fail("a cel does not suit its layer");
      Block block{.size = {in.u16(), in.u16()}};
      if (kind == TilemapCel) {
        if (in.u16() != 32) in.fail("a tilemap's cells are not 32 bits wide");
        for (std::uint32_t& mask : block.masks) mask = in.u32();
        in.take(10);
      }
      const std::int64_t size = block.size.area() * (kind == TilemapCel ? 4 : file_.pixel_bytes);
      cel.block = add_block(std::move(block), size, in, kind != RawCel);
    }
    file_.frames.back().cels[cel.layer] = cel;
  }

  void read_tileset(ByteReader in) {
    count_cel(in);
    const std::uint32_t number = in.u32();
    const std::uint32_t flags = in.u32();
    const std::uint32_t count = in.u32();
    Tileset tileset{.tile = {in.u16(), in.u16()}, .zero_is_empty = (flags & 4) != 0};
    if (tileset.tile.empty()) in.fail("a tileset's tiles have no size");
    checked_picture_size(tileset.tile.width, tileset.tile.height);
    in.take(16);
    text(in);
    if ((flags & 1) != 0) in.take(8);
    if ((flags & 2) != 0) {
      tileset.count = count;
      tileset.block = add_block({}, tileset.tile.area() * count * file_.pixel_bytes, in.part(in.u32()), true);
    }
    file_.tilesets[number] = tileset;
  }

  void read_tags(ByteReader in) {
    const int count = in.u16();
    in.take(8);
    for (int i = 0; i < count; ++i) {
      // Aseprite keeps a tag that reaches past the last frame.
      const int first = std::min(in.u16(), frame_count_ - 1);
      const int last = std::clamp(in.u16(), first, frame_count_ - 1);
      const int direction = in.u8();
      in.take(12);
      SpriteLayout::Tag tag{text(in)};
      const bool backward = direction == 1 || direction == 3;
      const auto add = [&](int step) { tag.frames.push_back(backward ? last - step : first + step); };
      for (int step = 0; step <= last - first; ++step) add(step);
      for (int step = last - first - 1; step > 0 && (direction == 2 || direction == 3); --step) add(step);
      tagged_frames_ += tag.frames.size();
      if (tagged_frames_ > most_tagged_frames)
        throw Error(in.place(), "the tags span over a million frames; remove some");
      file_.tags.push_back(std::move(tag));
    }
  }

  File file_;
  std::uint32_t flags_ = 0;
  int frame_count_ = 0;
  int usual_milliseconds_ = 0;
  bool has_new_palette_ = false;
  /// The groups that the next layer can be in, from the outermost.
  std::vector<int> groups_;
  std::uintmax_t unpacked_bytes_ = 0;
  std::size_t cel_count_ = 0;
  std::size_t tagged_frames_ = 0;
};

}  // namespace

int sheet_columns(Size frame) { return std::min(8, limits::picture_side / frame.width); }

Size sheet_size(Size frame, int frames) {
  const int columns = std::min(frames, sheet_columns(frame));
  try {
    return checked_picture_size(std::int64_t{frame.width} * columns,
                                std::int64_t{frame.height} * ceil_div(frames, columns));
  } catch (const Error& error) {
    throw Error(fmt::format("{} frames of {}x{}, {} to a row", frames, frame.width, frame.height, columns),
                error.cause);
  }
}

File parse(std::string_view bytes) { return Parser().parse(ByteReader(bytes)); }

void unpack(File& file) {
  for (Block& block : file.blocks) {
    auto bytes = block.is_packed ? inflate_exactly(block.source.rest(), block.length)
                                 : std::string(block.source.rest().substr(0, block.length));
    if (!bytes) block.source.fail("the compressed pixels cannot be read");
    block.bytes = std::move(*bytes);
  }
}

}  // namespace sconce::aseprite
