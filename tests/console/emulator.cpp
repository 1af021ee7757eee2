#include "tests/console/emulator.hpp"

#include <fmt/format.h>

#include <cstring>

#include "core/base/text.hpp"

namespace sconce::test {
namespace {

/// The script's holds are ranges, and do not overlap.
Keys keys_at(std::string_view script, int tick) {
  for (const std::string_view hold : split(script, ',')) {
    const auto ticks = split(split(hold, ':').front(), '-');
    if (hold.empty() || tick < parse_number<int>(ticks.front()) || tick > parse_number<int>(ticks.back())) continue;
    const auto has = [&](const char* key) { return hold.find(key) != std::string_view::npos; };
    return {has("up"), has("down"), has("left"), has("right")};
  }
  return {};
}

std::string difference_of(const Image& shown, const Image& expected) {
  if (shown.size() != expected.size())
    return fmt::format("the picture is {}x{}", shown.size().width, shown.size().height);
  if (std::memcmp(shown.values().data(), expected.values().data(), shown.values().size_bytes()) == 0) return {};
  std::vector<Point> wrong;
  for (const Point p : Points(shown.size())) {
    if (shown[p] != expected[p]) wrong.push_back(p);
  }
  return fmt::format("{} pixels differ; {},{} is {} and should be {}", wrong.size(), wrong[0].x, wrong[0].y,
                     to_hex(shown[wrong[0]]), to_hex(expected[wrong[0]]));
}

}  // namespace

Comparison compare(Emulator& emulator, const Project& project, const View& view, ArtCache& cache, int ticks) {
  constexpr int longest_load = 30;
  const Shot shot(project, view, cache);
  Comparison result;
  for (int tick = 0; tick < ticks; ++tick) {
    const Image expected = shot.render(tick);
    for (int waited = 0;; ++waited) {
      const Image& shown = emulator.frame({keys_at(view.input, tick)});
      const std::string difference = difference_of(shown, expected);
      if (difference.empty()) break;
      if (waited == longest_load || std::ranges::count(shown.values(), black) != shown.size().area()) {
        result.difference = fmt::format("tick {}: {}", tick, difference);
        return result;
      }
      result.dark_frames += int{tick > 0};
    }
  }
  return result;
}

Path ConsoleTest::export_rom(std::string_view format, const View& view) {
  return write("game" + std::string(find_exporter(format)->suffix), exported(format, view).begin()->second);
}

std::string ConsoleTest::failure_of(const std::string& line) const {
  const int status = std::system(fmt::format("cd '{}' && ({}) >log.txt 2>&1", to_text(folder), line).c_str());
  return status == 0 ? "" : fmt::format("status {}: {}", status, read_file(folder / "log.txt"));
}

}  // namespace sconce::test
