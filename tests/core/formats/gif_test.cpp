#include "core/formats/gif.hpp"

#include <stb_image.h>

#include "core/modes/bytes.hpp"
#include "tests/core/formats/pictures.hpp"

namespace sconce::test {
namespace {

TEST(GifReader, TheFirstFrameMatchesStbImageWhereverItLiesAndInterlacedToo) {
  Dice dice(42);
  const Image first = drawn<Rgba>({11, 19}, [&](Point) { return dice.coin() ? dice.color() : Rgba{}; });
  const std::string plain = write_gif(12, [&](int tick) { return tick < 6 ? first : Image(first.size(), red); });
  EXPECT_EQ(read_gif(plain), first);

  const std::size_t frame = plain.find(LittleBytes().append(",").long_word(0).word(11).word(19).text());
  ASSERT_NE(frame, std::string::npos);
  std::string moved = plain;
  moved.replace(6, 4, LittleBytes().word(16).word(24).text());
  moved.replace(frame + 1, 4, LittleBytes().word(3).word(2).text());
  std::string interlaced = plain;
  interlaced[frame + 9] |= 0x40;
  for (const std::string& bytes : {moved, interlaced}) {
    EXPECT_NE(read_gif(bytes), first);
    EXPECT_EQ(largest_difference(read_gif(bytes), read_with_stb(bytes)), 0);
  }
  EXPECT_THAT(error_of([&] { read_gif(plain.substr(0, frame + 800)); }), HasSubstr("cut short"));
}

}  // namespace
}  // namespace sconce::test
