#include "core/formats/png.hpp"
#include "tests/cli/bombs.hpp"
#include "tests/cli/shell.hpp"
#include "tests/core/formats/gltf_writer.hpp"
#include "tests/core/formats/sprite_writer.hpp"

namespace sconce::test {
namespace {

/// The command has 1 GB, so one that takes the memory before it checks gives another message.
struct Limits : ShellTest {
  int render_capped(std::string_view name, std::string_view options = {}) {
    return shell(
        fmt::format("ulimit -v 1048576; '" SCONCE_COMMAND "' render {} --mode none -o out.png {}", name, options));
  }
  void expect_refusal(const std::string& name, std::string_view bytes, const std::string& cause) {
    write(name, bytes);
    EXPECT_EQ(render_capped(name), 1) << name;
    EXPECT_THAT(err, AllOf(HasSubstr(name + ": "), HasSubstr(cause)));
    EXPECT_FALSE(std::filesystem::exists(folder / "out.png")) << name;
  }
  std::string base64(std::string_view bytes) {
    write("bytes", bytes);
    shell("base64 <bytes");
    return out;
  }
};

std::string map_of(Size cells, std::string_view body) {
  return fmt::format("<map width='{}' height='{}' tilewidth='16' tileheight='16' infinite='{}'>{}</map>", cells.width,
                     cells.height, cells.empty(), body);
}

std::string packed_layer(std::string_view compression, std::string_view data) {
  return fmt::format("<layer><data encoding='base64' compression='{}'>{}</data></layer>", compression, data);
}

std::string project_of(std::string_view rooms) {
  return fmt::format(R"({{"format": "sconce", "version": 1, "rooms": [{}]}})", rooms);
}

/// A room whose grid has this in each row, or in every `step`th.
std::string painted_room(int id, int rows, std::string_view runs, int step = 1) {
  std::string lines;
  for (int y = 0; y < rows; ++y) lines += fmt::format(R"({}"{}: {}")", y == 0 ? "" : ",", y * step, runs);
  return fmt::format(R"({{"id": "r{}", "cells": [4096, 4096], "painted": {{"solid": [{}]}}}})", id, lines);
}

TEST_F(Limits, PicturesAreRefusedByTheirHeaders) {
  const std::string pixels = png_chunk("IDAT", packed_gigabyte(Packing::Zlib));
  for (const auto [width, height] :
       {Size{16'385, 1}, {1, 16'385}, {8'193, 8'192}, {16'384, 16'384}, {32'767, 32'767}}) {
    const std::string cause = fmt::format("{}x{} is over the limit", width, height);
    expect_refusal("a.png", png_of(width, height, pixels), cause);
    expect_refusal("a.ase", SpriteWriter({width, height}).frame().bytes(), cause);
    expect_refusal(
        "a.tga", LittleBytes().word(0).byte(10).pad_to(12).word(width).word(height).byte(32).pad_to(64).text(), cause);
    expect_refusal("a.pcx",
                   LittleBytes().long_word(0x0801050A).pad_to(8).word(width - 1).word(height - 1).pad_to(999).text(),
                   cause);
    expect_refusal("a.bmp",
                   LittleBytes()
                       .append("BM")
                       .pad_to(10)
                       .long_word(54)
                       .long_word(40)
                       .long_word(width)
                       .long_word(height)
                       .word(1)
                       .word(24)
                       .pad_to(64)
                       .text(),
                   cause);
    expect_refusal(
        "a.jpg",
        BigBytes().word(0xFFD8).word(0xFFC0).word(11).byte(8).word(height).word(width).long_word(0x01011100).text(),
        cause);
  }
  expect_refusal("screen.gif", gif_of(45'000, 45'000), "45000x45000 is over the limit");
  expect_refusal("frame.gif", gif_of(1, 45'000), "45000x45000 is over the limit");
}

TEST_F(Limits, APictureAtTheLimitOfASideOpens) {
  write("a.png", Image({16'384, 1}, white));
  EXPECT_EQ(render_capped("a.png"), 0) << err;
}

TEST_F(Limits, SmallPicturesDoNotUnpackWhatFollowsTheirPixels) {
  const std::string bomb = packed_gigabyte(Packing::Zlib);
  expect_refusal("a.png", png_of(1, 1, png_chunk("IDAT", bomb)), "far more pixels than its size");
  expect_refusal(
      "a.ase", SpriteWriter({1, 1}).frame().layer({}).cel_with({}, LittleBytes().word(1).word(1).append(bomb)).bytes(),
      "the compressed pixels cannot be read");

  const std::string named = std::string("a\0\0", 3) + bomb;
  write("text.png", png_of(1, 1,
                           png_chunk("iCCP", named) + png_chunk("zTXt", named) +
                               png_chunk("IDAT", zlib_packed(std::string(5, 0)))));
  EXPECT_EQ(render_capped("text.png"), 0) << err;
  write("a.gif", gif_of(64, 64));
  ASSERT_EQ(render_capped("a.gif"), 0) << err;
  EXPECT_EQ(read_png(read_file(folder / "out.png")).colors, Image({64, 64}, black));
}

TEST_F(Limits, SpritesAreRefusedBeforeTheirCelsAreUnpacked) {
  const LittleBytes huge = LittleBytes().word(16'384).word(16'384).append(packed_gigabyte(Packing::Zlib));
  expect_refusal("cel.ase", SpriteWriter({1, 1}).frame().layer({}).cel_with({}, huge).bytes(),
                 "256 MB once decompressed");

  const LittleBytes large = LittleBytes().word(2'048).word(2'048).append(zlib_packed(std::string(16 << 20, 0)));
  SpriteWriter layered({2'048, 2'048});
  SpriteWriter linked({2'048, 2'048});
  SpriteWriter long_one({2'048, 2'048});
  SpriteWriter deep({1, 1});
  for (SpriteWriter* sprite : {&layered, &linked, &long_one, &deep}) sprite->frame();
  for (int i = 0; i < 65; ++i) {
    layered.layer({}).cel_with({.layer = i}, large);
    long_one.frame();
    deep.layer({.kind = 1, .depth = i});
  }
  for (int layer = 0; layer < 16; ++layer) linked.layer({}).cel_with({.layer = layer}, large);
  for (int frame = 1; frame < 16; ++frame) {
    linked.frame();
    for (int layer = 0; layer < 16; ++layer) linked.link(layer, 0);
  }
  expect_refusal("layered.ase", layered.bytes(), "256 MB once decompressed");
  expect_refusal("linked.ase", linked.bytes(), "over the limit of 512 megapixels");
  expect_refusal("long.ase", long_one.bytes(), "66 frames of 2048x2048");
  expect_refusal("deep.ase", deep.bytes(), "nest more than 64");
}

TEST_F(Limits, MapsAreRefusedHoweverTheyArePacked) {
  for (const auto& [packing, name] :
       {std::pair{Packing::Zlib, "zlib"}, {Packing::Gzip, "gzip"}, {Packing::Zstd, "zstd"}}) {
    const std::string layer = packed_layer(name, base64(packed_gigabyte(packing)));
    expect_refusal("honest.tmx", map_of({16'384, 16'384}, layer), "over the limit of 16 million cells");
    expect_refusal("small.tmx", map_of({16, 16}, layer), "cells than its 16x16");
    expect_refusal("large.tmx", map_of({4'096, 4'096}, layer), "cells than its 4096x4096");
    expect_refusal("layers.tmx", map_of({4'096, 4'096}, repeated(layer, 5)), "256 MB once decompressed");
  }
  expect_refusal("wide.tmx", map_of({4'097, 4'096}, ""), "4097x4096 is over the limit");
  expect_refusal("wide.tmj", R"({"width": 4097, "height": 4096, "tilewidth": 8, "tileheight": 8, "layers": []})",
                 "4097x4096 is over the limit");
  expect_refusal("chunk.tmx", map_of({}, "<layer><data><chunk x='0' y='0' width='9000' height='9000'/></data></layer>"),
                 "9000x9000 is over the limit");
}

TEST_F(Limits, WhatAMapCopiesCountsEachTime) {
  const std::string properties =
      fmt::format("<properties><property name='a' value='{}'/></properties>", std::string(1 << 20, 'a'));
  write("a.tx", fmt::format("<template><object type='light'>{}</object></template>", properties));
  write("a.tsx", fmt::format("<tileset><tile id='0'>{}</tile></tileset>", properties));
  expect_refusal(
      "objects.tmx",
      map_of({1, 1}, fmt::format("<objectgroup>{}</objectgroup>", repeated("<object template='a.tx'/>", 2'000))),
      "with all that they inherit, are over the limit");
  expect_refusal("tilesets.tmx", map_of({1, 1}, repeated("<tileset source='a.tsx'/>", 2'000)),
                 "with all that they inherit, are over the limit");
}

TEST_F(Limits, ProjectsAreRefusedBeforeTheirRunsAreFilledIn) {
  expect_refusal("cells.json", project_of(R"({"id": "a", "cells": [4097, 4096]})"),
                 "over the limit of 16 million cells");
  expect_refusal("row.json", project_of(painted_room(0, 1, "4000000000*1")), "the row is over the limit");
  expect_refusal("runs.json", project_of(painted_room(0, 1'000, "16000000*1")), "painted cells are over the limit");
  expect_refusal("specks.json", project_of(painted_room(0, 1'000, repeated("1 31*0 ", 300), 32)),
                 "painted cells are over the limit");
  std::string rooms = painted_room(0, 1, "1");
  for (int i = 1; i < 20; ++i) rooms.append(",").append(painted_room(i, 4'096, "4096*1"));
  expect_refusal("rooms.json", project_of(rooms), "painted cells are over the limit");
}

TEST_F(Limits, ModelsAreRefusedBeforeTheirTrianglesAreMade) {
  constexpr const char* too_many = "over the limit of 2 million triangles";
  Gltf gltf;
  // An accessor with no buffer view is all zeros.
  gltf.json["meshes"][0]["primitives"][0] = {{"attributes", {{"POSITION", 2}}}};
  gltf.json["accessors"][2] = {{"componentType", 5126}, {"count", 6'000'003}, {"type", "VEC3"}};
  expect_refusal("a.glb", gltf.binary(), too_many);
  gltf.json["accessors"][2]["count"] = 3'000'000;
  gltf.json["nodes"][0]["children"] = {1, 1, 1};
  expect_refusal("instances.glb", gltf.binary(), too_many);
  expect_refusal("a.obj", "v 0 0 0\n" + repeated(fmt::format("f{}\n", repeated(" 1", 1'002)), 2'001), too_many);

  Sa1Builder sa1;
  std::vector<std::uint32_t> strip(30'001, 0);
  strip[0] = 30'000;
  const std::uint32_t model = sa1.model({{.type = 3, .indices = strip}});
  std::uint32_t node = 0;
  for (int i = 0; i < 70; ++i) node = sa1.node({.model = model, .sibling = node});
  expect_refusal("a.sa1mdl", sa1.file(node), too_many);
}

TEST_F(Limits, NestingEndsAt64) {
  for (const int depth : {64, 1'000'000}) {
    const std::string arrays = std::string(depth, '[') + std::string(depth, ']');
    for (const char* name : {"a.sconce.json", "a.tmj", "a.gltf"})
      expect_refusal(name, fmt::format(R"({{"a": {}}})", arrays), "nest more than 64 deep");
    expect_refusal("a.tmx", map_of({1, 1}, repeated("<group>", depth) + repeated("</group>", depth)),
                   "nest more than 64 deep");
  }
  Gltf chain;
  Gltf doubling;
  for (int i = 0; i < 65; ++i) {
    chain.json["nodes"][i] = {{"children", {i + 1}}};
    doubling.json["nodes"][i] = {{"children", i < 60 ? std::vector{i + 1, i + 1} : std::vector<int>{}}};
  }
  expect_refusal("chain.glb", chain.binary(), "nested over 64 deep");
  expect_refusal("doubling.glb", doubling.binary(), "over the limit of 200000 nodes");
}

TEST_F(Limits, TextOfTooManyValuesIsRefusedBeforeItIsParsed) {
  expect_refusal("a.sconce.json", project_of(std::string(4'000'000, ',')), "over the limit of 4 million values");
  expect_refusal("a.tmx", map_of({1, 1}, std::string(8'000'000, '\n')), "over the limit of 8 million lines");
}

TEST_F(Limits, LargeFilesAreNotRead) {
  for (const char* name :
       {"a.png", "a.ase", "a.tmx", "a.tsx", "a.json", "a.sconce.json", "a.glb", "a.obj", "a.gpl", "a.pl"}) {
    std::filesystem::resize_file(write(name, ""), (256 << 20) + 1);
    EXPECT_EQ(render_capped(name), 1);
    EXPECT_THAT(err, HasSubstr(fmt::format("{}: the file is over the limit of 256 MB", name)));
  }
  write("linked.tmx", map_of({1, 1}, "<tileset source='a.tsx'/>"));
  EXPECT_EQ(render_capped("linked.tmx"), 1);
  EXPECT_THAT(err, HasSubstr("a.tsx: the file is over the limit of 256 MB"));
}

TEST_F(Limits, OutputIsHeldToThemToo) {
  write("a.png", Image({1'024, 1'024}, white));
  EXPECT_NE(render_capped("a.png", "--scale 16"), 0);
  EXPECT_THAT(err, HasSubstr("16384x16384 is over the limit"));
  write("a.sconce.json", project_of(R"({"id": "a", "cells": [4096, 4096]})"));
  EXPECT_NE(render_capped("a.sconce.json"), 0);
  EXPECT_THAT(err, HasSubstr("65536x65536 is over the limit"));
}

}  // namespace
}  // namespace sconce::test
