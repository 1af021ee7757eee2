#include <fmt/format.h>

#include "core/formats/picture_size.hpp"
#include "core/formats/png.hpp"
#include "core/modes/md/md.hpp"
#include "core/modes/md/room_data.hpp"

namespace sconce::md {
namespace {

/// The four lines, and for planes a copy of them at 128, where bit 7 makes a cell high.
Palette sgdk_palette(const RoomColors& colors, int entries) {
  Palette palette(entries);
  for (int index = 0; index < entries; ++index) {
    palette[index] = colors.cram[index % cram_size].shown(normal_ramp);
    if (color_of(index) == 0) palette[index].a = 0;
  }
  return palette;
}

/// Every pixel of a cell has the same upper bits, so that a blank cell keeps its priority.
Bitmap<Dot> plane_picture(const Setup& setup, Plane plane) {
  const Size cells = cells_of(setup, plane);
  const Size size = Rect::of(cells).pixels(cell_size).size();
  Bitmap<Dot> dots(checked_picture_size(size.width, size.height));
  for (const Point place : Points(cells)) {
    const PlaneCell cell = setup.planes.at(plane, place);
    const std::uint8_t* color = cell.art->pattern.data();
    for (const Point p : Points(Rect::cell(place, cell_size))) dots[p] = *color++ | cell.attributes();
  }
  return dots;
}

class SgdkWriter {
 public:
  void add_room(const Scene& scene) {
    const auto setup = setup_of(scene);
    const std::string room = symbols_.make(symbol_of(scene.room().id));
    resources_ += fmt::format("\n# {}\n", room);
    header_ += fmt::format("\n#define {0}_WIDTH {1}\n#define {0}_SHADOW {2}\n#define {0}_BACKDROP {3}\n", room,
                           setup->screen.width, int{setup->shadow_on}, setup->backdrop);
    for (const Plane plane : planes_in_use(*setup)) add_plane(*setup, plane, room);
    for (const SheetUse& use : sheets_in_use(scene)) add_sheet(*setup, use, room);
    add_operators(*setup, room);

    const Bitmap<std::uint8_t> map = sprite_priority_map(scene);
    const std::string name = symbols_.make(room + " sprite priority");
    files_.push_back({name + ".bin", {map.values().begin(), map.values().end()}});
    resources_ += fmt::format("BIN {0} \"{0}.bin\"\n", name);
    header_ += fmt::format("#define {}_COLUMNS {}\n", name, map.size().width);
  }

  std::vector<OutputFile> finish(const std::string& name) {
    files_.push_back({name + ".res", "# Written by Sconce for SGDK's rescomp.\n" + resources_});
    files_.push_back(
        {name + "_rooms.h", "// Written by Sconce: what the resources cannot hold.\n#pragma once\n" + header_});
    return std::move(files_);
  }

 private:
  void add_plane(const Setup& setup, Plane plane, const std::string& room) {
    const std::string name = symbols_.make(fmt::format("{} {}", room, plane_ids[plane]));
    files_.push_back({name + ".png", write_png(plane_picture(setup, plane), sgdk_palette(*setup.colors, 256))});
    if (plane == PlaneB) {
      // rescomp takes the whole of a picture's palette, so the copies at 128 are left out of this one.
      const std::string palette = symbols_.make(room + " palette");
      Bitmap<Dot> swatches({line_size * 8, line_count * 8});
      for (const Point p : Points(swatches.size())) swatches[p] = static_cast<Dot>(p.y / 8 * line_size + p.x / 8);
      files_.push_back({palette + ".png", write_png(swatches, sgdk_palette(*setup.colors, cram_size))});
      resources_ += fmt::format("PALETTE {0} \"{0}.png\"\n", palette);
    }
    resources_ += fmt::format("TILESET {1} \"{0}.png\" NONE ALL\n{2} {3} \"{0}.png\" {1} NONE\n", name,
                              symbols_.make(name + " tiles"), plane == Window ? "TILEMAP" : "MAP", name);
    const Motion& motion = setup.planes.motions[plane];
    if (plane == Window) {
      header_ += fmt::format("#define {0}_COLUMNS ({1})\n#define {0}_ROWS ({2})\n", name, setup.planes.window.x,
                             setup.planes.window.y);
    } else {
      header_ += fmt::format(
          "#define {0}_X(camera) ({1} + ((camera) * {2}L >> 8))\n#define {0}_Y(camera) ({3} + ((camera) * {4}L >> "
          "8))\n",
          name, motion.scroll.x, motion.parallax.x, motion.scroll.y, motion.parallax.y);
    }
  }

