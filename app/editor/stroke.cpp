#include "app/editor/stroke.hpp"

#include <utility>

#include "app/editor/sheet_commands.hpp"

namespace sconce::editor {
namespace {

class Stroke {
 public:
  Stroke(Editor& editor, Surface surface, const Pointer& pointer)
      : editor_(&editor),
        surface_(std::move(surface)),
        tool_(editor.tool()),
        erases_((tool_ == Tool::Eraser) != pointer.opposite),
        start_(surface_.cell_at(pointer.pixel)),
        last_(start_),
        grid_(surface_.grid),
        bounds_(surface_.bounds) {
    if (const LayerSpec* layer = editor.layer();
        layer != nullptr && layer->two_way && erases_ && (tool_ != Tool::Eraser || layer->transient)) {
      erases_ = false;
      surface_.pattern.fill(editor.work.brush.value(layer) == 1 ? 2 : 1);
    }
    if (pointer.shift && is_freehand() && editor.work.last_cell) last_ = *editor.work.last_cell;
    if (editor.work.marquee.cells) bounds_ = bounds_ & *editor.work.marquee.cells;
    if (editor.layer() != nullptr && editor.layer()->levels) take_level_brush(pointer.opposite);
    if (editor.in_sheet() && surface_.pitch == Size{1, 1}) spread_over_frames(pointer.pixel);
  }

  void operator()(const Pointer& pointer) {
    const Point cell = surface_.cell_at(pointer.pixel);
    if (tool_ == Tool::Fill && std::exchange(filled_, true)) return;
    // A freehand stroke only grows. The others are drawn afresh on the grid as it was at the press.
    if (!is_freehand()) {
      grid_ = surface_.grid;
      weights_ = {};
    }
    const Shape shape = mirrored(shape_to(cell, pointer.shift));
    const Ink ink = erases_ ? plain_ink(0) : pattern_ink(surface_.pattern, start_);
    for (const Point echo : echoes_) {
      if (levels_) {
        press(shape, echo);
        continue;
      }
      Shape moved = shape;
      for (Rect& part : moved) part = (part & bounds_).moved(echo);
      paint(grid_, moved, surface_.bounds, [&](Point p, Cell old) {
        return !erases_ && surface_.only_where_shown && surface_.shown(p) == 0 ? old : ink(p, old);
      });
    }
    last_ = cell;
    editor_->work.last_cell = cell;
    editor_->document.cancel();
    editor_->document.edit((erases_ ? "Erase " : "Paint ") + surface_.label,
                           [&](Project& project) { surface_.store(project, grid_); });
    if (editor_->layer() == nullptr) editor_->work.brush.tile_layer = tile_layer_in_use(*editor_);
  }

  /// False where the click closes the polygon.
  bool add_corner(const Pointer& pointer) {
    const Point cell = surface_.cell_at(pointer.pixel);
    const bool closes =
        cell == corners_.back() ||
        (corners_.size() > 2 && manhattan(cell * surface_.pitch, start_ * surface_.pitch) <= pointer.reach);
    if (closes) {
      (*this)({.pixel = surface_.pixels_of(Rect::at(corners_.back(), {1, 1})).origin()});
    } else {
      corners_.push_back(cell);
    }
    return !closes;
  }

  std::vector<Rect> corner_pixels() const {
    std::vector<Rect> cells(corners_.size() + 1, surface_.pixels_of(Rect::at(last_, {1, 1})));
    std::ranges::transform(corners_, cells.begin(),
                           [&](Point corner) { return surface_.pixels_of(Rect::at(corner, {1, 1})); });
    return cells;
  }

 private:
  bool is_freehand() const { return tool_ == Tool::Pencil || tool_ == Tool::Eraser; }

  void take_level_brush(bool opposite) {
    LevelBrush brush = editor_->work.brush.levels;
    const bool moves = brush.touch == Touch::Raise || brush.touch == Touch::Lower;
    if (brush.touch == Touch::Set || tool_ == Tool::Eraser || (opposite && !moves)) return;
    if (opposite) brush.touch = brush.touch == Touch::Raise ? Touch::Lower : Touch::Raise;
    brush.target = surface_.shown(start_);
    // Begun off the art, there is no level to flatten to but the chosen one.
    if (brush.target == 0) brush.target = surface_.pattern[{}];
    levels_ = brush;
    erases_ = false;
  }

