#include "core/modes/merge_problem.hpp"

#include <fmt/format.h>

#include <bitset>

#include "core/base/text.hpp"
#include "core/color/picture.hpp"

namespace sconce {

Problem merge_problem(std::string_view what, std::span<const Merge> merges, int needed, int limit,
                      std::string_view advice) {
  constexpr std::size_t most_listed = 8;
  Problem problem{.severity = needed > limit ? Problem::Severity::Warning : Problem::Severity::Note};
  std::string list;
  for (const Merge& merge : merges) {
    if (problem.colors.size() < most_listed)
      list += fmt::format("{}{} into {}", list.empty() ? "" : ", ", to_hex(merge.from), to_hex(merge.into));
    problem.colors.push_back(merge.from);
  }
  if (merges.size() > most_listed) list += fmt::format(" and {} more", merges.size() - most_listed);
  const std::string merged = counted(std::ssize(merges), "source colour");
  problem.message = needed > limit ? fmt::format("{} would need {} hardware colours and {} fit. Merged {}: {}; {}",
                                                 what, needed, limit, merged, list, advice)
                                   : fmt::format("in {}, some colours are equal at 3 bits a channel. Merged {}: {}",
                                                 what, merged, list);
  return problem;
}

std::optional<Point> find_color(const Image& picture, Rect area, std::span<const Rgba> colors) {
  std::bitset<color_bins> wanted;
  for (const Rgba color : colors) wanted.set(color_bin(color));
  for (const Point p : Points(area)) {
    if (picture[p].visible() && wanted[color_bin(picture[p])]) return p;
  }
  return std::nullopt;
}

}  // namespace sconce
