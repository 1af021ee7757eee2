#include "core/color/fit.hpp"

#include <cmath>
#include <limits>
#include <map>
#include <utility>

#include "core/color/oklab.hpp"

namespace sconce {
namespace {

struct Sample {
  Oklab color;
  std::int64_t weight = 0;
};

/// The square root lets a few pixels of eye or flame hold out against acres of floor.
std::int64_t weight_of(std::int64_t pixels) { return std::llround(16 * std::sqrt(static_cast<double>(pixels))); }

std::vector<Sample> samples_of(const std::vector<Census::Entry>& entries) {
  std::vector<Sample> samples;
  if (std::ssize(entries) <= Color9::count) {
    for (const auto& entry : entries) samples.push_back({to_oklab(entry.color), weight_of(entry.pixels)});
    return samples;
  }
  // A photograph: one sample, the mean, stands for all that share a hardware colour.
  std::map<Color9, std::array<std::int64_t, 4>> sums;
  for (const auto& [color, pixels] : entries) {
    auto& sum = sums[Color9::from(color)];
    sum = {sum[0] + color.r * pixels, sum[1] + color.g * pixels, sum[2] + color.b * pixels, sum[3] + pixels};
  }
  for (const auto& entry : sums) {
    const auto& sum = entry.second;
    const auto mean = [&](int channel) { return static_cast<std::uint8_t>(sum[channel] / sum[3]); };
    samples.push_back({to_oklab({mean(0), mean(1), mean(2), 255}), weight_of(sum[3])});
  }
  return samples;
}

/// k-medoids over the 512 hardware colours: add the best colour until full, then swap while that helps.
/// Choosing among hardware colours directly avoids the second error of clustering first and rounding after.
class Chooser {
 public:
  Chooser(const std::vector<Sample>& samples, const Ramp& ramp)
      : errors_({Color9::count, static_cast<int>(samples.size())}), least_(samples.size()) {
    for (int number = 0; number < Color9::count; ++number) {
      const Oklab candidate = to_oklab(Color9::numbered(number).shown(ramp));
      for (int i = 0; i < std::ssize(samples); ++i)
        errors_[{number, i}] = difference(samples[i].color, candidate) * samples[i].weight;
    }
  }

  std::vector<Color9> choose(std::span<const Color9> pinned, int limit) {
    std::vector<Color9> chosen(pinned.begin(), pinned.end());
    while (std::ssize(chosen) < limit) chosen.push_back(best_beside(chosen));
    constexpr int most_passes = 8;
    for (int pass = 0; pass < most_passes; ++pass) {
      const std::vector<Color9> before = chosen;
      for (auto slot = std::ssize(pinned); slot < limit; ++slot) {
        chosen.erase(chosen.begin() + slot);
        const Color9 best = best_beside(chosen);
        chosen.insert(chosen.begin() + slot, best);
      }
      if (chosen == before) break;
    }
    return chosen;
  }

 private:
  /// From one call to the next a single colour comes or goes, so the totals change by only a few samples.
  Color9 best_beside(const std::vector<Color9>& others) {
    for (int i = 0; i < std::ssize(least_); ++i) {
      const std::int64_t* errors = errors_.row(i);
      std::int64_t least = std::numeric_limits<std::int64_t>::max();
      for (const Color9 other : others) least = std::min(least, errors[other.number()]);
      const std::int64_t before = std::exchange(least_[i], least);
      if (least == before) continue;
      for (int number = 0; number < Color9::count; ++number)
        totals_[number] += std::min(least, errors[number]) - std::min(before, errors[number]);
    }
    return Color9::numbered(static_cast<int>(std::ranges::min_element(totals_) - totals_.begin()));
  }

  /// A row for each sample, and a column for each hardware colour.
  Bitmap<std::int64_t> errors_;
  /// Each sample's error under the colours that were last asked about.
  std::vector<std::int64_t> least_;
  /// The error of all samples if each hardware colour were added to those.
  std::array<std::int64_t, Color9::count> totals_{};
};

/// For each entry, the nearest of `chosen`. An entry that has a pinned colour's bits stays with it.
std::vector<Color9> nearest_targets(const std::vector<Census::Entry>& entries, const std::vector<Color9>& chosen,
                                    std::span<const Color9> pinned, const Ramp& ramp) {
  std::vector<Oklab> shown;
  shown.reserve(chosen.size());
  for (const Color9 color : chosen) shown.push_back(to_oklab(color.shown(ramp)));
  std::vector<Color9> targets;
  for (const auto& entry : entries) {
    const Oklab source = to_oklab(entry.color);
    const auto nearest = std::ranges::min_element(shown, {}, [&](Oklab color) { return difference(source, color); });
    const Color9 own = Color9::from(entry.color);
    targets.push_back(std::ranges::count(pinned, own) > 0 ? own : chosen[nearest - shown.begin()]);
  }
  return targets;
}

/// The distinct colours: pinned ones first, then from dark to light.
std::vector<Color9> palette_of(std::vector<Color9> colors, std::span<const Color9> pinned) {
  std::ranges::sort(colors, {}, [](Color9 c) { return std::pair{3 * c.r + 6 * c.g + c.b, c}; });
  colors.erase(std::unique(colors.begin(), colors.end()), colors.end());
  std::erase_if(colors, [&](Color9 color) { return std::ranges::count(pinned, color) > 0; });
  colors.insert(colors.begin(), pinned.begin(), pinned.end());
  return colors;
}

}  // namespace

std::vector<Census::Entry> Census::entries() const {
  std::vector<Entry> result;
  result.reserve(entries_.size());
  for (const auto& [bin, entry] : entries_) result.push_back(entry);
  std::ranges::sort(result, {}, &Entry::color);
  return result;
}

ColorFit fit_colors(const Census& census, int limit, const Ramp& ramp, std::span<const Color9> pinned) {
  const std::vector<Census::Entry> entries = census.entries();
  std::vector<Color9> targets(entries.size());
  std::ranges::transform(entries, targets.begin(), [](const auto& entry) { return Color9::from(entry.color); });

  ColorFit fit;
  fit.needed = static_cast<int>(palette_of(targets, pinned).size());
  if (fit.needed > limit) {
    targets = nearest_targets(entries, Chooser(samples_of(entries), ramp).choose(pinned, limit), pinned, ramp);
  }
  fit.colors = palette_of(targets, pinned);

  fit.slots_by_bin.resize(color_bins);
  std::vector<Census::Entry> commonest(fit.colors.size());
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const auto slot = std::ranges::find(fit.colors, targets[i]) - fit.colors.begin();
    fit.slots_by_bin[color_bin(entries[i].color)] = static_cast<std::uint8_t>(slot);
    if (entries[i].pixels > commonest[slot].pixels) commonest[slot] = entries[i];
  }
  for (const auto& entry : entries) {
    const Rgba kept = commonest[fit.slot(entry.color)].color;
    if (kept != entry.color) fit.merges.push_back({entry.color, kept});
  }
  return fit;
}

}  // namespace sconce
