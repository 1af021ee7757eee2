#include "core/paint/levels.hpp"

namespace sconce {
namespace {

/// Weighted 1-2-1 each way, leaving out cells that show nothing.
int mean_around(const CellReader& read, Rect bounds, Point cell) {
  int sum = 0;
  int weights = 0;
  for (const Point p : Points(Rect{cell.x - 1, cell.y - 1, 3, 3} & bounds)) {
    const auto value = static_cast<int>(read(p));
    const int weight = value == 0 ? 0 : 4 >> manhattan(p, cell);
    sum += weight * value;
    weights += weight;
  }
  return weights == 0 ? 0 : (sum + weights / 2) / weights;
}

}  // namespace

Cell LevelBrush::applied(const CellReader& before, Rect bounds, Point cell, int weight) const {
  if (touch == Touch::Set) return target;
  const int old = std::max(1, static_cast<int>(before(cell)));
  auto goal = static_cast<int>(target);
  if (touch == Touch::Raise) goal = old + 128;
  if (touch == Touch::Lower) goal = old - 128;
  if (touch == Touch::Smooth) goal = mean_around(before, bounds, cell);
  constexpr int whole = 255 * 100;
  const int change = (std::abs(goal - old) * weight * strength + whole / 2) / whole;
  return static_cast<Cell>(std::clamp(goal < old ? old - change : old + change, 1, most_level + 1));
}

int soft_weight(Rect dab, Point cell) {
  // In half cells, as the middle of a dab of even width lies between cells.
  const Point offset = cell + cell - dab.origin() - dab.last();
  const int rim = (dab.width + 1) * (dab.width + 1);
  const int inside = std::max(0, rim - offset.x * offset.x - offset.y * offset.y);
  return 255 * inside * inside / (rim * rim);
}

}  // namespace sconce
