#include "core/pipeline/follow_frames.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/modes.hpp"
#include "core/pipeline/import_sheet.hpp"

namespace sconce {
namespace {

struct Move {
  Point from;
  Cell print = 0;
  std::optional<Point> to;
};

std::vector<Move> match_frames(const Grid& before, const Grid& now, Size count) {
  std::vector<Move> moves;
  before.for_each_run([&](Point start, int length, Cell print) {
    for (const Point p : Points(Rect{start.x, start.y, length, 1})) moves.push_back({p, print});
  });
  std::map<Cell, std::vector<Point>> places;
  for (const Point p : Points(count)) places[now.at(p)].push_back(p);
  std::set<Point> taken;
  const auto take = [&](Move& move, Point place) {
    if (!move.to && Rect::of(count).contains(place) && taken.insert(place).second) move.to = place;
  };
  // Equal frames keep their order, which an insertion before them does not change.
  std::map<Cell, std::size_t> copies;
  for (const Move& move : moves) ++copies[move.print];
  for (Move& move : moves) {
    if (copies[move.print] != places[move.print].size() && now.at(move.from) == move.print) take(move, move.from);
  }
  std::map<Cell, std::size_t> next;
  for (Move& move : moves) {
    const std::vector<Point>& alike = places[move.print];
    for (std::size_t& i = next[move.print]; !move.to && i < alike.size(); ++i) take(move, alike[i]);
  }
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const Move* neighbour = i > 0 && moves[i - 1].from.y == moves[i].from.y ? &moves[i - 1] : nullptr;
    if (neighbour != nullptr && neighbour->to) take(moves[i], moves[i].from + *neighbour->to - neighbour->from);
    take(moves[i], moves[i].from);
  }
  return moves;
}

Rect cells_of(const Frames& frames, const LayerSpec& layer, Point frame) {
  return layer.cell.empty() ? Rect::at(frame, {1, 1}) : frames.bounds(frame).cells(layer.cell);
}

void move_paint(Sheet& sheet, const Frames& frames, std::vector<Move>& moves) {
  int spare_row = frames.count.height;
  for (const Move& move : moves) spare_row = std::max(spare_row, move.from.y + 1);
  const auto painted_on = [&](Point frame) {
    return std::ranges::any_of(sheet.painted, [&](const auto& entry) {
      const Rect cells = cells_of(frames, *vocabulary().find_layer(entry.first, Owner::Sheet), frame);
      return entry.second.read(cells) != Bitmap<Cell>(cells.size());
    });
  };
  int spare_column = 0;
  for (Move& move : moves) {
    if (move.to || !painted_on(move.from)) continue;
    move.to = Rect::of(frames.count).contains(move.from) ? Point{spare_column++, spare_row} : move.from;
  }
  for (auto& [key, grid] : sheet.painted) {
    const LayerSpec& layer = *vocabulary().find_layer(key, Owner::Sheet);
    const Grid before = grid;
    for (const Move& move : moves) grid.fill(cells_of(frames, layer, move.from), 0);
    for (const Move& move : moves) {
      const Bitmap<Cell> paint = move.to ? before.read(cells_of(frames, layer, move.from)) : Bitmap<Cell>{};
      for (int y = 0; y < paint.size().height; ++y)
        grid.write_row(cells_of(frames, layer, *move.to).origin() + Point{0, y},
                       {paint.row(y), paint.row(y) + paint.size().width});
    }
  }
}

/// A tag's frames are its file's to choose. Its speed can be changed here, so that is taken only along with new frames.
bool follow_tags(Shared<Sheet>& sheet, const Frames& frames) {
  Sheet tagged = *sheet;
  take_tags(tagged, frames);
  bool changed = false;
  for (std::size_t i = 0; i < sheet->animations.size(); ++i) {
    if (sheet->animations[i].frames == tagged.animations[i].frames) continue;
    sheet.edit().animations[i] = tagged.animations[i];
    changed = true;
  }
  return changed;
}

}  // namespace

Grid prints_of(const Frames& frames, Memo& memo) {
  return *memo.get({"prints", fmt::format("{}", fmt::ptr(frames.picture.get())), {}}, frames, [&] {
    Grid prints;
    for (const Point frame : Points(frames.count)) {
      // FNV-1a.
      Cell print = 2'166'136'261;
      for (const Point p : Points(frames.bounds(frame))) {
        const Rgba color = frames.picture->colors[p].a == 0 ? Rgba{} : frames.picture->colors[p];
        for (const Cell byte : {color.r, color.g, color.b, color.a}) print = (print ^ byte) * 16'777'619;
      }
      prints.set(frame, std::max<Cell>(print, 1));
    }
    return prints;
  });
}

bool has_tags(const Sheet& sheet) { return extension_of(sheet.picture).starts_with(".ase"); }

bool follow_frames(Project& project, ArtCache& cache) {
  bool moved = false;
  for (Shared<Sheet>& sheet : project.sheets) {
    if (sheet->prints.empty() && !has_tags(*sheet)) continue;
    const auto stage = sheet_stage(project, *sheet, {}, cache);
    if (stage->sheets.empty()) continue;
    const Frames& frames = stage->sheets.begin()->second.frames;
    moved = follow_tags(sheet, frames) || moved;
    Grid prints = prints_of(frames, cache.memo);
    std::vector<Move> moves = match_frames(sheet->prints, prints, frames.count);
    if (std::ranges::none_of(moves, [](const Move& move) { return move.to && *move.to != move.from; })) continue;
    move_paint(sheet.edit(), frames, moves);
    // Paint that was set aside returns if its frame does.
    for (const Move& move : moves) {
      if (move.to && !Rect::of(frames.count).contains(*move.to)) prints.set(*move.to, move.print);
    }
    sheet.edit().prints = std::move(prints);
    moved = true;
  }
  return moved;
}

std::optional<Problem> stray_paint(const Stage& stage) {
  if (stage.lone_sheet.empty() || stage.sheets.empty()) return std::nullopt;
  const Frames& frames = stage.sheets.begin()->second.frames;
  for (const auto& [key, grid] : find_id(stage.project.sheets, stage.lone_sheet)->painted) {
    const LayerSpec& layer = *vocabulary().find_layer(key, Owner::Sheet);
    const Rect art = layer.cell.empty() ? Rect::of(frames.count) : frames.picture->colors.bounds().cells(layer.cell);
    std::int64_t outside = 0;
    grid.for_each_run([&](Point start, int length, Cell /*value*/) {
      outside += length - (Rect{start.x, start.y, length, 1} & art).width;
    });
    if (outside == 0) continue;
    return Problem{.severity = Problem::Severity::Warning,
                   .message = fmt::format(
                       "{} of the layer {} no longer fit the picture. They are kept, and return if their frames do",
                       counted(outside, "painted cell"), quote(layer.label)),
                   .sheet = stage.lone_sheet};
  }
  return std::nullopt;
}

}  // namespace sconce
