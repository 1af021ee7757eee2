#include "core/modes/bump/bump.hpp"
#include "core/modes/bump/room_surface.hpp"

namespace sconce::bump {
namespace {

/// An object for each surface. Where a patch has tiles of other materials, those are drawn again over it, given a
/// `clear` value for the rest. `art_of(surface)` gives its pixels, and `kept` holds whatever the objects point to.
template <class Pixel, class ArtOf>
std::vector<std::pair<Object<Pixel>, const Finish*>> objects_of(const Stage& stage, const RoomSurface& room,
                                                                const Pixel* clear, const ArtOf& art_of,
                                                                std::vector<std::shared_ptr<const void>>& kept) {
  std::vector<std::pair<Object<Pixel>, const Finish*>> objects;
  for (const Surface& surface : room.surfaces) {
    const std::shared_ptr<const Bitmap<Pixel>> whole = art_of(surface);
    for (int number = 0; number < std::ssize(surface.finishes); ++number) {
      const Finish& finish = *surface.finishes[number];
      if (number > 0 && (clear == nullptr || finish.material == surface.finishes[0]->material)) continue;
      auto art = whole;
      if (number > 0) {
        Memo::Slot slot = surface.piece.slot("pixels of a material", stage);
        std::get<std::string>(slot) += '/' + surface.relief->sheets[number];
        art = stage.memo->get(slot, std::pair(whole, surface.relief), [&] {
          Bitmap<Pixel> own = *whole;
          for (const Point p : Points(own.size())) {
            if (surface.relief->sheet_numbers[p] != number || surface.relief->colors[p].a != 255) own[p] = *clear;
          }
          return own;
        });
      }
      Sprite<Pixel> sprite = surface.piece.sprite<Pixel>(stage, *art);
      if (sprite.backdrop) sprite.tile = room.cell;
      sprite.backdrop = sprite.backdrop && number == 0;
      objects.push_back({{sprite, *surface.normals, finish.tables.get()}, &finish});
      kept.push_back(art);
    }
  }
  return objects;
}

void render_packed(const Stage& stage, const RoomSurface& room, Rect area, Image& out) {
  constexpr Rgba clear;
  const auto colors = [](const Surface& surface) {
    return std::shared_ptr<const Image>(surface.relief, &surface.relief->colors);
  };
  std::vector<std::shared_ptr<const void>> kept;
  std::vector<Object<Rgba>> objects;
  for (const auto& [object, finish] : objects_of<Rgba>(stage, room, &clear, colors, kept)) objects.push_back(object);
  draw(objects, room.sources, out, {area.origin()});
}

void render_indexed(const Stage& stage, const RoomSurface& room, const std::shared_ptr<const ArtPalette>& palette,
                    Rect area, Image& out) {
  const auto indices_of = [&](const Surface& surface) { return piece_indices(stage, surface.piece, palette); };
  std::vector<std::shared_ptr<const void>> kept;
  std::vector<Object<Byte>> objects;
  const auto clear_index = static_cast<Byte>(palette->clear());
  const Byte* clear = palette->clear() == no_clear_index ? nullptr : &clear_index;
  for (const auto& [object, finish] : objects_of<Byte>(stage, room, clear, indices_of, kept)) {
    const auto tints = palette_tints(stage, *finish, palette);
    objects.emplace_back(object).tints = tints.get();
    kept.push_back(tints);
  }
  Bitmap<Byte> indices(area.size());
  draw_indexed(objects, room.sources, palette->clear(), indices, {area.origin()});
  palette->expand(indices, out);
}

/// Draws `color_of(surface, pixel, light)` for every surface, a pixel at a time, with the art's alpha.
template <class ColorOf>
void render_each(const RoomSurface& room, Rect area, Image& out, ColorOf color_of) {
  out.fill({});
  constexpr int strip_rows = 32;
  // A pixel here is about as much work as fifty in the kernels.
  for_each_strip(area.height, strip_rows, threads_for(area.size().area() * 50), [&](Strip strip) {
    for (const Surface& surface : room.surfaces) {
      room.for_each_light(surface, {area.x, area.y + strip.top, area.width, strip.bottom - strip.top},
                          [&](Point p, Response light) {
                            Rgba color = color_of(surface, p, light);
                            color.a = surface.relief->colors[p - surface.piece.bounds.origin()].a;
                            out[p - area.origin()] = over(color, out[p - area.origin()]);
                          });
    }
  });
}

Rgba exact_color(const Surface& surface, Point pixel, Response light) {
  const Highlight highlight = surface.finish_at(pixel).tables->highlight;
  const float gain = (light.diffuse + light.specular * static_cast<float>(highlight.own_color)) / most_diffuse;
  const float white = light.specular * static_cast<float>(highlight.white);
  return by_channel(surface.relief->colors[pixel - surface.piece.bounds.origin()], {},
                    [&](int value, int) { return capped(rounded(static_cast<float>(value) * gain + white)); });
}

void render_view(std::string_view view, const RoomSurface& room, Rect area, Image& out) {
  render_each(room, area, out, [&](const Surface& surface, Point pixel, Response light) {
    const Point local = pixel - surface.piece.bounds.origin();
    if (view == height_view.id) return grey(surface.relief->heights[local]);
    if (view == diffuse_view.id) return grey(rounded(light.diffuse * 255 / most_diffuse));
    if (view == specular_view.id) return grey(rounded(light.specular * 255 / most_specular));
    const Finish& finish = surface.finish_at(pixel);
    return normal_color(room.exact ? surface.relief->slopes[local].normal()
                                   : unpack((*surface.normals)[local], finish.tables->encoding),
                        finish.green_up);
  });
}

}  // namespace

Rgba normal_color(Normal normal, bool green_up) {
  const auto channel = [](float axis) { return static_cast<Byte>(rounded(127.5F + 127.5F * axis + 0.001F)); };
  return {channel(normal.x), channel(green_up ? -normal.y : normal.y), channel(normal.z), 255};
}

void render(const Scene& scene, Rect area, Image& out) {
  const Stage& stage = *scene.stage;
  const RoomSurface room(scene, area);
  out.reshape(area.size());
  if (!scene.show.empty()) return render_view(scene.show, room, area, out);
  const auto palette = stage.settings().is_on(settings::keep_palette) ? art_palette(stage, false) : nullptr;
  if (!room.exact)
    return palette ? render_indexed(stage, room, palette, area, out) : render_packed(stage, room, area, out);
  render_each(room, area, out, exact_color);
  if (palette) palette->expand(palette->indices_of(out), out);
}

}  // namespace sconce::bump
