#include "core/scene/tile_cutter.hpp"

#include "core/base/error.hpp"

namespace sconce {
namespace {

constexpr std::size_t most_cut_steps = 256;
/// About what a new pile costs in time and memory, in covers.
constexpr int pile_cost = 32;
/// The same for remembering one part of a new tile.
constexpr int part_cost = 4;

}  // namespace

void RedrawBudget::spend(std::int64_t& account, std::int64_t amount) {
  account -= amount;
  if (account < 0) {
    throw Error(
        "image layers, tints, and tiles that overhang their cells are over the limit of what one map can redraw; merge "
        "such layers or split the map");
  }
}

std::size_t TileCutter::PileHash::operator()(const Pile& pile) const {
  std::size_t hash = 0;
  for (const int part : {pile.below, pile.stamp, pile.corner.x, pile.corner.y})
    hash = hash * 1'000'003 + static_cast<unsigned>(part);
  return hash;
}

TileCutter::TileCutter(Size tile, Rect area, RedrawBudget& budget)
    : tile_(tile), cells_(area.cells(tile)), budget_(budget) {
  RedrawBudget::spend(budget_.pixels, cells_.size().area());
  tops_.reshape(cells_.size());
}

int TileCutter::add_stamp(const Tile& tile) {
  // A picture that is mostly off the map draws little, but is still held.
  const Picture& picture = *tile.tileset->frames.picture;
  if (budget_.pictures.insert(&picture).second) RedrawBudget::spend(budget_.held_pixels, picture.size().area());
  stamps_.push_back(tile);
  return static_cast<int>(stamps_.size()) - 1;
}

void TileCutter::put(int stamp, Point corner) {
  const Rect covered = Rect::at(corner, stamps_[stamp].standing_in({}).size()).cells(tile_) & cells_;
  RedrawBudget::spend(budget_.covers, std::max<std::int64_t>(1, covered.size().area()));
  for (const Point cell : Points(covered)) {
    int& top = tops_[cell - cells_.origin()];
    const auto [entry, added] =
        pile_numbers_.try_emplace({top, stamp, corner - cell * tile_}, static_cast<int>(piles_.size()));
    top = entry->second;
    if (!added) continue;
    RedrawBudget::spend(budget_.covers, pile_cost);
    piles_.push_back(entry->first);
  }
}

std::vector<TileCutter::Pile> TileCutter::parts_of(int pile) const {
  std::vector<Pile> parts;
  for (; pile != 0; pile = piles_[pile].below) parts.push_back(piles_[pile]);
  std::ranges::reverse(parts);
  return parts;
}

int TileCutter::draw(const std::vector<Pile>& parts, std::int64_t milliseconds, bool own_row) {
  Image colors(tile_);
  Bitmap<std::uint8_t> indices(tile_, clear_index_);
  std::int64_t drawn = 0;
  std::vector<TilePart> shown;
  for (const Pile& part : parts) {
    Tile tile = stamps_[part.stamp];
    if (const TileAnimation* animation = tile.tileset->animation_of(tile.named))
      tile.frame = animation->steps[animation->step_at(milliseconds)].frame;
    shown.push_back({tile.tileset->first_number, tile.frame, tile.flips, part.corner});
    const Picture& picture = *tile.tileset->frames.picture;
    const Rect place = Rect::at(part.corner, tile.standing_in({}).size());
    for_each_tile_row(tile, place, Rect::of(tile_), [&](Point at, int length, Point from, Point step) {
      drawn += length;
      for (const int end = at.x + length; at.x < end; ++at.x, from = from + step) {
        const Rgba color = picture.colors[from];
        if (color.a == 0) continue;
        colors[at] = over(color, colors[at]);
        if (colors[at] != color) palette_.clear();
        if (!palette_.empty()) indices[at] = picture.indices[from];
      }
    });
  }
  RedrawBudget::spend(budget_.pixels, std::max(drawn / 4, tile_.area()));
  if (!own_row && std::ranges::all_of(colors.values(), [](Rgba color) { return color.a == 0; })) return -1;

  const std::size_t area = colors.values().size();
  const std::size_t hash =
      std::hash<std::string_view>()({reinterpret_cast<const char*>(colors.row(0)), area * sizeof(Rgba)});
  for (auto [entry, end] = rows_by_hash_.equal_range(hash); entry != end && !own_row; ++entry) {
    const std::size_t start = entry->second * area;
    if (std::ranges::equal(colors.values(), std::span(colors_).subspan(start, area)) &&
        (palette_.empty() || std::ranges::equal(indices.values(), std::span(indices_).subspan(start, area))))
      return entry->second;
  }
  const auto row = static_cast<int>(colors_.size() / area);
  if (!own_row) rows_by_hash_.emplace(hash, row);
  RedrawBudget::spend(budget_.covers, part_cost * std::ssize(shown));
  parts_.push_back(std::move(shown));
  colors_.insert(colors_.end(), colors.values().begin(), colors.values().end());
  indices_.insert(indices_.end(), indices.values().begin(), indices.values().end());
  return row;
}

int TileCutter::animate(const std::vector<Pile>& parts) {
  std::vector<const TileAnimation*> moving;
  for (const Pile& part : parts) {
    const Tile& tile = stamps_[part.stamp];
    if (const TileAnimation* animation = tile.tileset->animation_of(tile.named)) moving.push_back(animation);
  }
  if (moving.empty()) return draw(parts, 0, false);

  // Each step lasts until any of the animations next changes, and the last until all of them start again together.
  TileAnimation whole;
  std::vector<std::size_t> steps(moving.size());
  std::vector<std::int64_t> ends;
  ends.reserve(moving.size());
  for (const TileAnimation* animation : moving) ends.push_back(animation->steps[0].milliseconds);
  std::int64_t now = 0;
  bool came_round = false;
  while (!came_round && whole.steps.size() < most_cut_steps) {
    const std::int64_t next = std::ranges::min(ends);
    const int row = draw(parts, now, false);
    whole.steps.push_back({{0, row < 0 ? draw(parts, now, true) : row}, next - now});
    now = next;
    came_round = true;
    for (std::size_t i = 0; i < moving.size(); ++i) {
      const bool changes = ends[i] == now;
      if (changes) {
        steps[i] = (steps[i] + 1) % moving[i]->steps.size();
        ends[i] += moving[i]->steps[steps[i]].milliseconds;
      }
      came_round = came_round && changes && steps[i] == 0;
    }
  }
  cut_short_ = cut_short_ || !came_round;
  const int row = draw(parts, 0, true);
  animations_[{0, row}] = std::move(whole);
  return row;
}

void TileCutter::choose_palette() {
  if (stamps_.empty()) return;
  palette_ = stamps_.front().tileset->frames.picture->palette;
  if (std::ranges::any_of(stamps_, [&](const Tile& tile) { return tile.tileset->frames.picture->palette != palette_; }))
    palette_.clear();
  const auto clear = std::ranges::find(palette_, 0, &Rgba::a);
  if (clear != palette_.end()) clear_index_ = static_cast<std::uint8_t>(clear - palette_.begin());
}

Picture TileCutter::take_picture() {
  const Size size{tile_.width, std::max(tile_.height, static_cast<int>(colors_.size() / tile_.width))};
  Picture picture{Image(size), Bitmap<std::uint8_t>(palette_.empty() ? Size{} : size), palette_};
  std::ranges::copy(colors_, picture.colors.values().begin());
  if (picture.indexed()) std::ranges::copy(indices_, picture.indices.values().begin());
  return picture;
}

TileCutter::Result TileCutter::finish(Cell first_number) {
  choose_palette();
  Result result;
  std::vector<std::optional<Cell>> numbers(piles_.size());
  numbers[0] = 0;
  std::vector<Cell> row(cells_.width);
  for (int y = 0; y < cells_.height; ++y) {
    for (int x = 0; x < cells_.width; ++x) {
      const int top = tops_[{x, y}];
      std::optional<Cell>& number = numbers[top];
      if (!number) {
        const int drawn = animate(parts_of(top));
        number = drawn < 0 ? 0 : first_number + drawn;
      }
      row[x] = *number;
    }
    result.tiles.write_row({cells_.x, cells_.y + y}, row);
  }
  result.tileset = {.frames = Frames(std::make_shared<const Picture>(take_picture()), {tile_}),
                    .first_number = first_number,
                    .stride = 1,
                    .parts = std::make_shared<const std::vector<std::vector<TilePart>>>(std::move(parts_))};
  if (!animations_.empty())
    result.tileset.animations = std::make_shared<const std::map<Point, TileAnimation>>(std::move(animations_));
  result.cut_short = cut_short_;
  return result;
}

}  // namespace sconce
