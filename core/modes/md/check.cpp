#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/modes/md/md.hpp"
#include "core/modes/md/render.hpp"
#include "core/modes/md/vram.hpp"

namespace sconce::md {
namespace {

class Checker {
 public:
  explicit Checker(const Scene& scene) : scene_(scene), setup_(setup_of(scene)) {}

  std::vector<Problem> run() {
    check_colors();
    if (scene_.shows_lone_sheet()) return std::move(problems_);
    const Size size = scene_.stage->tiles.size;
    if (std::max(size.width, size.height) > longest_room) {
      error(std::nullopt, fmt::format("the room is {}x{} pixels, and the console scrolls {} at most; split it",
                                      size.width, size.height, longest_room));
      return std::move(problems_);
    }
    check_layers();
    check_vram();
    check_sprites();
    return std::move(problems_);
  }

 private:
  void error(std::optional<Rect> place, std::string message) {
    problems_.push_back({.message = std::move(message), .room = scene_.room().id, .place = place});
  }
  void warn(std::optional<Rect> place, std::string message) {
    error(place, std::move(message));
    problems_.back().severity = Problem::Severity::Warning;
  }

  void check_colors() {
    const RoomColors& colors = *setup_->colors;
    const Sheet* alone = find_id(scene_.stage->project.sheets, scene_.stage->lone_sheet);
    if (alone != nullptr && alone->is_tileset) return;
    for (Problem problem : colors.problems) {
      if (problem.sheet.empty()) {
        problem.room = scene_.room().id;
        problem.place = place_in_room(scene_.stage->tiles, colors.merged_tile);
      }
      problems_.push_back(std::move(problem));
    }
    for (const Survey& tileset : colors.tilesets) {
      if (!tileset.mixed) continue;
      warn(place_in_room(scene_.stage->tiles, {tileset.picture, *tileset.mixed}),
           tileset.has_dots ? "this cell mixes palette lines, and a cell has only one, so the nearest colours of one "
                              "line are used; redraw it with one line"
                            : "the tiles mix palette lines in many cells, such as this one, so their colours were "
                              "fitted afresh; keep each cell to one line of 16, or turn off md.keep_indices");
      if (!tileset.has_dots)
        problems_.back().fix = {.label = "Accept", .settings = {{std::string(settings::keep_indices.key), false}}};
    }
    for (const SpriteColors& sprite : colors.sprites) {
      if (!sprite.survey.mixed) continue;
      problems_.push_back({.severity = Problem::Severity::Warning,
                           .message = "this frame mixes palette lines, and a sprite has only one, so its colours were "
                                      "fitted afresh; redraw it with one line of 16",
                           .sheet = sprite.request.sheet,
                           .place = sprite.survey.mixed});
    }
  }

  void check_layers() {
    const Planes& planes = setup_->planes;
    for (const LayerArt& layer : scene_.stage->tiles.layers) {
      const std::string name = lowercase(trimmed(layer.name));
      if (!layer.marks && (name.ends_with("priority") || name.ends_with("_prio") || name.ends_with(" prio")))
        warn(std::nullopt,
             fmt::format("layer {} is taken as art; to mark the high cells of a layer x, name it \"x priority\"",
                         quote(layer.name)));
    }
    const bool scrolls =
        scene_.stage->tiles.size.width > setup_->screen.width || planes.motions[PlaneA].scroll.x % 16 != 0;
    if (planes.window.x > 0 && scrolls) {
      warn(Rect{planes.window.x * 16, 0, 16, screen_height}.moved(camera_view(scene_).origin()),
           "beside a window on the left, the console garbles up to 16 pixels of plane A as it scrolls, which the "
           "preview does not show; put the window on another side");
    }
    if (const auto stacked = plane_census(scene_)->first_stacked)
      warn(Rect::cell(*stacked, cell_size),
           "layers of one plane bring different palette lines to this cell, and a cell has only one, so the nearest "
           "colours are used; move one to the other plane");
  }

  void check_vram() {
    const VramUse use = vram_use(scene_);
    if (!use.first_over) return;
    error(use.first_over, fmt::format("the room needs {} tiles of VRAM ({} for planes and {} for sprites), {} too "
                                      "many, which begin here; use fewer different tiles",
                                      use.total(), use.plane_tiles, use.sprite_tiles, use.total() - use.limit));
  }

