#pragma once

#include <functional>

#include "core/modes/room_stage.hpp"
#include "core/pipeline/import.hpp"
#include "core/pipeline/view.hpp"

namespace sconce::test {

constexpr Rgba black{0, 0, 0, 255};
constexpr Rgba white{255, 255, 255, 255};
/// A hardware colour as `linear_ramp` shows it.
Rgba rgb3(int r, int g, int b);

/// A file of this repository.
Path source_file(std::string_view relative);
/// A file in the folder of third-party samples that SCONCE_TEST_DATA names. Empty where that is not set.
Path sample_file(std::string_view relative);

template <class Value>
Bitmap<Value> drawn(Size size, const std::function<Value(Point)>& value_at) {
  Bitmap<Value> bitmap(size);
  for (const Point p : Points(size)) bitmap[p] = value_at(p);
  return bitmap;
}

/// What `work` throws, or an empty string.
std::string error_of(const std::function<void()>& work);

/// While it lives, no file can grow past `bytes`, which fails a write midway as a full disk does.
class FullDisk {
 public:
  explicit FullDisk(std::size_t bytes);
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk();

 private:
  std::uint64_t old_limit_;
};

/// A temporary folder, and a project made from files written into it.
class Workshop {
 public:
  Workshop();
  Workshop(const Workshop&) = delete;
  Workshop& operator=(const Workshop&) = delete;
  ~Workshop();

  Path write(std::string_view name, std::string_view bytes) const;
  Path write(std::string_view name, const Image& image) const;
  Path write(std::string_view name, const Bitmap<std::uint8_t>& indices, const Palette& palette) const;
  /// A map of 16x16 tiles from tiles.png. `extra` goes inside <map>, and `tile_xml` inside <tileset>.
  Path write_map(std::string_view name, const Bitmap<Cell>& tiles, std::string_view extra = {},
                 std::string_view tile_xml = {}) const;

  /// A room of one plain colour.
  Room& add_room(Size cells = {16, 14}, Rgba floor = white);
  Sheet& add_sheet(const Path& picture, Size frame = {});
  Actor& add_actor(const Id& sheet, Point position);
  Light& add_light(Point position);
  /// The first.
  Room& room() { return project.rooms.front().edit(); }

  Scene scene(const View& view = {}) { return Shot(project, view, cache).scene(view.tick); }
  Image render(const View& view = {}) { return Shot(project, view, cache).render(view.tick); }
  /// A value of `explain`, as JSON text, by its JSON pointer.
  std::string fact(Point pixel, const std::string& pointer, const View& view = {});
  int number(Point pixel, const std::string& pointer, const View& view = {}) {
    return std::stoi(fact(pixel, pointer, view));
  }
  /// The bytes of an export's files, by name. A lone file's name is empty.
  std::map<std::string, std::string> exported(std::string_view format, const View& view = {});
  /// The messages of the project's problems, one a line, each after its severity.
  std::string problems();

  Path folder;
  Project project;
  ArtCache cache;
};

}  // namespace sconce::test