  /// Each row is one of rescomp's animations.
  void add_sprite(const Setup& setup, const std::string& name, const std::vector<std::vector<Bitmap<Dot>>>& rows,
                  Size frame, int line, int ticks) {
    constexpr int largest_frame = 31 * 8;
    if (std::max(frame.width, frame.height) > largest_frame)
      throw Error(
          name, fmt::format("its frames are {}x{}, and SGDK takes {} a side at most; cut the sheet into smaller frames",
                            frame.width, frame.height, largest_frame));
    const Size count{
        static_cast<int>(std::ranges::max_element(rows, {}, [](const auto& row) { return row.size(); })->size()),
        static_cast<int>(rows.size())};
    Bitmap<Dot> picture(Rect::of(count).pixels(frame).size());
    for (const Point place : Points(count)) {
      if (place.x >= std::ssize(rows[place.y])) continue;
      const Bitmap<Dot>& dots = rows[place.y][place.x];
      for (const Point p : Points(dots.size())) picture[place * frame + p] = static_cast<Dot>(color_of(dots[p]));
    }
    const Palette all = sgdk_palette(*setup.colors, cram_size);
    files_.push_back(
        {name + ".png", write_png(picture, {all.begin() + line * line_size, all.begin() + (line + 1) * line_size})});
    resources_ += fmt::format("SPRITE {0} \"{0}.png\" {1} {2} NONE {3}\n", name, frame.width / 8, frame.height / 8,
                              std::min(ticks, 255));
    header_ += fmt::format("#define {}_LINE {}\n", name, line);
  }

  void add_sheet(const Setup& setup, const SheetUse& use, const std::string& room) {
    std::vector<std::vector<Bitmap<Dot>>> rows;
    std::set<Point> still = use.shown;
    const auto add_row = [&](const auto& frames) {
      auto& row = rows.emplace_back();
      for (const Point place : frames) {
        if (use.frames->has(place)) row.push_back(setup.frame(*use.sheet, place).dots);
      }
    };
    for (const Animation& animation : use.sheet->animations) {
      add_row(animation.frames);
      for (const Point place : animation.frames) still.erase(place);
    }
    if (!still.empty()) add_row(still);
    const FrameArt& first = setup.frame(*use.sheet, *use.shown.begin());
    // rescomp makes labels such as X_palette and X_data, so no symbol may end in the user's words.
    add_sprite(setup, symbols_.make(fmt::format("{} {} sprite", room, symbol_of(use.sheet->id))), rows,
               first.dots.size(), first.line,
               use.sheet->animations.empty() ? 0 : use.sheet->animations.front().ticks_per_frame);
  }

  void add_operators(const Setup& setup, const std::string& room) {
    const std::vector<OperatorSprite> sprites = operator_sprites(setup);
    if (sprites.empty()) return;
    const std::string name = symbols_.make(room + " operators");
    std::vector<std::vector<Bitmap<Dot>>> rows;
    std::string places;
    for (const OperatorSprite& sprite : sprites) {
      rows.push_back({sprite.dots});
      places += fmt::format("{}{{{}, {}}}", places.empty() ? "" : ", ", sprite.bounds.x, sprite.bounds.y);
    }
    add_sprite(setup, name, rows, largest_sprite, operator_line, 0);
    header_ += fmt::format("#define {0}_COUNT {1}\n#define {0}_PLACES {{{2}}}\n", name, sprites.size(), places);
  }

  /// It has room for a room's name, a sheet's and our own words.
  SymbolMaker symbols_{3 * longest_name};
  std::vector<OutputFile> files_;
  std::string resources_;
  std::string header_;
};

}  // namespace

std::vector<OutputFile> export_sgdk(const ExportJob& job) {
  SgdkWriter writer;
  const std::vector<Scene> rooms = loadable_rooms(job);
  for (const Scene& room : rooms) {
    report_reaching(room, rooms);
    writer.add_room(room);
  }
  return writer.finish(job.name);
}

}  // namespace sconce::md
