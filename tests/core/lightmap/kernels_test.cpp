#include "core/base/kernels/kernels.hpp"

#include <cmath>

#include "core/base/parallel.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

using namespace kernels;

/// Random inputs of one size. Each ends exactly at the end of its memory, so that the sanitizers see any overrun.
struct Inputs {
  Inputs(Dice& dice, Size size)
      : art(drawn<Rgba>(size,
                        [&, soft = dice.coin()](Point) {
                          return Rgba{dice.byte(), dice.byte(), dice.byte(),
                                      soft ? dice.byte() : static_cast<Byte>(dice.coin() ? 255 : 0)};
                        })),
        colors(drawn<Rgba>(size, [&](Point) { return Rgba{dice.byte(), dice.byte(), dice.byte(), dice.byte()}; })),
        indices(drawn<Byte>(size, [&](Point) { return dice.coin() ? 7 : dice.byte(); })),
        levels(drawn<Byte>(size, [&](Point p) { return p.y == 0 ? 80 : dice.byte(); })),
        stamp{levels, dice.coin() ? white : dice.color(), dice.coin() ? Pixels(colors) : Pixels()},
        write(dice.coin() ? Write::Over : Write::Replace),
        clear(dice.coin() ? 7 : no_clear_index),
        length(dice.between(1, 150)),
        skipped(dice.between(0, length - 1)),
        highlight{dice.between(0, 85), dice.coin() ? 0 : dice.between(1, 63)},
        flag(dice.coin()) {}

  Image art;
  Image colors;
  Bitmap<Byte> indices;
  Bitmap<Byte> levels;
  Stamp stamp;
  Write write;
  int clear;
  int length;
  int skipped;
  Highlight highlight;
  bool flag;
};

struct EveryTarget : testing::TestWithParam<const Kernels*> {
  EveryTarget() {
    for (ByteTable& row : *table) std::ranges::generate(row, [&] { return dice.byte(); });
  }

  /// Runs `call` with both kernels at every width, on part of a larger bitmap whose edges must stay as they were.
  template <class Value>
  void expect_plain(const std::function<void(const Kernels&, const Inputs&, BitmapView<Value>)>& call) {
    for (int width = 0; width <= 200; ++width) {
      const Inputs inputs(dice, {width, 3});
      Bitmap<Value> expected({width + 5, 5});
      for (std::byte& byte : std::as_writable_bytes(expected.values())) byte = std::byte{dice.byte()};
      Bitmap<Value> actual = expected;
      const Rect area{dice.between(0, 5), 1, width, 3};
      call(plain(), inputs, BitmapView<Value>(expected).part(area));
      call(*GetParam(), inputs, BitmapView<Value>(actual).part(area));
      ASSERT_TRUE(actual == expected) << "at width " << width;
    }
  }

  Dice dice{5};
  std::unique_ptr<PairTable> table = std::make_unique<PairTable>();
};

TEST_P(EveryTarget, AddsLights) {
  expect_plain<Byte>([](auto& k, auto& in, auto out) { k.add_light(in.stamp, out); });
  expect_plain<Rgba>([](auto& k, auto& in, auto out) { k.add_colored_light(in.stamp, out); });
  expect_plain<Rgba>([](auto& k, auto& in, auto out) { k.add_packed_light(in.stamp, out); });
}

TEST_P(EveryTarget, Shades) {
  expect_plain<Rgba>([](auto& k, auto& in, auto out) { k.fill(in.stamp.tint, out); });
  expect_plain<Rgba>([](auto& k, auto& in, auto out) { k.draw_unlit(in.art, in.write, out); });
  expect_plain<Rgba>([](auto& k, auto& in, auto out) { k.shade(in.art, in.levels, in.write, out); });
  expect_plain<Rgba>([](auto& k, auto& in, auto out) { k.shade(out, in.levels, Write::Replace, out); });
  expect_plain<Rgba>([](auto& k, auto& in, auto out) { k.shade_colored(in.art, in.colors, in.write, out); });
  expect_plain<Rgba>([](auto& k, auto& in, auto out) { k.brighten(in.art, in.levels, in.write, out); });
  expect_plain<Byte>(
      [&](auto& k, auto& in, auto out) { k.shade_indexed(in.indices, in.levels, *table, in.clear, out); });
}

TEST_P(EveryTarget, Interpolates) {
  expect_plain<Rgba>([](auto& k, auto& in, auto out) {
    k.ramp(in.colors.row(0), in.flag, in.length, in.skipped, std::span(out.first, out.size.width));
  });
  expect_plain<Rgba>([](auto& k, auto& in, auto out) {
    k.shade_between(in.art, {in.colors.row(0), in.colors.row(2), in.length + 3, in.skipped}, in.write, out);
  });
}

TEST_P(EveryTarget, PacksAndReduces) {
  expect_plain<Rgba>([](auto& k, auto& in, auto out) { k.pack(in.art, out); });
  expect_plain<Rgba>(
      [](auto& k, auto& in, auto out) { k.draw_packed(in.art, in.flag ? Blend::Add : Blend::Cutout, out); });
  expect_plain<Rgba>([&](auto& k, auto& in, auto out) { k.resolve(in.art, table->front(), in.write, out); });
  expect_plain<std::uint16_t>(
      [](auto& k, auto& in, auto out) { k.reduce(in.art, in.flag ? Depth::Bits15 : Depth::Bits16, out); });
}

TEST_P(EveryTarget, Bumps) {
  expect_plain<Rgba>([&](auto& k, auto& in, auto out) {
    k.bump(in.art, in.levels, {table->data(), in.length, in.skipped}, in.highlight, in.write, out);
  });
  expect_plain<Byte>(
      [&](auto& k, auto& in, auto out) { k.light_normals(in.levels, {table->data(), in.length, in.skipped}, out); });
  for (int gain = 0; gain < 1024; ++gain) {
    ByteTable expected = (*table)[dice.byte()];
    ByteTable actual = expected;
    const Contribution light{&(*table)[dice.byte()], gain};
    plain().add_contribution(light, expected);
    GetParam()->add_contribution(light, actual);
    ASSERT_EQ(actual, expected) << "at gain " << gain;
  }
}

TEST_P(EveryTarget, EveryValueAtEveryLevelIsTheRoundedProduct) {
  const Image art = drawn<Rgba>({256, 256}, [](Point p) { return grey(p.x); });
  const auto map = drawn<Byte>(art.size(), [](Point p) { return p.y; });
  Image out(art.size());
  GetParam()->shade(art, map, Write::Replace, out);
  for (const Point p : Points(art.size()))
    ASSERT_EQ(out[p], grey(static_cast<int>(std::lround(p.x * p.y / 255.0)))) << p;
}

INSTANTIATE_TEST_SUITE_P(Kernels, EveryTarget, testing::ValuesIn(supported().begin(), supported().end()),
                         [](const auto& target) { return std::string(target.param->name); });

TEST(Strips, CoverEveryRowOnceAndPassOnAnError) {
  for (const int threads : {1, 2, 7}) {
    std::vector<int> visits(101);
    for_each_strip(101, 8, threads, [&](Strip strip) {
      EXPECT_LT(strip.worker, threads);
      for (int y = strip.top; y < strip.bottom; ++y) ++visits[y];
    });
    EXPECT_THAT(visits, testing::Each(1));
    const auto fail_last = [](Strip strip) {
      if (strip.bottom == 101) throw Error("last strip");
    };
    EXPECT_EQ(error_of([&] { for_each_strip(101, 8, threads, fail_last); }), "last strip");
  }
}

}  // namespace
}  // namespace sconce::test
