#include "core/modes/md/planes.hpp"

namespace sconce::md {
namespace {

constexpr ArtCell blank_cell;

/// The smallest window that holds every opaque cell of its layers that is on the screen.
Point fitted_window(const PlaneArt& art, Size screen) {
  const Rect cells = Rect::of(screen).cells(cell_size);
  const Bitmap<const ArtCell*> content = art.read(Window, cells);
  std::pair best{std::numeric_limits<int>::max(), Point{}};
  for (int rows = -cells.height; rows <= cells.height; ++rows) {
    Rect rest;
    for (const Point p : Points(Rect{0, std::max(0, rows), cells.width, cells.height - std::abs(rows)})) {
      if (content[p]->coverage != 0) rest = rest | Rect{p.x / 2, 0, 1, 1};
    }
    for (const int columns : {rest.right(), rest.empty() ? 0 : rest.x - cells.width / 2}) {
      const int area = std::abs(rows) * cells.width + 2 * std::abs(columns) * (cells.height - std::abs(rows));
      best = std::min(best, {area, {columns, rows}});
    }
  }
  return best.second;
}

}  // namespace

Planes::Planes(const Stage& stage, const std::shared_ptr<const RoomColors>& colors, Size screen)
    : cells((stage.tiles.bounds() | Rect::of(screen)).cells(cell_size).size()),
      stage_(&stage),
      screen_(screen),
      sprite_paint_(painted_grid(stage.room->painted, settings::sprite_map_layer.key)) {
  const std::vector<LayerRole> roles = layer_roles(stage);
  art = plane_art_of(stage, roles, colors);
  for (const Plane plane : all_planes) {
    motions[plane] = motion_of(stage, roles, plane);
    paint_[plane] = painted_grid(stage.room->painted, settings::priority_layers[plane].key);
  }
  window = stage.settings().pair(settings::window);
  if (window == Point{} && art->uses(Window))
    window = *stage.memo->get(slot_of("md window", stage), std::pair{art, screen},
                              [&] { return fitted_window(*art, screen); });
  choose_unpainted(stage);
}

void Planes::choose_unpainted(const Stage& stage) {
  const std::string& choice = stage.settings().text(settings::unpainted);
  if (choice == "lit") unpainted = Unpainted::Lit;
  if (choice == "foreground") unpainted = Unpainted::Foreground;
  if (choice == "discs") {
    unpainted = Unpainted::InDiscs;
    discs = *settings::parse_discs(stage.settings().text(settings::discs));
  }
  if (choice != "auto") return;
  unpainted = Unpainted::FromArt;
  follows_lights = !art->has_priority(false) && paint_[PlaneA].empty() && paint_[PlaneB].empty();
  if (!follows_lights) return;
  for (const Light& light : stage.room->lights) {
    constexpr int beside_a_sheet = 28;
    const int radius =
        stage.lone_sheet.empty() ? stage.settings(&light.settings).number(settings::radius) : beside_a_sheet;
    if (light.on) discs.push_back({light.position, std::max(0, radius + 16 * light.strength)});
  }
  unpainted = discs.empty() ? Unpainted::Lit : Unpainted::InDiscs;
}

std::optional<Plane> Planes::free_plane(const ArtCell& a, const ArtCell& b) const {
  if (a.coverage == 0) return PlaneA;
  return aligned() && b.coverage == 0 ? std::optional(PlaneB) : std::nullopt;
}

bool Planes::in_window(Point pixel) const {
  const auto within = [](int place, int extent, int length) {
    return extent >= 0 ? place < extent : place >= length + extent;
  };
  return Rect::of(screen_).contains(pixel) &&
         (within(pixel.x, window.x * 16, screen_.width) || within(pixel.y, window.y * 8, screen_.height));
}

Bitmap<std::uint8_t> Planes::lit_cells(Rect area) const {
  Bitmap<std::uint8_t> lit(area.size(), unpainted == Unpainted::Lit ? 1 : 0);
  for (const auto& [centre, radius] : discs) {
    const Rect reach = Rect::spanning(centre - Point{radius, radius}, centre + Point{radius, radius});
    for (const Point cell : Points(reach.cells(cell_size) & area)) {
      const Point away = Rect::cell(cell, cell_size).centre() - centre;
      if (std::int64_t{away.x} * away.x + std::int64_t{away.y} * away.y < std::int64_t{radius} * radius)
        lit[cell - area.origin()] = 1;
    }
  }
  return lit;
}

Planes::Chunk Planes::make_chunk(Point place) const {
  stage_->cache->report();
  const Rect area = Rect::cell(place, chunk_cells) & Rect::of(cells);
  const std::tuple inputs{art->known(), TileExcerpt(stage_->tiles, area.pixels(cell_size)), area, screen_};
  const auto art_cells = stage_->memo->get(slot_of("md cells", *stage_, place), inputs, [&] {
    return std::array{art->read(PlaneB, area), art->read(PlaneA, area),
                      art->read(Window, area & Rect::of(screen_).cells(cell_size))};
  });
  const Bitmap<std::uint8_t> lit = lit_cells(area);
  const bool window_from_art = art->has_priority(true);
  Chunk chunk;
  for (const Plane plane : all_planes) {
    const Bitmap<const ArtCell*>& own = (*art_cells)[plane];
    const Bitmap<Cell> paint = paint_[plane].read(area);
    chunk[plane] = Bitmap<PlaneCell>(area.size(), {&blank_cell});
    for (const Point p : Points(own.size())) {
      PlaneCell& cell = chunk[plane][p];
      cell.art = own[p];
      if (paint[p] != 0) {
        cell.high = paint[p] == settings::high;
      } else if (plane == Window) {
        cell.high = cell.art->high || !window_from_art;
      } else if (lit[p] != 0) {
        cell.high = free_plane(*(*art_cells)[PlaneA][p], *(*art_cells)[PlaneB][p]).value_or(PlaneA) == plane;
        cell.raised = cell.high && cell.art->coverage != 0;
      } else {
        cell.high =
            unpainted == Unpainted::FromArt ? cell.art->high : unpainted == Unpainted::Foreground && plane == PlaneA;
      }
    }
  }
  return chunk;
}

const Bitmap<PlaneCell>& Planes::chunk(Plane plane, Point place) const {
  auto found = chunks_.find(place);
  if (found == chunks_.end()) {
    // A pass over a huge room would otherwise keep all of it.
    constexpr std::size_t most_chunks = 512;
    if (chunks_.size() >= most_chunks) chunks_.clear();
    found = chunks_.emplace(place, make_chunk(place)).first;
  }
  return found->second[plane];
}

void Planes::read_row(Plane plane, Point first, std::span<PlaneCell> out) const {
  const bool repeats = plane != Window && motions[plane].repeats();
  while (!out.empty()) {
    const Point cell = repeats ? Point{floor_mod(first.x, cells.width), floor_mod(first.y, cells.height)} : first;
    int count = 1;
    if (Rect::of(cells).contains(cell)) {
      const Point place = cell / chunk_cells;
      const Bitmap<PlaneCell>& source = chunk(plane, place);
      const Point local = cell - place * chunk_cells;
      count = std::min(source.size().width - local.x, static_cast<int>(out.size()));
      std::copy_n(&source[local], count, out.begin());
    } else {
      out[0] = {&blank_cell};
    }
    out = out.subspan(count);
    first.x += count;
  }
}

PlaneCell Planes::at(Plane plane, Point cell) const {
  PlaneCell result;
  read_row(plane, cell, {&result, 1});
  return result;
}

Cell Planes::sprite_map(Point chunk) const {
  const auto [known, added] = sprite_map_.try_emplace(chunk);
  if (!added) return known->second;
  Cell& value = known->second = sprite_paint_.at(chunk);
  if (value != 0 || (unpainted != Unpainted::Lit && unpainted != Unpainted::InDiscs)) return value;
  // As far as a sprite of 32x32 reaches from its centre.
  const Rect near{chunk.x * 2 - 2, chunk.y * 2 - 2, 6, 6};
  std::array<PlaneCell, 6> row;
  for (int y = near.y; y < near.bottom() && value == 0; ++y) {
    read_row(PlaneA, {near.x, y}, row);
    if (std::ranges::any_of(row, &PlaneCell::raised)) value = settings::high;
  }
  return value;
}

}  // namespace sconce::md
