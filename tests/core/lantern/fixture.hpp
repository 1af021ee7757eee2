#pragma once

#include <fmt/format.h>

#include "core/formats/pl.hpp"
#include "core/pipeline/assign.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {

/// Every byte differs with its place, so that one read from the wrong place shows. Alpha is 255, in Dreamcast order.
inline std::string random_pl(int pairs, std::size_t tail = 0, unsigned seed = 1) {
  Dice dice(seed);
  std::string bytes(pairs * pl::pair_bytes + tail, '\0');
  for (std::size_t i = 0; i < bytes.size(); ++i)
    bytes[i] = static_cast<char>(i % 4 == 3 && i < pairs * pl::pair_bytes ? 255 : dice.byte());
  return bytes;
}

struct LanternTest : WorkshopTest {
  LanternTest() { project.mode = "lantern"; }

  Id take(const Path& file) { return import_file(project, file, {}, cache).asset; }
  Id take(std::string_view name, std::string_view bytes) { return take(write(name, bytes)); }
  void set(const std::string& assignment) { assign_everywhere(project, assignment); }
  std::string exported_bytes(std::string_view format) { return exported(format).begin()->second; }

  /// A square that faces the camera and fills the middle of the picture, all with one normal and one texel.
  void take_square(std::string_view normal, Rgba texel = white) {
    write("texel.png", Image({1, 1}, texel));
    write("square.mtl", "newmtl one\nKd 1 1 1\nmap_Kd texel.png\n");
    take("square.obj", fmt::format("mtllib square.mtl\nv -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvn {}\n"
                                   "usemtl one\nf 1/1/1 2/1/1 3/1/1 4/1/1\n",
                                   normal));
    set("lantern.size=16,16");
  }
  static constexpr Point middle{8, 8};
};

}  // namespace sconce::test