  /// A cell takes the hardest press of the whole stroke, so the speed of the mouse plays no part.
  void press(const Shape& shape, Point echo) {
    const Rect bounds = bounds_.moved(echo) & surface_.bounds;
    for (const Rect part : shape) {
      const Rect dab = part.moved(echo);
      paint(grid_, {dab}, bounds, [&](Point p, Cell old) {
        const int weight = tool_ == Tool::Pencil || tool_ == Tool::Line ? soft_weight(dab, p) : 255;
        if (static_cast<Cell>(weight) <= weights_.at(p) || surface_.shown(p) == 0) return old;
        weights_.set(p, weight);
        const Cell value = levels_->applied(surface_.shown, bounds, p, weight);
        return value == surface_.shown(p) ? old : value;
      });
    }
  }

  void spread_over_frames(Point pixel) {
    const auto stage = editor_->scene()->stage;
    const Frames& frames = stage->sheets.at(stage->lone_sheet).frames;
    const Point own = frames.frame_at(pixel);
    const Brush& brush = editor_->work.brush;
    if (brush.scope != Brush::Scope::OneFrame || tool_ == Tool::Fill) bounds_ = bounds_ & frames.bounds(own);
    for (const Point frame : frames_in_scope(brush, frames)) {
      if (frame != own) echoes_.push_back((frame - own) * frames.pitch());
    }
  }

  Shape mirrored(Shape shape) const {
    if (editor_->layer() == nullptr || !editor_->layer()->symmetric) return shape;
    const Point twice_the_middle = surface_.bounds.centre() * Size{2, 2};
    const Brush& brush = editor_->work.brush;
    for (const Rect part : brush.mirror_x ? Shape(shape) : Shape{})
      shape.push_back({twice_the_middle.x - part.last().x, part.y, part.width, part.height});
    for (const Rect part : brush.mirror_y ? Shape(shape) : Shape{})
      shape.push_back({part.x, twice_the_middle.y - part.last().y, part.width, part.height});
    return shape;
  }

  Shape shape_to(Point cell, bool outline) const {
    if (tool_ == Tool::Fill) return flood_shape(surface_.shown, bounds_, start_);
    if (tool_ == Tool::Polygon) {
      std::vector<Point> corners = corners_;
      corners.push_back(cell);
      return polygon_shape(corners);
    }
    const Rect box = Rect::spanning(start_, cell);
    if (tool_ == Tool::Rectangle) return outline ? outline_shape(box, editor_->work.brush.width) : Shape{box};
    Shape shape = line_shape(tool_ == Tool::Line ? start_ : last_, cell);
    for (Rect& part : shape) part = brush_footprint(*editor_, surface_, part.origin());
    return shape;
  }

  Editor* editor_;
  Surface surface_;
  Tool tool_;
  bool erases_;
  Point start_;
  Point last_;
  std::vector<Point> corners_{start_};
  Grid grid_;
  Rect bounds_;
  /// The offsets at which the stroke is repeated.
  std::vector<Point> echoes_{Point{}};
  bool filled_ = false;
  /// Set where the stroke reshapes a layer of levels, with how hard it has pressed on each cell.
  std::optional<LevelBrush> levels_;
  Grid weights_;
};

}  // namespace

Rect brush_footprint(const Editor& editor, const Surface& surface, Point cell) {
  if (surface.pattern.size().area() > 1 && editor.tool() != Tool::Eraser) return Rect::at(cell, surface.pattern.size());
  return line_shape(cell, cell, editor.work.brush.width).front();
}

Gesture begin_stroke(Editor& editor, Surface surface, const Pointer& pointer) {
  const auto stroke = std::make_shared<Stroke>(editor, std::move(surface), pointer);
  Gesture gesture{[stroke](const Pointer& now) { (*stroke)(now); }};
  if (editor.tool() != Tool::Polygon) return gesture;
  gesture.press = [stroke](const Pointer& now) { return stroke->add_corner(now); };
  gesture.corners = [stroke] { return stroke->corner_pixels(); };
  return gesture;
}

}  // namespace sconce::editor
