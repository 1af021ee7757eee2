#include "core/scene/heights.hpp"

#include "core/scene/sheet_heights.hpp"

namespace sconce::heights {
namespace {

Relief blank_relief(Image colors) {
  const Size size = colors.size();
  return {std::move(colors), Bitmap<Slope>(size), Bitmap<std::uint8_t>(size), Bitmap<std::uint8_t>(size)};
}

Slope mirrored(Slope slope, bool flip_x, bool flip_y) {
  return {static_cast<std::int16_t>(flip_x ? -slope.x : slope.x),
          static_cast<std::int16_t>(flip_y ? -slope.y : slope.y)};
}

/// Lays the shapes of one layer's tiles after another's on a patch.
class TileStacker {
 public:
  TileStacker(const Stage& stage, Rect patch, const Image& colors)
      : stage_(stage), patch_(patch), relief_(blank_relief(colors)), covered_(patch.size()) {}

  /// `sheets` has an entry for each of the layer's tilesets.
  void add(const LayerArt& layer, std::span<const SheetHeights> sheets) {
    const std::vector<Tileset>& tilesets = *layer.tilesets;
    const auto lay = [&](const Tile& tile, Rect place, Rect clip) {
      add(tile, sheets[tile.tileset - tilesets.data()], place, clip);
    };
    for_each_tile(stage_.tiles, layer, patch_ & stage_.tiles.bounds(), [&](const Tile& tile, Rect place, Rect clip) {
      if (!tile.tileset->parts) return lay(tile, place, clip);
      for (const TilePart& part : (*tile.tileset->parts)[tile.frame.y]) {
        const Tile own{&*std::ranges::find(tilesets, part.tileset, &Tileset::first_number), part.frame, part.flips};
        lay(own, Rect::at(place.origin() + part.corner, own.standing_in({}).size()), clip);
      }
    });
  }

  Relief finish() {
    if (relief_.sheets.empty()) relief_.sheets.emplace_back();
    return std::move(relief_);
  }

 private:
  struct Shape {
    Bitmap<Slope> slopes;
    Bitmap<std::uint8_t> heights;
  };
  /// Of one tileset, for all patches. Each is made when it is first wanted.
  struct Shapes {
    mutable std::map<Point, Shape> by_frame;
  };

  std::uint8_t number_of(const Id& sheet) {
    const auto found = std::ranges::find(relief_.sheets, sheet) - relief_.sheets.begin();
    if (found == std::ssize(relief_.sheets)) relief_.sheets.push_back(sheet);
    return static_cast<std::uint8_t>(std::min<std::ptrdiff_t>(found, 255));
  }

  const Shape& shape_of(const Tile& tile, const SheetHeights& sheet) {
    Memo& memo = *stage_.memo;
    std::shared_ptr<const Shapes>& shapes = shapes_[&sheet];
    if (!shapes) {
      const Size size = tile.tileset->frames.grid.size;
      shapes = memo.get({"tile shapes", to_text(tile.tileset->picture), {size.width, size.height}}, sheet,
                        [] { return Shapes{}; });
    }
    auto found = shapes->by_frame.find(tile.frame);
    if (found == shapes->by_frame.end())
      found =
          shapes->by_frame.emplace(tile.frame, Shape{sheet.slopes(memo, tile.frame), sheet.heights(memo, tile.frame)})
              .first;
    return found->second;
  }

  void add(const Tile& tile, const SheetHeights& sheet, Rect place, Rect clip) {
    const Shape& shape = shape_of(tile, sheet);
    const Frames& frames = tile.tileset->frames;
    const Point corner = frames.bounds(tile.frame).origin();
    const std::uint8_t number = number_of(sheet.sheet());
    const auto has = [&](Cell bit) { return (tile.flips & bit) != 0; };
    for_each_tile_row(tile, place, clip, [&](Point start, int length, Point from, Point step) {
      Point p = start - patch_.origin();
      for (const int end = p.x + length; p.x < end; ++p.x, from = from + step) {
        // A faint shadow takes the shape of what it lies on.
        const Rgba color = frames.picture->colors[from];
        if (!color.visible() && covered_[p] != 0) continue;
        Slope slope = shape.slopes[from - corner];
        if (tile.is_turned()) std::swap(slope.x, slope.y);
        relief_.slopes[p] = mirrored(slope, has(tiled::flip_x_bit), has(tiled::flip_y_bit));
        relief_.heights[p] = shape.heights[from - corner];
        relief_.sheet_numbers[p] = number;
        covered_[p] = color.a;
      }
    });
  }

