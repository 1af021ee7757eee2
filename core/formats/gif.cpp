// stb_image reads GIFs too, but takes three times the memory, and decompresses all that follows the last pixel.
#include <gif_lib.h>

#include <memory>

#include "core/formats/gif.hpp"
#include "core/formats/picture_size.hpp"

namespace sconce {
namespace {

void require_read(bool succeeded) {
  if (!succeeded) throw Error("GIF data", "the file is damaged or cut short; save it again from your paint program");
}

/// Reads up to the first frame's pixels, and gives its clear index.
int seek_first_frame(GifFileType* gif) {
  GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
  while (true) {
    GifRecordType record{};
    require_read(DGifGetRecordType(gif, &record) == GIF_OK && record != TERMINATE_RECORD_TYPE);
    if (record == IMAGE_DESC_RECORD_TYPE) break;
    int code = 0;
    GifByteType* block = nullptr;
    require_read(DGifGetExtension(gif, &code, &block) == GIF_OK);
    if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) DGifExtensionToGCB(block[0], block + 1, &control);
    while (block != nullptr) require_read(DGifGetExtensionNext(gif, &block) == GIF_OK);
  }
  require_read(DGifGetImageDesc(gif) == GIF_OK);
  return control.TransparentColor;
}

/// The first row and the step of each pass.
std::vector<std::pair<int, int>> passes_of(const GifImageDesc& frame) {
  if (!frame.Interlace) return {{0, 1}};
  return {{0, 8}, {4, 8}, {2, 4}, {1, 2}};
}

}  // namespace

bool is_gif(std::string_view bytes) { return bytes.starts_with("GIF8"); }

Image read_gif(std::string_view bytes) {
  const auto take = [](GifFileType* gif, GifByteType* out, int wanted) {
    auto& rest = *static_cast<std::string_view*>(gif->UserData);
    const std::size_t count = rest.copy(reinterpret_cast<char*>(out), wanted);
    rest.remove_prefix(count);
    return static_cast<int>(count);
  };
  const auto close = [](GifFileType* gif) { DGifCloseFile(gif, nullptr); };
  const std::unique_ptr<GifFileType, decltype(close)> gif(DGifOpen(&bytes, take, nullptr));
  require_read(gif != nullptr);
  const Size size = checked_picture_size(gif->SWidth, gif->SHeight);
  const int clear_index = seek_first_frame(gif.get());
  const GifImageDesc& frame = gif->Image;
  const Rect area = Rect::at({frame.Left, frame.Top}, checked_picture_size(frame.Width, frame.Height));
  const ColorMapObject* palette = frame.ColorMap != nullptr ? frame.ColorMap : gif->SColorMap;
  require_read(palette != nullptr);

  Image image(size);
  std::vector<GifPixelType> row(area.width);
  for (const auto& [first, step] : passes_of(frame)) {
    for (int y = area.y + first; y < area.bottom(); y += step) {
      require_read(DGifGetLine(gif.get(), row.data(), area.width) == GIF_OK);
      for (const Point p : Points(Rect{area.x, y, area.width, 1} & image.bounds())) {
        const int index = row[p.x - area.x];
        if (index == clear_index || index >= palette->ColorCount) continue;
        image[p] = {palette->Colors[index].Red, palette->Colors[index].Green, palette->Colors[index].Blue, 255};
      }
    }
  }
  return image;
}

}  // namespace sconce
