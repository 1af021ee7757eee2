#pragma once

#include <zlib.h>

#include "core/color/picture.hpp"
#include "core/modes/bytes.hpp"

namespace sconce::test {

inline std::string zlib_packed(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string packed(size, 0);
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
  return packed.substr(0, size);
}

template <class Value>
std::string bytes_of(const Bitmap<Value>& pixels) {
  return {reinterpret_cast<const char*>(pixels.values().data()), pixels.values().size_bytes()};
}

struct SpriteLayer {
  std::string name;
  /// 1 is visible, 8 a background and 64 a reference.
  int flags = 1;
  /// 1 is a group and 2 a tilemap.
  int kind = 0;
  int depth = 0;
  int blend = 0;
  int opacity = 255;
};

struct SpriteCel {
  int layer = 0;
  Point position;
  int opacity = 255;
  int z_index = 0;
  /// 0 is raw, 1 linked, 2 compressed and 3 a tilemap.
  int kind = 2;
};

/// Writes an Aseprite file by its specification. Chunks go into the latest frame.
class SpriteWriter {
 public:
  explicit SpriteWriter(Size size, int depth = 32, int flags = 1, int clear_index = 0)
      : size_(size), depth_(depth), flags_(flags), clear_index_(clear_index) {}

  SpriteWriter& frame(int milliseconds = 100) {
    frames_.push_back({milliseconds});
    return *this;
  }
  SpriteWriter& chunk(int type, const LittleBytes& body) {
    frames_.back().bytes += LittleBytes().long_word(body.size() + 6).word(type).append(body.text()).text();
    ++frames_.back().chunks;
    return *this;
  }
  SpriteWriter& palette(const Palette& colors) {
    const auto count = static_cast<int>(colors.size());
    LittleBytes body = LittleBytes().long_word(count).long_word(0).long_word(count - 1).pad_to(20);
    for (const Rgba color : colors) body.word(0).byte(color.r).byte(color.g).byte(color.b).byte(color.a);
    return chunk(0x2019, body);
  }
  SpriteWriter& layer(const SpriteLayer& l) {
    LittleBytes body = LittleBytes().word(l.flags).word(l.kind).word(l.depth).pad_to(10).word(l.blend).byte(l.opacity);
    return chunk(0x2004, body.pad_to(16).append(counted_text(l.name)).long_word(0));
  }
  SpriteWriter& cel_with(const SpriteCel& c, const LittleBytes& rest) {
    LittleBytes body = LittleBytes().word(c.layer).word(c.position.x).word(c.position.y).byte(c.opacity);
    return chunk(0x2005, body.word(c.kind).word(c.z_index).pad_to(16).append(rest.text()));
  }
  template <class Value>
  SpriteWriter& cel(const SpriteCel& c, const Bitmap<Value>& pixels) {
    LittleBytes rest = LittleBytes().word(pixels.size().width).word(pixels.size().height);
    if (c.kind == 3)
      rest.word(32).long_word(0x1FFFFFFF).long_word(1 << 29).long_word(1 << 30).long_word(INT32_MIN).pad_to(32);
    return cel_with(c, rest.append(c.kind == 0 ? bytes_of(pixels) : zlib_packed(bytes_of(pixels))));
  }
  SpriteWriter& link(int layer, int to_frame) {
    return cel_with({.layer = layer, .kind = 1}, LittleBytes().word(to_frame));
  }
  SpriteWriter& tag(std::string_view name, int first, int last, int direction = 0) {
    return chunk(0x2018, LittleBytes().word(1).pad_to(10).word(first).word(last).byte(direction).pad_to(27).append(
                             counted_text(name)));
  }

  std::string bytes() const {
    LittleBytes body;
    for (const auto& [milliseconds, chunks, data] : frames_) {
      body.long_word(static_cast<int>(data.size()) + 16).word(0xF1FA).word(chunks).word(milliseconds);
      body.word(0).long_word(chunks).append(data);
    }
    LittleBytes file = LittleBytes().long_word(body.size() + 128).word(0xA5E0).word(static_cast<int>(frames_.size()));
    file.word(size_.width).word(size_.height).word(depth_).long_word(flags_).pad_to(28).byte(clear_index_);
    return file.pad_to(128).append(body.text()).text();
  }

 private:
  struct Frame {
    int milliseconds = 0;
    int chunks = 0;
    std::string bytes;
  };

  static std::string counted_text(std::string_view text) {
    return LittleBytes().word(static_cast<int>(text.size())).append(text).text();
  }

  Size size_;
  int depth_;
  int flags_;
  int clear_index_;
  std::vector<Frame> frames_;
};

}  // namespace sconce::test
