#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/md/md.hpp"
#include "core/modes/md/render.hpp"

namespace sconce::md {
namespace {

/// All that decided one pixel.
struct Reading {
  Plane front = PlaneA;
  Dot a = 0;
  Dot b = 0;
  Dot dot = 0;
  Mixed mixed{};
  bool shadow_on = true;
  /// The sprite that gave `dot`, and one in front of it that a limit dropped here.
  const Sprite* sprite = nullptr;
  const Sprite* dropped = nullptr;
};

std::string sprite_name(const Sprite& sprite) {
  return sprite.pose != nullptr ? quote(sprite.pose->actor->name) : "the room";
}

std::string base_reason(const Reading& at) {
  for (const auto& [plane, dot] : {std::pair{at.front, at.a}, {PlaneB, at.b}}) {
    if (dot >= high_bit)
      return fmt::format("{} is high here{}", plane_names[plane], color_of(dot) == 0 ? ", though transparent" : "");
  }
  return at.front == Window ? "the window and plane B are both low here" : "planes A and B are both low here";
}

std::string intensity_reason(const Reading& at) {
  if (!at.shadow_on) return "shadow/highlight is off";
  const bool base_is_lit = (at.a | at.b) >= high_bit;
  if (at.mixed.sprite_operates != 0) {
    if ((at.dot & 1) != 0)
      return fmt::format("a shadow operator of {}{}", sprite_name(*at.sprite),
                         base_is_lit ? "" : " adds nothing, since " + base_reason(at));
    return fmt::format("a highlight operator of {} {} {}", sprite_name(*at.sprite),
                       base_is_lit ? "brightens it, and" : "only lifts the shadow, since", base_reason(at));
  }
  if (at.mixed.sprite_shows == 0) return base_reason(at);
  if (at.dot >= high_bit) return sprite_name(*at.sprite) + " is a high sprite, which is never shadowed";
  if (color_of(at.dot) == glow_color)
    return fmt::format("this is colour 14 of {}, which is never shadowed", sprite_name(*at.sprite));
  return fmt::format("{} is a low sprite, and {}", sprite_name(*at.sprite), base_reason(at));
}

std::string_view shown_id(const Reading& at) {
  if (at.mixed.sprite_shows != 0) return "sprite";
  if (at.mixed.a_wins != 0) return "a";
  return color_of(at.b) != 0 ? "b" : "backdrop";
}

void add_dot(std::vector<Explanation::Fact>& facts, const std::string& name, Dot dot) {
  facts.insert(facts.end(),
               {{name + "/high", dot >= high_bit}, {name + "/line", line_of(dot)}, {name + "/color", color_of(dot)}});
}

}  // namespace

Explanation explain(const Scene& scene, Point pixel) {
  const Screen screen = build_screen(scene);
  const Setup& setup = *screen.setup;
  Layers layers;
  layers.fetch(screen, Rect::at(pixel, {1, 1}));
  Reading at{screen.front_plane(pixel), layers.a[{}],   layers.b[{}], layers.sprite[{}],
             layers.mixed(setup, {}),   setup.shadow_on};
  for (const Sprite& sprite : screen.sprites) {
    if (at.sprite != nullptr || !sprite.bounds.contains(pixel) || sprite.row(pixel.y)[pixel.x - sprite.bounds.x] == 0)
      continue;
    (screen.dropped(sprite, pixel.y).contains(pixel) ? at.dropped : at.sprite) = &sprite;
  }

  const std::string intensity(intensity_names[at.mixed.intensity]);
  Explanation result{fmt::format("{}: {}", intensity, intensity_reason(at)),
                     {{"/shown", std::string(shown_id(at))},
                      {"/intensity", intensity},
                      {"/index", int{at.mixed.index}},
                      {"/word", cram_word(setup.colors->cram[at.mixed.index])},
                      {"/window", at.front == Window},
                      {"/camera/0", screen.view.x},
                      {"/camera/1", screen.view.y}}};
  add_dot(result.facts, "/a", at.a);
  add_dot(result.facts, "/b", at.b);
  if (at.sprite != nullptr) {
    add_dot(result.facts, "/sprite", at.dot);
    if (at.sprite->pose != nullptr) result.facts.push_back({"/sprite/actor", at.sprite->pose->actor->id});
  }
  if (at.mixed.sprite_covered != 0)
    result.summary += fmt::format("; {} is low, and behind this high tile", sprite_name(*at.sprite));
  if (at.dropped != nullptr)
    result.summary +=
        fmt::format("; a sprite of {} is dropped here, past the console's limit", sprite_name(*at.dropped));
  if (scene.shows_lone_sheet() && at.sprite == nullptr) result.summary = "this pixel is clear";
  return result;
}

}  // namespace sconce::md
