#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/lightmap/lightmap.hpp"
#include "core/modes/lightmap/room_light.hpp"

namespace sconce::lightmap {

Explanation explain(const Scene& scene, Point pixel) {
  const Rect place = Rect::at(pixel, {1, 1});
  const RoomLight light(scene, place);
  const Piece piece = piece_at(scene, pixel);
  const Rgba base = (*piece.image(*scene.stage))[pixel - piece.bounds.origin()];
  Image one;
  light.draw_alone(place, one, piece.pose);
  const Rgba level = one[{}];
  const bool lit = piece.pose != nullptr || !light.actors_only;
  const int painted = light.painted_at(pixel);
  Explanation result{.facts = {{"/technique", scene.stage->settings().text(settings::technique)},
                               {"/shown", piece.pose != nullptr ? "actor" : "tile"},
                               {"/base", to_hex(base)},
                               {"/lit", lit},
                               {"/light/level", level_of(level)},
                               {"/light/color", to_hex(level)},
                               {"/light/ambient", light.ambient},
                               {"/light/painted", painted}}};
  if (piece.pose != nullptr) result.facts.push_back({"/actor/id", piece.pose->actor->id});

  std::vector<std::string> parts;
  if (light.ambient > 0) parts.push_back(fmt::format("ambient {}", light.ambient));
  int count = 0;
  for (const auto& [source, share] : light.sources_at(pixel)) {
    result.facts.push_back({fmt::format("/light/sources/{}/id", count), source->id});
    result.facts.push_back({fmt::format("/light/sources/{}/level", count), share});
    if (++count <= 3) parts.push_back(fmt::format("{} from {}", share, quote(source->name)));
  }
  if (count > 3) parts.push_back(counted(count - 3, "weaker light"));
  if (painted > 0) parts.push_back(fmt::format("{} painted", painted));

  const bool is_grey = level == grey(level.r);
  result.summary =
      fmt::format("{} {} light {}", to_hex(base), light.technique == Technique::Additive ? "brightened by" : "at",
                  is_grey ? std::to_string(level.r) : to_hex(level));
  if (light.technique == Technique::Flat) result.summary += ", taken at its centre; here";
  if (light.technique == Technique::Gouraud) result.summary += ", blended from its corners; here";
  if (light.technique == Technique::Packed) result.summary += ", one of 8 steps";
  if (!parts.empty()) result.summary += fmt::format(": {}", fmt::join(parts, " + "));
  if (!lit) result.summary = fmt::format("background as drawn; an actor here would get light {}", level_of(level));
  return result;
}

}  // namespace sconce::lightmap
