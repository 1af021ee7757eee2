#include "core/formats/palette_files.hpp"

#include "core/formats/any_picture.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

TEST(PaletteFiles, EveryFormatKeepsOrderAndEqualEntries) {
  Dice dice(31);
  for (const int count : {3, 16, 255, 256}) {
    Palette palette{black, black};
    while (std::ssize(palette) < count) palette.push_back(dice.color());
    using enum PaletteFormat;
    for (const PaletteFormat format : {Gimp, Jasc, Raw, Act, Hex})
      EXPECT_EQ(read_palette(write_palette(palette, format, "two\n1 2 3")), palette) << count;
  }
}

TEST(PaletteFiles, AreWrittenAsTheirProgramsExpect) {
  const Palette palette{{1, 20, 255, 255}};
  EXPECT_EQ(write_palette(palette, PaletteFormat::Jasc), "JASC-PAL\r\n0100\r\n1\r\n1 20 255\r\n");
  EXPECT_EQ(write_palette(palette, PaletteFormat::Hex), "0114ff\n");
  EXPECT_EQ(write_palette(palette, PaletteFormat::Act).substr(768), std::string("\0\1\xFF\xFF", 4));
  EXPECT_THAT(error_of([] { write_palette(Palette(512), PaletteFormat::Act); }), HasSubstr("holds 256 colours"));
}

TEST(PaletteFiles, TextIsReadAsPeopleSaveIt) {
  for (const char* text : {"\xEF\xBB\xBF#0114FF\r\n\r\n ffffff ", "0114ff\rffffff\r",
                           "GIMP Palette\r\nChannels: RGBA\r\n# caf\xE9\r\n  1\t20 255 255 sky\r\n255 255 255 255",
                           "\xEF\xBB\xBFJASC-PAL\n0100\n2\n1 20 255 \n255  255 255\n\n"}) {
    EXPECT_EQ(read_palette(text), (Palette{{1, 20, 255, 255}, white})) << text;
  }
}

TEST(PaletteFiles, FaultsNameTheLine) {
  const std::map<std::string, std::string> cases{
      {"GIMP Palette\r\n#\r\n1 2 256\r\n", "line 3: \"1 2 256\" is not a colour"},
      {"JASC-PAL\n0100\n2\n1 2 3\n", "lists 1 colour but says that it has 2"},
      {"000000\n12345", "line 2: \"12345\" is not a colour"},
      {"; caf\xC3\xA9\n000000\n", "line 1: \"; caf\xC3\xA9\" is not a colour"},
      {std::string("\xFF\xFE"
                   "f\0f\0f\0f\0f\0f\0\r\0\n\0",
                   18),
       "the text is UTF-16"},
      {"\1\2\3\4", "not a palette that Sconce reads"},
      {"", "no colours"}};
  for (const auto& entry : cases) EXPECT_THAT(error_of([&] { read_palette(entry.first); }), HasSubstr(entry.second));
}

TEST(PaletteFiles, AreNamedAsSuchWhereAPictureIsWanted) {
  using enum PaletteFormat;
  for (const PaletteFormat format : {Gimp, Jasc, Raw, Act, Hex})
    EXPECT_THAT(error_of([&] { read_picture(write_palette(Palette(256, white), format)); }),
                HasSubstr("this is a palette"));
}

TEST(PaletteFiles, OtherProgramsFilesAgree) {
  SKIP_WITHOUT_SAMPLES();
  const auto read = [](std::string_view name) { return read_palette(read_file(sample_file(name))); };
  const Palette db32 = read("palettes/cyotek/db32.gpl");
  EXPECT_EQ(db32.size(), 32);
  EXPECT_EQ(read("palettes/cyotek/db32.act"), db32);
  EXPECT_TRUE(std::ranges::equal(std::span<const Rgba>(read("palettes/cyotek/db32.pal")).first(32), db32));
  EXPECT_EQ(read("palettes/cyotek/16pal_v20.act"), read("palettes/cyotek/arnev-20-16.pal"));
  EXPECT_EQ(read("palettes/promotion/default-dark.pal")[1], parse_hex("282828"));
  EXPECT_EQ(read("pc-engine/composite/palette.pal").size(), 512);
  for (const auto& file : std::filesystem::recursive_directory_iterator(sample_file("palettes"))) {
    if (!palette_format_for(extension_of(file))) continue;
    EXPECT_EQ(error_of([&] { read_palette(read_file(file)); }), "") << file;
  }
}

}  // namespace
}  // namespace sconce::test
