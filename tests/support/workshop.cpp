#include "tests/support/workshop.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sys/resource.h>

#include <nlohmann/json.hpp>
#include <random>

#include "core/color/color9.hpp"
#include "core/formats/png.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/check.hpp"
#include "core/pipeline/export.hpp"

namespace sconce::test {
namespace {

std::uint64_t swap_file_size_limit(std::uint64_t bytes) {
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  const std::uint64_t old = limit.rlim_cur;
  limit.rlim_cur = bytes;
  setrlimit(RLIMIT_FSIZE, &limit);
  return old;
}

}  // namespace

Rgba rgb3(int r, int g, int b) { return Color9::of(r, g, b).shown(linear_ramp); }

Path source_file(std::string_view relative) { return Path(SCONCE_SOURCE) / relative; }

Path sample_file(std::string_view relative) {
  const char* folder = std::getenv("SCONCE_TEST_DATA");
  return folder == nullptr || *folder == 0 ? Path{} : Path(folder) / relative;
}

std::string error_of(const std::function<void()>& work) {
  try {
    work();
    return {};
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

FullDisk::FullDisk(std::size_t bytes) : old_limit_(swap_file_size_limit(bytes)) { survive_file_size_limit(); }
FullDisk::~FullDisk() { swap_file_size_limit(old_limit_); }

Workshop::Workshop()
    : folder(
          located(std::filesystem::temp_directory_path() / fmt::format("sconce test {:x}", std::random_device()()))) {
  std::filesystem::create_directory(folder);
}

Workshop::~Workshop() {
  std::error_code error;
  std::filesystem::remove_all(folder, error);
}

Path Workshop::write(std::string_view name, std::string_view bytes) const {
  Path path = folder / to_path(name);
  std::filesystem::create_directories(path.parent_path());
  write_file(path, bytes, Sync::No);
  return path;
}

Path Workshop::write(std::string_view name, const Image& image) const { return write(name, write_png(image)); }

Path Workshop::write(std::string_view name, const Bitmap<std::uint8_t>& indices, const Palette& palette) const {
  return write(name, write_png(indices, palette));
}

Path Workshop::write_map(std::string_view name, const Bitmap<Cell>& tiles, std::string_view extra,
                         std::string_view tile_xml) const {
  return write(name,
               fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="{0}" height="{1}" tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/>{4}</tileset>
 <layer name="Floor" width="{0}" height="{1}"><data encoding="csv">
{2}
</data></layer>
{3}
</map>
)",
                           tiles.size().width, tiles.size().height, fmt::join(tiles.values(), ","), extra, tile_xml));
}

Room& Workshop::add_room(Size cells, Rgba floor) {
  write("tiles.png", Image({16, 16}, floor));
  import_file(project, write_map("room.tmx", Bitmap<Cell>(cells, 1)), {}, cache);
  return project.rooms.back().edit();
}

Sheet& Workshop::add_sheet(const Path& picture, Size frame) {
  const std::string name = to_text(picture.stem());
  return project.sheets.emplace_back(Sheet{.id = name, .name = name, .picture = picture, .grid = {.size = frame}})
      .edit();
}

Actor& Workshop::add_actor(const Id& sheet, Point position) {
  const Id id = IdMaker(room().actors).make(sheet);
  return room().actors.emplace_back(Actor{.id = id, .name = id, .sheet = sheet, .position = position});
}

Light& Workshop::add_light(Point position) {
  const Id id = IdMaker(room().lights).make("torch");
  return room().lights.emplace_back(Light{.id = id, .name = id, .position = position});
}

std::string Workshop::fact(Point pixel, const std::string& pointer, const View& view) {
  return parse_json(Shot(project, view, cache).explain(view.tick, pixel)).at(ParsedJson::json_pointer(pointer)).dump();
}

std::map<std::string, std::string> Workshop::exported(std::string_view format, const View& view) {
  std::map<std::string, std::string> files;
  for (OutputFile& file : make_export(project, *find_exporter(format), view, cache))
    files[file.name] = std::move(file.bytes);
  return files;
}

std::string Workshop::problems() {
  std::string lines;
  for (const Problem& problem : check_project(project, *find_mode(project.mode), cache)) {
    lines += fmt::format("{}: {}: {}\n", name_of(problem.severity), place_of(problem), problem.message);
  }
  return lines;
}

}  // namespace sconce::test
