#include "core/modes/md/line_fit.hpp"

#include <bitset>
#include <set>
#include <utility>

#include "core/color/oklab.hpp"

namespace sconce::md {
namespace {

using ColorSet = std::bitset<Color9::count>;

bool is_usable(int line, int color, bool for_sprite) {
  return !for_sprite || (color != glow_color && !is_operator(line * line_size + color));
}

/// What a line offers to new art.
struct Vacancy {
  std::vector<Color9> present;
  std::vector<int> free_entries;

  Vacancy(const Cram& cram, int line, bool for_sprite) {
    for (int color = 1; color < line_size; ++color) {
      if (!is_usable(line, color, for_sprite)) continue;
      const auto& entry = cram[line * line_size + color];
      if (!entry) free_entries.push_back(line * line_size + color);
      if (entry && std::ranges::count(present, *entry) == 0) present.push_back(*entry);
    }
  }

  int limit() const { return static_cast<int>(present.size() + free_entries.size()); }
};

/// Packs units into lines by their sets of colours, as into bins.
class Packer {
 public:
  Packer(const Cram& cram, int tilesets) : cram_(cram), tilesets_(tilesets) {}

  /// False where the line that it had to take cannot hold all of its colours.
  bool place(Unit& unit) {
    ColorSet colors;
    for (const auto& entry : unit.colors) colors.set(Color9::from(entry.color).number());
    const int first = unit.pinned ? unit.line : 0;
    std::pair best{cost(unit, colors, first), first};
    for (int line = 1; line < line_count && !unit.pinned; ++line)
      best = std::min(best, {cost(unit, colors, line), line});
    Line& line = lines_[unit.line = best.second];
    line.wanted |= colors;
    line.has_sprite = line.has_sprite || unit.is_sprite();
    line.tileset = line.tileset < 0 ? unit.tileset : line.tileset;
    return std::get<1>(best.first) == 0;
  }

 private:
  struct Line {
    ColorSet wanted;
    bool has_sprite = false;
    int tileset = -1;
  };

  bool is_empty(int line) const { return lines_[line].wanted.none() && Vacancy(cram_, line, false).present.empty(); }

  /// Whether it takes a line that a tileset needs, its colours over the limit, whether it intrudes, and its new
  /// colours.
  std::tuple<bool, int, bool, int> cost(const Unit& unit, const ColorSet& colors, int line) const {
    const Vacancy vacancy(cram_, line, lines_[line].has_sprite || unit.is_sprite());
    ColorSet held = lines_[line].wanted;
    for (const Color9 color : vacancy.present) held.set(color.number());
    const auto added = static_cast<int>((colors & ~held).count());
    const auto empty_lines = std::ranges::count_if(std::array{0, 1, 2, 3}, [&](int other) { return is_empty(other); });
    const bool is_reserved = unit.is_sprite() && is_empty(line) && empty_lines <= std::min(tilesets_, line_count - 1);
    const bool intrudes = !unit.is_sprite() && added > 0 && !is_empty(line) && lines_[line].tileset != unit.tileset;
    return {is_reserved, std::max(0, static_cast<int>(held.count()) + added - vacancy.limit()), intrudes, added};
  }

  const Cram& cram_;
  int tilesets_;
  std::array<Line, line_count> lines_{};
};

Cram filled(Cram cram, std::span<const Unit> units, const Overrides& overrides) {
  for (int line = 0; line < line_count; ++line) {
    Census census;
    bool has_sprite = false;
    for (const Unit& unit : units) {
      if (unit.line != line || unit.colors.empty()) continue;
      has_sprite = has_sprite || unit.is_sprite();
      for (const auto& [color, pixels] : unit.colors) census.add(color, pixels);
    }
    const Vacancy vacancy(cram, line, has_sprite);
    if (vacancy.free_entries.empty()) continue;
    const ColorFit fit =
        fit_colors(census, vacancy.limit(), normal_ramp, overrides.pins(census, vacancy.present, vacancy.limit()));
    for (std::size_t i = vacancy.present.size(); i < fit.colors.size(); ++i)
      cram[vacancy.free_entries[i - vacancy.present.size()]] = fit.colors[i];
  }
  return cram;
}

/// Moves each unit to the line that shows it best, and says whether any moved.
bool reassign(const Cram& cram, std::span<Unit> units) {
  std::unordered_map<int, int> errors;
  bool moved = false;
  for (Unit& unit : units) {
    if (unit.pinned) continue;
    std::array<std::int64_t, line_count> totals{};
    for (int line = 0; line < line_count; ++line) {
      for (const auto& [color, pixels] : unit.colors) {
        const auto [known, added] =
            errors.try_emplace((color_bin(color) * line_count + line) * 2 + int{unit.is_sprite()});
        if (added) known->second = best_match(cram, line, color, unit.is_sprite()).error;
        totals[line] += known->second * pixels;
      }
    }
    const auto best = static_cast<int>(std::ranges::min_element(totals) - totals.begin());
    if (totals[best] < totals[unit.line]) moved = std::exchange(unit.line, best) != best;
  }
  return moved;
}

}  // namespace

Match best_match(const Cram& cram, int line, Rgba color, bool for_sprite) {
  static const auto shown = [] {
    std::array<Oklab, Color9::count> table;
    for (int number = 0; number < Color9::count; ++number)
      table[number] = to_oklab(Color9::numbered(number).shown(normal_ramp));
    return table;
  }();
  const Oklab wanted = to_oklab(color);
  constexpr int hopeless = 1 << 24;
  Match best{.error = hopeless};
  for (std::uint8_t i = 1; i < line_size; ++i) {
    const auto& entry = cram[line * line_size + i];
    if (!entry || !is_usable(line, i, for_sprite)) continue;
    const int error = *entry == Color9::from(color) ? 0 : 1 + difference(wanted, shown[entry->number()]);
    if (error < best.error) best = {i, error};
  }
  return best;
}

void fit_lines(Cram& cram, std::span<Unit> units, const Overrides& overrides) {
  std::vector<Unit*> order;
  std::set<int> tilesets;
  for (Unit& unit : units) {
    if (unit.colors.empty()) continue;
    order.push_back(&unit);
    if (!unit.is_sprite()) tilesets.insert(unit.tileset);
  }
  // Those with the least choice go first. Each tileset has had a turn before any takes a second line.
  std::ranges::stable_sort(order, {}, [](const Unit* unit) {
    return std::tuple{!unit->pinned, !unit->is_sprite(), -std::ssize(unit->colors)};
  });
  std::set<int> started;
  std::set<const Unit*> leaders;
  for (const Unit* unit : order) {
    if (unit->is_sprite() || started.insert(unit->tileset).second) leaders.insert(unit);
  }
  std::ranges::stable_partition(order, [&](const Unit* unit) { return leaders.contains(unit); });

  Packer packer(cram, static_cast<int>(tilesets.size()));
  bool exact = true;
  for (Unit* unit : order) exact = packer.place(*unit) && exact;

  Cram result = filled(cram, units, overrides);
  constexpr int most_rounds = 4;
  for (int round = 0; !exact && round < most_rounds && reassign(result, units); ++round)
    result = filled(cram, units, overrides);
  cram = result;
}

}  // namespace sconce::md
