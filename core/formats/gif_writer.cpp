#include "core/formats/gif.hpp"

#include <gif_lib.h>

#include <array>
#include <bit>
#include <memory>
#include <unordered_map>

#include "core/base/error.hpp"

namespace sconce {
namespace {

void require(int status) {
  if (status != GIF_OK) throw Error("the GIF could not be encoded");
}

struct Frame {
  std::array<GifColorType, 256> colors{};
  Bitmap<GifByteType> indices;
  int clear_index = NO_TRANSPARENT_COLOR;
};

/// By median cut, with the last index kept for clear pixels.
Frame reduced_frame(const Image& image) {
  Frame frame{.indices = Bitmap<GifByteType>(image.size()), .clear_index = 255};
  std::array<std::vector<GifByteType>, 3> channels;
  for (const Rgba pixel : image.values()) {
    channels[0].push_back(pixel.r);
    channels[1].push_back(pixel.g);
    channels[2].push_back(pixel.b);
  }
  int count = frame.clear_index;
  require(GifQuantizeBuffer(image.size().width, image.size().height, &count, channels[0].data(), channels[1].data(),
                            channels[2].data(), frame.indices.row(0), frame.colors.data()));
  for (const Point p : Points(image.size())) {
    if (!image[p].visible()) frame.indices[p] = frame.clear_index;
  }
  return frame;
}

Frame to_frame(const Image& image) {
  Frame frame{.indices = Bitmap<GifByteType>(image.size())};
  std::unordered_map<std::uint32_t, GifByteType> known;
  auto out = frame.indices.values().begin();
  for (const Rgba pixel : image.values()) {
    const auto [entry, added] =
        known.try_emplace(pixel.visible() ? std::bit_cast<std::uint32_t>(pixel) : 0, known.size());
    if (known.size() > frame.colors.size()) return reduced_frame(image);
    if (added) frame.colors[entry->second] = {pixel.r, pixel.g, pixel.b};
    if (!pixel.visible()) frame.clear_index = entry->second;
    *out++ = entry->second;
  }
  return frame;
}

void put_frame(GifFileType* gif, const Image& image, int centiseconds) {
  Frame frame = to_frame(image);
  const GraphicsControlBlock control{DISPOSE_BACKGROUND, false, centiseconds, frame.clear_index};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  require(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
  const ColorMapObject palette{256, 8, false, frame.colors.data()};
  require(EGifPutImageDesc(gif, 0, 0, image.size().width, image.size().height, false, &palette));
  require(EGifPutLine(gif, frame.indices.values().data(), static_cast<int>(image.size().area())));
}

void put_header(GifFileType* gif, Size size) {
  EGifSetGifVersion(gif, true);
  require(EGifPutScreenDesc(gif, size.width, size.height, 8, 0, nullptr));
  constexpr std::array<GifByteType, 3> loop_forever{1, 0, 0};
  require(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
  require(EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0"));
  require(EGifPutExtensionBlock(gif, loop_forever.size(), loop_forever.data()));
  require(EGifPutExtensionTrailer(gif));
}

}  // namespace

std::string write_gif(int ticks, const std::function<Image(int)>& draw) {
  std::string bytes;
  const auto append = [](GifFileType* gif, const GifByteType* data, int count) {
    static_cast<std::string*>(gif->UserData)->append(reinterpret_cast<const char*>(data), count);
    return count;
  };
  const auto close = [](GifFileType* gif) { EGifCloseFile(gif, nullptr); };
  std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&bytes, append, nullptr));
  require(gif ? GIF_OK : GIF_ERROR);

  constexpr int shortest_delay = 2;
  const auto centiseconds = [](int tick) { return (tick * 100 + 30) / 60; };
  Image shown = draw(0);
  int shown_since = 0;
  put_header(gif.get(), shown.size());
  for (int tick = 1; tick < ticks; ++tick) {
    Image next = draw(tick);
    if (next == shown) continue;
    if (const int delay = centiseconds(tick) - shown_since; delay >= shortest_delay) {
      put_frame(gif.get(), shown, delay);
      shown_since += delay;
    }
    shown = std::move(next);
  }
  put_frame(gif.get(), shown, std::max(shortest_delay, centiseconds(ticks) - shown_since));
  gif.reset();
  return bytes;
}

}  // namespace sconce
