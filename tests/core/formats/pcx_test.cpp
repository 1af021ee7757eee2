#include "core/formats/any_picture.hpp"
#include "tests/core/formats/pcx_writer.hpp"
#include "tests/core/formats/pictures.hpp"

namespace sconce::test {
namespace {

TEST(Pcx, EveryIndexedLayoutKeepsItsIndices) {
  Dice dice(34);
  for (const auto& [bits, planes] : {std::pair{8, 1}, {4, 1}, {2, 1}, {1, 1}, {1, 3}, {1, 4}}) {
    Palette palette(1 << bits * planes);
    for (Rgba& color : palette) color = dice.color();
    const auto indices =
        drawn<std::uint8_t>({13, 9}, [&](Point p) { return p.y < 3 ? 0 : dice.byte() % palette.size(); });
    const std::string bytes = pcx_file(indices, palette, bits, planes);
    const Picture picture = read_picture(bytes);
    EXPECT_EQ(picture.indices, indices) << bits << " bits, " << planes << " planes";
    EXPECT_EQ(picture.palette, palette);
    EXPECT_THAT(error_of([&] { read_picture(bytes.substr(0, bytes.size() - 3)); }), HasSubstr("cut short"));
  }
}

TEST(Pcx, ThreePlanesAreRedGreenAndBlue) {
  LittleBytes file = LittleBytes().byte(10).byte(5).byte(1).byte(8).pad_to(65).byte(3).word(2).pad_to(128);
  EXPECT_EQ(read_picture(file.word(1).word(2).word(3).text()).colors, Image({1, 1}, {1, 2, 3, 255}));
}

TEST(Pcx, HudksPictureOpens) {
  SKIP_WITHOUT_SAMPLES();
  const Picture picture = read_picture(read_file(sample_file("pc-engine/hudk/hudk.pcx")));
  EXPECT_EQ(picture.size(), (Size{256, 48}));
  EXPECT_EQ(std::ranges::max(picture.indices.values()), 15);
}

}  // namespace
}  // namespace sconce::test
