#pragma once

#include "core/pipeline/export.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {

struct Pad {
  Keys keys;
  bool next_room = false;
};

/// A console that runs a ROM one frame at a time.
class Emulator {
 public:
  Emulator() = default;
  Emulator(const Emulator&) = delete;
  Emulator& operator=(const Emulator&) = delete;
  virtual ~Emulator() = default;

  /// The next frame, with each hardware colour as Sconce shows it.
  virtual const Image& frame(Pad pad) = 0;
};

struct Comparison {
  /// Empty where every pixel of every frame was equal.
  std::string difference;
  /// Frames with the picture off, after tick 0.
  int dark_frames = 0;
};

/// Holds the view's keys while `ticks` ticks are shown, and compares each with the preview. While the picture is off
/// the game stands still.
Comparison compare(Emulator& emulator, const Project& project, const View& view, ArtCache& cache, int ticks);

struct ConsoleTest : WorkshopTest {
  Path export_rom(std::string_view format, const View& view = {});
  /// Runs a shell line in the folder, and returns what it printed if it failed.
  std::string failure_of(const std::string& line) const;
};

}  // namespace sconce::test