  /// The room's own camera first, and then one on each part of the room that has sprites.
  void check_sprites() {
    const Screen first = build_screen(scene_);
    std::vector<Point> cameras{first.view.origin()};
    std::set<Point> parts;
    constexpr std::size_t most_cameras = 64;
    const bool scrolls = (scene_.stage->tiles.bounds() & first.view) != scene_.stage->tiles.bounds();
    for (const Sprite& sprite : first.sprites) {
      if (scrolls && cameras.size() < most_cameras && parts.insert(sprite.bounds.centre() / Size{128, 96}).second)
        cameras.push_back(sprite.bounds.centre() - Rect::of(first.view.size()).centre());
    }
    Scene scene = scene_;
    for (const Point camera : cameras) {
      scene.camera = camera;
      if (check_limits(build_screen(scene))) break;
    }
    constexpr std::size_t most_actors = 512;
    for (std::size_t i = 0; i < std::min(most_actors, scene.poses.size()); ++i) {
      scene.camera = scene.poses[i].bounds.centre() - Rect::of(first.view.size()).centre();
      if (scene.poses[i].drawn()) check_actor(build_screen(scene), scene.poses[i]);
    }
    check_room_operators(first);
  }

  bool check_limits(const Screen& screen) {
    const SpriteLimits limits = sprite_limits(screen.view.width);
    const std::size_t before = problems_.size();
    if (screen.table_entries > limits.in_table)
      error(screen.view,
            fmt::format("this screen needs {} hardware sprites and has {}; use fewer actors or painted operators",
                        screen.table_entries, limits.in_table));
    for (const auto& [load, limit, what] : {std::tuple{&LineLoad::sprites, limits.on_line, "sprites"},
                                            {&LineLoad::pixels, limits.pixels_on_line, "sprite pixels"}}) {
      const auto over = [member = load, most = limit](const LineLoad& line) { return line.*member > most; };
      const auto* top = std::ranges::find_if(screen.lines, over);
      if (top == screen.lines.end()) continue;
      const Rect lines{screen.view.x, screen.view.y + static_cast<int>(top - screen.lines.begin()), screen.view.width,
                       static_cast<int>(std::find_if_not(top, screen.lines.end(), over) - top)};
      error(lines,
            fmt::format(
                "there are up to {} {} on a line, first at y {}-{}, and the console shows {}; move some up or down",
                std::ranges::max(screen.lines, {}, load).*load, what, lines.y, lines.bottom() - 1, limit));
    }
    return problems_.size() > before;
  }

  /// What becomes of one sprite's pixels.
  struct Tally {
    int colors = 0;
    int covered = 0;
    int operators = 0;
    int working = 0;
    std::string_view idle_because;
  };

  void count(const Screen& screen, const Sprite& sprite, Tally& tally) {
    layers_.fetch(screen, sprite.bounds);
    for (const Point p : Points(sprite.bounds.size())) {
      const Dot own = sprite.row(sprite.bounds.y + p.y)[p.x];
      if (own == 0) continue;
      const Dot dot = own | (sprite.high ? high_bit : 0);
      const Mixed mixed = mix(layers_.a[p], layers_.b[p], dot, setup_->shadow_on, 0);
      if (!is_operator(dot)) {
        ++tally.colors;
        tally.covered += int{mixed.sprite_covered != 0};
        continue;
      }
      ++tally.operators;
      if (!setup_->shadow_on) {
        tally.idle_because = "shadow/highlight is off, so they are drawn as colours; turn on md.shadow";
      } else if (mixed.sprite_covered != 0) {
        tally.idle_because = "they are low, and a high tile covers them; make the actor high";
      } else if (mixed.intensity == mix(layers_.a[p], layers_.b[p], 0, true, 0).intensity) {
        tally.idle_because = "both planes are low here, so it is in shadow already; light these cells, or remove them";
      } else {
        ++tally.working;
      }
    }
  }

  void check_actor(const Screen& screen, const Pose& pose) {
    Tally tally;
    for (const Sprite& sprite : screen.sprites) {
      if (sprite.pose == &pose) count(screen, sprite, tally);
    }
    const std::string name = quote(pose.actor->name);
    if (tally.covered * 2 >= tally.colors && tally.covered > 0) {
      warn(pose.bounds,
           fmt::format(
               "{} is a low sprite, and high tiles hide {}% of it; make it high, or paint the sprite priority map",
               name, 100 * tally.covered / tally.colors));
    }
    if (tally.operators > 0 && tally.working == 0)
      warn(pose.bounds, fmt::format("the operators of {} do nothing: {}", name, tally.idle_because));
  }

  void check_room_operators(const Screen& screen) {
    int budget = 512;
    for (const Sprite& sprite : screen.sprites) {
      if (sprite.pose != nullptr || --budget < 0) continue;
      Tally tally;
      count(screen, sprite, tally);
      if (tally.working > 0) continue;
      warn(sprite.bounds, fmt::format("the operators painted here do nothing: {}", tally.idle_because));
      return;
    }
  }

  const Scene& scene_;
  std::shared_ptr<const Setup> setup_;
  Layers layers_;
  std::vector<Problem> problems_;
};

}  // namespace

std::vector<Problem> check(const Scene& scene) { return Checker(scene).run(); }

}  // namespace sconce::md