  const Stage& stage_;
  Rect patch_;
  Relief relief_;
  Bitmap<std::uint8_t> covered_;
  std::map<const SheetHeights*, std::shared_ptr<const Shapes>> shapes_;
};

}  // namespace

std::shared_ptr<const Relief> patch_relief(const Stage& stage, Rect patch) {
  std::vector<const LayerArt*> layers;
  std::vector<std::vector<SheetHeights>> sheets;
  for (const TileExcerpt::Layer& present : TileExcerpt(stage.tiles, patch).layers) {
    if (!present.visible) continue;
    const LayerArt& layer = *layers.emplace_back(&stage.tiles.layers[present.index]);
    auto& own = sheets.emplace_back();
    for (const Tileset& tileset : *layer.tilesets) {
      const Sheet* sheet = sheet_of(stage.project, tileset);
      own.emplace_back(stage, sheet, plain_frames(tileset), edge_of(stage, sheet, tileset));
    }
  }
  const auto colors = patch_image(stage, patch);
  return stage.memo->get(patch_slot("patch relief", stage, patch), std::pair(colors, sheets), [&] {
    TileStacker stacker(stage, patch, *colors);
    for (std::size_t i = 0; i < sheets.size(); ++i) stacker.add(*layers[i], sheets[i]);
    return stacker.finish();
  });
}

std::shared_ptr<const Relief> pose_relief(const Stage& stage, const Pose& pose) {
  const SheetHeights sheet(stage, *pose.sheet, *pose.frames);
  return stage.memo->get(pose_slot("pose relief", pose), sheet, [&] {
    Relief relief = blank_relief(*pose_image(stage, pose));
    relief.sheets = {pose.sheet->id};
    const Bitmap<Slope> slopes = sheet.slopes(*stage.memo, pose.frame);
    const Bitmap<std::uint8_t> heights = sheet.heights(*stage.memo, pose.frame);
    for (const Point p : Points(slopes.size())) {
      const Point from = pose.frame_pixel(pose.bounds.origin() + p);
      relief.slopes[p] = mirrored(slopes[from], pose.flip_x, pose.flip_y);
      relief.heights[p] = heights[from];
    }
    return relief;
  });
}

void draw_relief(const Scene& scene, Rect area, SceneRelief& out) {
  out.colors.reshape(area.size());
  out.slopes.reshape(area.size());
  out.heights.reshape(area.size());
  out.owners.reshape(area.size());
  out.owners.fill(SceneRelief::tile);
  for (const Rect patch : patches_over(scene.stage->tiles, area)) {
    const auto relief = patch_relief(*scene.stage, patch);
    const Rect part = patch & area;
    for (Point p = part.origin(); p.y < part.bottom(); ++p.y) {
      const auto copy_row = [&](const auto& from, auto& to) {
        std::copy_n(&from[p - patch.origin()], part.width, &to[p - area.origin()]);
      };
      copy_row(relief->colors, out.colors);
      copy_row(relief->slopes, out.slopes);
      copy_row(relief->heights, out.heights);
    }
  }
  for (const Pose& pose : scene.poses) {
    if (!pose.drawn() || (pose.bounds & area).empty()) continue;
    const auto relief = pose_relief(*scene.stage, pose);
    for (const Point p : Points(pose.bounds & area)) {
      const Point from = p - pose.bounds.origin();
      const Point to = p - area.origin();
      const Rgba color = relief->colors[from];
      if (color.visible() || (color.a != 0 && out.colors[to].a == 0)) {
        out.slopes[to] = relief->slopes[from];
        out.heights[to] = relief->heights[from];
        out.owners[to] = static_cast<int>(&pose - scene.poses.data());
      }
      out.colors[to] = over(color, out.colors[to]);
    }
  }
}

CellReader shown_cells(const Scene& scene) {
  const Pose& pose = scene.poses.front();
  if (!pose.drawn()) return [](Point) { return Cell{0}; };
  return [frames = *pose.frames, paint = painted_grid(pose.sheet->painted, layer.key),
          heights = SheetHeights(*scene.stage, *pose.sheet, *pose.frames).unpainted(*scene.stage->memo)](
             Point pixel) -> Cell {
    const Point frame = frames.frame_at(pixel);
    if (!frames.has(frame) || !frames.bounds(frame).contains(pixel) || frames.picture->colors[pixel].a == 0) return 0;
    const Cell painted = paint.at(pixel);
    return painted != 0 ? painted : (*heights)[pixel] + 1U;
  };
}

std::vector<Problem> problems(const Scene& scene) {
  if (!scene.shows_lone_sheet() || !scene.poses.front().drawn()) return {};
  return link_problems(*scene.stage, *scene.poses.front().sheet, *scene.poses.front().frames);
}

}  // namespace sconce::heights
