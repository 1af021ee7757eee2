#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cstring>
#include <map>

#include "tests/bench/measure.hpp"
#include "tests/bench/peer_scene.hpp"

namespace sconce::peers {
namespace {

/// The world as a game would hand it to Sconce's kernels.
class Ours {
 public:
  explicit Ours(const World& world) : world_(world) {
    add(world.background, world.background.colors, {Point{}}, true);
    add(world.sprite,
        world.method == Method::Packed ? lightmap::packed_object(world.sprite.colors) : world.sprite.colors,
        world.sprites, false);
  }

  void draw(int threads) {
    using lightmap::Technique;
    static const std::map<Method, Technique> techniques{
        {Method::Truecolor, Technique::Truecolor}, {Method::Colored, Technique::Colored},
        {Method::Packed, Technique::Packed},       {Method::Additive, Technique::Additive},
        {Method::Flat, Technique::Flat},           {Method::Gouraud, Technique::Gouraud}};
    const Viewing viewing{.threads = threads};
    const lightmap::Lighting lighting = world_.lighting();
    switch (world_.method) {
      case Method::Truecolor16:
        return lightmap::draw(Technique::Truecolor, sprites_, lighting, Depth::Bits16, words_, viewing);
      case Method::Indexed:
        return lightmap::draw_indexed(indexed_sprites_, lighting, world_.shades, 0, indices_, viewing);
      case Method::Bump:
        return bump::draw(objects_, world_.sources, colors_, viewing);
      case Method::BumpIndexed:
        return bump::draw_indexed(indexed_objects_, world_.sources, 0, indices_, viewing);
      default:
        return lightmap::draw(techniques.at(world_.method), sprites_, lighting, colors_, viewing);
    }
  }

  Image picture() const {
    if (world_.method == Method::Truecolor16) return expand(words_);
    if (is_indexed()) return world_.expand(indices_);
    Image image(world_.size);
    plain().draw_unlit(colors_, Write::Replace, image);
    return image;
  }

  /// Copies as many bytes as a frame holds.
  void copy() {
    const std::size_t depth = is_indexed() ? 1 : world_.method == Method::Truecolor16 ? 2 : 4;
    std::memcpy(colors_.row(0), sprites_.front().art.first, depth * world_.size.area());
    benchmark::ClobberMemory();
  }

 private:
  bool is_indexed() const { return world_.method == Method::Indexed || world_.method == Method::BumpIndexed; }

  /// Rows start on cache lines, as a game that cared would have them.
  template <class Value>
  BitmapView<Value> aligned(const Bitmap<Value>& bitmap) {
    const BitmapView<Value> copy = memory_.emplace_back().take<Value>(bitmap.size());
    for (const Point p : Points(bitmap.size())) copy[p] = bitmap[p];
    return copy;
  }

  void add(const Art& art, const Image& image, const std::vector<Point>& places, bool backdrop) {
    const Size tile = backdrop ? world_.tile : Size{};
    const Pixels colors = aligned(image);
    const Bytes indices = aligned(art.indices);
    const Bytes normals = aligned(art.normals);
    for (const Point at : places) {
      sprites_.push_back({colors, at, backdrop, tile});
      indexed_sprites_.push_back({indices, at, backdrop, tile});
      objects_.push_back({sprites_.back(), normals, &world_.tables});
      indexed_objects_.push_back({indexed_sprites_.back(), normals, &world_.tables, &world_.shades});
    }
  }

  const World& world_;
  std::vector<Scratch> memory_;
  std::vector<Sprite<Rgba>> sprites_;
  std::vector<Sprite<Byte>> indexed_sprites_;
  std::vector<bump::Object<Rgba>> objects_;
  std::vector<bump::Object<Byte>> indexed_objects_;
  PixelsOut colors_ = aligned(Image(world_.size));
  BitmapView<std::uint16_t> words_ = aligned(Bitmap<std::uint16_t>(world_.size));
  BytesOut indices_ = aligned(Bitmap<Byte>(world_.size));
};

/// Empty where the contender's picture is within its tolerance of `ours`.
std::string disagreement(const Contender& contender, const Image& ours) {
  const Image theirs = contender.picture();
  std::int64_t sum = 0;
  int worst = 0;
  for (const Point p : Points(ours.size())) {
    const Rgba gap = by_channel(ours[p], theirs[p], [](int a, int b) { return std::abs(a - b); });
    sum += gap.r + gap.g + gap.b;
    worst = std::max(worst, level_of(gap));
  }
  const double mean = static_cast<double>(sum) / static_cast<double>(3 * ours.size().area());
  if (mean <= contender.mean_tolerance && worst <= contender.tolerance) return {};
  return fmt::format("{}'s picture differs by {:.2f} on average and {} at worst", contender.name, mean, worst);
}

/// The time is that of Sconce on one thread. The label compares it with the others.
void against_peers(benchmark::State& state, Method method, Size size) {
  const auto world = std::make_unique<World>(size, method);
  Ours ours(*world);
  ours.draw(1);
  const Image expected = ours.picture();
  std::vector<std::pair<std::string, std::function<void()>>> runs{
      {"ours", [&] { ours.draw(1); }}, {"all_cores", [&] { ours.draw(0); }}, {"memcpy", [&] { ours.copy(); }}};
  for (const auto& contenders : {allegro_contenders(*world), pixman_contenders(*world), sdl_contenders(*world)}) {
    for (const Contender& contender : contenders) {
      // Peers may work on strips that stay in the cache too. Each is given its best way.
      for (const int rows : {size.height, world->tile.height}) {
        runs.emplace_back(contender.name, [=] {
          for (int y = 0; y < size.height; y += rows) contender.draw(Rect{0, y, size.width, rows} & Rect::of(size));
        });
        runs.back().second();
        if (const std::string fault = disagreement(contender, expected); !fault.empty())
          return state.SkipWithError(fault.c_str());
      }
    }
  }
  std::map<std::string, double> best;
  for (int round = 0; round < 3; ++round) {
    for (const auto& [name, run] : runs) {
      const double time = test::best_time(run, name == "all_cores" ? test::wall_seconds : test::processor_seconds);
      best[name] = best.contains(name) ? std::min(best[name], time) : time;
    }
  }
  const double own = best["ours"];
  while (state.KeepRunning()) state.SetIterationTime(own);
  std::string label =
      fmt::format("{:5.0f} Mpx/s, {:.2f} x memcpy; all cores {:.1f}x faster; peers take",
                  static_cast<double>(size.area()) / own / 1e6, own / best["memcpy"], own / best["all_cores"]);
  for (const char* peer : {"Allegro", "pixman", "SDL2"}) {
    if (best.contains(peer)) label += fmt::format(" {} {:.1f}x", peer, best[peer] / own);
  }
  state.SetLabel(label);
}

const bool registered = [] {
  const std::array names{"truecolor", "truecolor_16", "colored", "indexed", "packed",
                         "additive",  "flat",         "gouraud", "bump",    "bump_indexed"};
  for (std::size_t method = 0; method < names.size(); ++method) {
    for (const Size size : {Size{320, 224}, Size{1920, 1080}, Size{3840, 2160}}) {
      const std::string name = fmt::format("peers/{}/{}x{}", names[method], size.width, size.height);
      test::timed_by_itself(
          benchmark::RegisterBenchmark(name.c_str(), against_peers, static_cast<Method>(method), size));
    }
  }
  return true;
}();

}  // namespace
}  // namespace sconce::peers
