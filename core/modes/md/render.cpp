#include "core/modes/md/render.hpp"

#include <cstring>

namespace sconce::md {
namespace {

/// Draws `part` of the room, as `plane` shows it, into `out`, whose top-left dot is the room's `corner`.
void fetch_plane(const Screen& screen, Plane plane, Rect part, Point corner, Bitmap<Dot>& out) {
  const Rect area = part.moved(Point{} - screen.origins[plane]);
  const Rect cells = area.cells(cell_size);
  const Point shift = screen.origins[plane] - corner;
  const int pitch = out.size().width;
  std::vector<PlaneCell> row(cells.width);
  for (int y = cells.y; y < cells.bottom(); ++y) {
    screen.setup->planes.read_row(plane, {cells.x, y}, row);
    for (int x = 0; x < cells.width; ++x) {
      const Rect whole = Rect::cell({cells.x + x, y}, cell_size);
      const Rect box = whole & area;
      const Dot attributes = row[x].attributes();
      const std::uint8_t* from = &row[x].art->pattern[(box.y - whole.y) * whole.width + box.x - whole.x];
      Dot* to = &out[box.origin() + shift];
      for (int line = 0; line < box.height; ++line, from += whole.width, to += pitch) {
        if (box.width == whole.width) {
          std::uint64_t dots = 0;
          std::memcpy(&dots, from, sizeof dots);
          dots |= attributes * 0x0101'0101'0101'0101U;
          std::memcpy(to, &dots, sizeof dots);
        } else {
          for (int i = 0; i < box.width; ++i) to[i] = from[i] | attributes;
        }
      }
    }
  }
}

void fetch_window(const Screen& screen, Rect area, Bitmap<Dot>& out) {
  const Point window = screen.setup->planes.window;
  const Rect view = screen.view;
  const Size extent{std::abs(window.x) * 16, std::abs(window.y) * 8};
  for (const Rect band :
       {Rect{window.x < 0 ? view.right() - extent.width : view.x, view.y, extent.width, view.height},
        Rect{view.x, window.y < 0 ? view.bottom() - extent.height : view.y, view.width, extent.height}}) {
    if (const Rect part = band & view & area; !part.empty()) fetch_plane(screen, Window, part, area.origin(), out);
  }
}

/// Earlier sprites are in front, so a dot goes only where there is none yet.
void put_behind(const Dot* __restrict from, Dot* __restrict to, int count, Dot priority) {
  for (int i = 0; i < count; ++i)
    to[i] |= static_cast<Dot>(-int{to[i] == 0} & -int{from[i] != 0} & (from[i] | priority));
}

void fetch_sprites(const Screen& screen, Rect area, Bitmap<Dot>& out) {
  out.fill(0);
  for (const Sprite& sprite : screen.sprites) {
    const Rect part = sprite.bounds & area;
    for (int y = part.y; y < part.bottom(); ++y) {
      const auto put = [&](int left, int right) {
        if (left < right)
          put_behind(sprite.row(y) + (left - sprite.bounds.x), &out[Point{left, y} - area.origin()], right - left,
                     sprite.high ? high_bit : 0);
      };
      const Rect gap = sprite.widths.empty() ? Rect{} : screen.dropped(sprite, y) & part;
      put(part.x, gap.empty() ? part.right() : gap.x);
      if (!gap.empty()) put(gap.right(), part.right());
    }
  }
}

/// Each code is an index in CRAM, with the intensity in its top two bits.
void mix_all(const Dot* __restrict a, const Dot* __restrict b, const Dot* __restrict sprite, std::size_t count,
             const Setup& setup, std::uint8_t* __restrict codes) {
  const bool shadow_on = setup.shadow_on;
  const std::uint8_t backdrop = setup.backdrop;
  for (std::size_t i = 0; i < count; ++i) {
    const Mixed mixed = mix(a[i], b[i], sprite[i], shadow_on, backdrop);
    codes[i] = static_cast<std::uint8_t>(mixed.index | mixed.intensity << 6);
  }
}

/// A sheet alone has no planes behind it, so its operators are shown as a veil.
Rgba alone(Rgba color, Mixed mixed, Dot sprite) {
  if (mixed.sprite_shows != 0) return color;
  if (mixed.sprite_operates == 0) return {};
  return (sprite & 1) != 0 ? Rgba{0, 0, 0, 127} : Rgba{255, 255, 255, 127};
}

Rgba overlaid(Rgba color, std::string_view show, const Layers& layers, Mixed mixed, Point p) {
  constexpr std::array<Rgba, 3> tints{{{40, 60, 220, 130}, {40, 200, 90, 90}, {255, 220, 40, 150}}};
  if (show == intensity_view.id) return over(tints[mixed.intensity], color);
  const Dot dot = (show == priority_a_view.id ? layers.a : layers.b)[p];
  return over(dot >= high_bit ? Rgba{255, 176, 32, 120} : Rgba{20, 30, 90, 110}, color);
}

}  // namespace

void Layers::fetch(const Screen& screen, Rect area) {
  for (Bitmap<Dot>* layer : {&a, &b, &sprite}) layer->reshape(area.size());
  fetch_plane(screen, PlaneA, area, area.origin(), a);
  fetch_plane(screen, PlaneB, area, area.origin(), b);
  fetch_window(screen, area, a);
  fetch_sprites(screen, area, sprite);
}

void render(const Scene& scene, Rect area, Image& out) {
  out.reshape(area.size());
  const Screen screen = build_screen(scene);
  const Setup& setup = *screen.setup;
  std::array<Rgba, 3 * cram_size> colors;
  for (const int intensity : {Shadow, Normal, Highlight}) {
    std::ranges::transform(
        setup.colors->cram, colors.begin() + intensity * cram_size,
        [ramp = ramp_of(scene.show == fitted_view ? Normal : intensity)](Color9 color) { return color.shown(ramp); });
  }
  // Strips stay in the processor's cache from fetching to colouring.
  constexpr int strip_height = 32;
  Layers layers;
  std::vector<std::uint8_t> codes;
  for (int top = area.y; top < area.bottom() && area.width > 0; top += strip_height) {
    const Rect strip = Rect{area.x, top, area.width, strip_height} & area;
    layers.fetch(screen, strip);
    codes.resize(strip.size().area());
    mix_all(layers.a.row(0), layers.b.row(0), layers.sprite.row(0), codes.size(), setup, codes.data());
    std::ranges::transform(codes, out.row(top - area.y), [&](std::uint8_t code) { return colors[code]; });
    if ((scene.show.empty() || scene.show == fitted_view) && !scene.shows_lone_sheet()) continue;
    for (const Point p : Points(strip.size())) {
      Rgba& color = out[p + Point{0, top - area.y}];
      const Mixed mixed = layers.mixed(setup, p);
      color = scene.shows_lone_sheet() ? alone(color, mixed, layers.sprite[p])
                                       : overlaid(color, scene.show, layers, mixed, p);
    }
  }
}

}  // namespace sconce::md
