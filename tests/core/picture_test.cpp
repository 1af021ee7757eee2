#include <png.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <zlib.h>
#include "core/formats/any_picture.hpp"
#include "core/formats/gif.hpp"
#include "core/formats/png.hpp"
#include "core/pipeline/guess_grid.hpp"
#include "tests/core/formats/pictures.hpp"

namespace sconce::test {
namespace {

std::string random_png(int color_type, int depth, bool interlaced, Dice& dice) {
  std::string bytes;
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  const auto append = [](png_structp p, png_bytep data, std::size_t count) {
    static_cast<std::string*>(png_get_io_ptr(p))->append(data, data + count);
  };
  png_set_write_fn(png, &bytes, append, [](png_structp) {});
  png_set_IHDR(png, info, 13, 9, depth, color_type, interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE, 0, 0);
  std::array<png_color, 256> palette{};
  for (png_color& entry : palette) entry = {dice.byte(), dice.byte(), dice.byte()};
  const std::array<png_byte, 2> alphas{0, 100};
  if (color_type == PNG_COLOR_TYPE_PALETTE) {
    png_set_PLTE(png, info, palette.data(), 1 << depth);
    png_set_tRNS(png, info, alphas.data(), 2, nullptr);
  }
  png_write_info(png, info);
  auto rows = drawn<png_byte>({13 * 8, 9}, [&](Point) { return dice.byte(); });
  for (int pass = png_set_interlace_handling(png); pass > 0; --pass) {
    for (int y = 0; y < 9; ++y) png_write_row(png, rows.row(y));
  }
  png_write_end(png, nullptr);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

std::string encoded(int (*write)(stbi_write_func*, void*, int, int, int, const void*), const Image& image) {
  std::string bytes;
  const auto append = [](void* out, void* data, int count) {
    static_cast<std::string*>(out)->append(static_cast<char*>(data), count);
  };
  write(append, &bytes, image.size().width, image.size().height, 4, image.values().data());
  return bytes;
}

TEST(Png, EveryColourTypeDepthAndInterlacingMatchesStbImage) {
  Dice dice(6);
  const std::map<int, std::vector<int>> depths{{PNG_COLOR_TYPE_GRAY, {1, 2, 4, 8, 16}},
                                               {PNG_COLOR_TYPE_PALETTE, {1, 2, 4, 8}},
                                               {PNG_COLOR_TYPE_RGB, {8, 16}},
                                               {PNG_COLOR_TYPE_GA, {8, 16}},
                                               {PNG_COLOR_TYPE_RGBA, {8, 16}}};
  for (const auto& [type, list] : depths) {
    for (const int depth : list) {
      for (const bool interlaced : {false, true}) {
        const std::string bytes = random_png(type, depth, interlaced, dice);
        const Picture picture = read_picture(bytes);
        EXPECT_EQ(picture.colors, read_with_stb(bytes)) << "type " << type << ", depth " << depth;
        EXPECT_EQ(picture.indexed(), type == PNG_COLOR_TYPE_PALETTE);
      }
    }
  }
}

TEST(Png, PngSuiteMatchesStbImage) {
  SKIP_WITHOUT_SAMPLES();
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(sample_file("pngsuite"))) {
    if (file.path().extension() != ".png") continue;
    EXPECT_EQ(read_picture(read_file(file)).colors, read_with_stb(read_file(file))) << file;
    ++count;
  }
  EXPECT_GT(count, 100);
}

TEST(Png, KeepsIndicesAndEqualEntries) {
  const Palette palette{{}, white, white, black, white};
  const auto indices = drawn<std::uint8_t>({5, 1}, [](Point p) { return 4 - p.x; });
  const Picture picture = read_picture(write_png(indices, palette));
  EXPECT_EQ(picture.indices, indices);
  EXPECT_EQ(picture.palette, palette);
}

TEST(Png, APictureWrittenInSeveralStripsReadsBack) {
  Dice dice(8);
  Image image({700, 900});
  for (const Point p : Points(Rect{0, 300, 700, 400})) image[p] = dice.color();
  const std::string bytes = write_png(image);
  EXPECT_EQ(read_png(bytes).colors, image);
  EXPECT_EQ(read_with_stb(bytes), image);
}

TEST(Png, AHugeSizeIsRefusedFromTheHeader) {
  std::string bytes = write_png(Image({1, 1}));
  bytes.replace(16, 8, std::string("\0\0\x40\0\0\0\x40\0", 8));
  const uLong checksum = crc32(0, reinterpret_cast<const Bytef*>(&bytes[12]), 17);
  for (int i = 0; i < 4; ++i) bytes[29 + i] = static_cast<char>(checksum >> (24 - 8 * i));
  EXPECT_THAT(error_of([&] { read_picture(bytes); }), HasSubstr("16384x16384 is over the limit"));
}

TEST(Picture, OtherFormatsReadWholeAndAreRefusedWhenCutShort) {
  Dice dice(7);
  const Image image = drawn<Rgba>({32, 20}, [&](Point) { return dice.color(); });
  for (const std::string& bytes :
       {encoded(stbi_write_bmp_to_func, image), encoded(stbi_write_tga_to_func, image), write_png(image)}) {
    EXPECT_EQ(read_picture(bytes).colors, image);
    for (std::size_t length = 0; length < bytes.size() - 30; length += 97) {
      EXPECT_NE(error_of([&] { read_picture(bytes.substr(0, length)); }), "") << length;
    }
  }
}

TEST(Gif, FramesAndDelaysReadBackWithStbImage) {
  const auto frame = [](int tick) { return Image({4, 3}, tick < 6 ? rgb3(7, 0, 0) : rgb3(0, 3, 0)); };
  const std::string bytes = write_gif(18, frame);
  int* delays = nullptr;
  Size size;
  int count = 0;
  stbi_uc* pixels =
      stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &delays,
                                &size.width, &size.height, &count, nullptr, 4);
  ASSERT_EQ(count, 2);
  EXPECT_EQ(delays[0], 100);
  EXPECT_EQ(delays[1], 200);
  EXPECT_EQ(reinterpret_cast<const Rgba*>(pixels)[size.area()], rgb3(0, 3, 0));
  stbi_image_free(pixels);
  stbi_image_free(delays);
}

FrameGrid guess(const Path& path) { return guess_frame_grid(read_picture(read_file(path))); }

TEST(GuessGrid, FindsTheFramesOfTheExampleArt) {
  for (const char* name : {"hero", "slime", "torch", "brazier", "crystal", "tiles"}) {
    EXPECT_EQ(guess(source_file("projects/dungeon/art") / (name + std::string(".png"))), (FrameGrid{{16, 16}})) << name;
  }
  EXPECT_EQ(guess(source_file("projects/dungeon/art/golem.png")), (FrameGrid{{32, 32}}));
}

TEST(GuessGrid, FindsTheFramesOfOtherPeoplesArt) {
  SKIP_WITHOUT_SAMPLES();
  for (const char* name : {"characters/1.png", "characters/2.png", "monsters/1.png", "monsters/2.png",
                           "background-elements/tileset.png"}) {
    EXPECT_EQ(guess(sample_file("dungeon/ninja-adventure") / name), (FrameGrid{{16, 16}})) << name;
  }
  EXPECT_EQ(guess(sample_file("dungeon/kenney-tiny-dungeon/Tilemap/tilemap.png")), (FrameGrid{{16, 16}, 0, 1}));
}

}  // namespace
}  // namespace sconce::test
