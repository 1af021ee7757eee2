#include "core/modes/lightmap/lightmap.hpp"
#include "core/modes/lightmap/room_light.hpp"
#include "core/modes/unlit.hpp"

namespace sconce::lightmap {
namespace {

void render_indexed(const Scene& scene, const RoomLight& light, Rect area, Image& out) {
  const Stage& stage = *scene.stage;
  const Shades shades = shades_of(stage);
  std::vector<std::shared_ptr<const Bitmap<Byte>>> art;
  std::vector<Sprite<Byte>> sprites;
  for (const Piece& piece : pieces_over(scene, area))
    sprites.push_back(piece.sprite<Byte>(stage, *art.emplace_back(piece_indices(stage, piece, shades.palette))));
  Bitmap<Byte> indices(area.size());
  draw_indexed(sprites, light.lighting(), *shades.table, shades.palette->clear(), indices, {area.origin()});
  shades.palette->expand(indices, out);
}

void render_lit(const Scene& scene, const RoomLight& light, Rect area, Image& out) {
  if (light.technique == Technique::Indexed) return render_indexed(scene, light, area, out);
  const Stage& stage = *scene.stage;
  std::vector<std::shared_ptr<const Image>> art;
  std::vector<Sprite<Rgba>> sprites;
  for (const Piece& piece : pieces_over(scene, area)) {
    auto image = piece.image(stage);
    if (light.technique == Technique::Packed && piece.pose != nullptr)
      image = stage.memo->get(piece.slot("packed object", stage), image, [&] { return packed_object(*image); });
    sprites.push_back(piece.sprite<Rgba>(stage, *art.emplace_back(image)));
  }
  out.reshape(area.size());
  draw(light.technique, sprites, light.lighting(), out, {area.origin()});
}

/// Shows what a high-colour screen would.
void reduce_depth(Depth depth, Image& image) {
  for (Rgba& pixel : image.values()) {
    const Rgba shown = expanded(reduced(pixel, depth), depth);
    pixel = {shown.r, shown.g, shown.b, pixel.a};
  }
}

/// Contour lines of the light, to set against the light that is drawn in the background.
void draw_contours(const Scene& scene, Rect area, Image& out) {
  constexpr std::array<Rgba, 4> colors{
      {{70, 150, 255, 255}, {70, 230, 170, 255}, {255, 225, 80, 255}, {255, 110, 70, 255}}};
  const Rect wider{area.x - 1, area.y - 1, area.width + 2, area.height + 2};
  const RoomLight light(scene, wider);
  Image map;
  light.draw_alone(wider, map);
  // Lines at an eighth, three, five and seven eighths of the way from the ambient to full.
  const auto band = [&](Point p) {
    return (8 * (level_of(map[p + Point{1, 1}]) - light.ambient) / std::max(1, 255 - light.ambient) + 1) / 2;
  };
  for (const Point p : Points(area.size())) {
    const int lowest =
        std::min({band(p + Point{1, 0}), band(p + Point{0, 1}), band(p - Point{1, 0}), band(p - Point{0, 1})});
    if (band(p) > std::max(0, lowest)) out[p] = over(colors[band(p) - 1], out[p]);
  }
}

/// Additive light clips where a channel would pass 255. The others clip where lights add up to more than full.
void mark_clipping(const Scene& scene, const RoomLight& light, Rect area, Image& out) {
  Image map;
  Image art;
  light.draw_alone(area, map);
  unlit_mode().render(scene, area, art);
  for (const Point p : Points(area.size())) {
    const int brightest = level_of(art[p]);
    const bool clipped = light.technique == Technique::Additive ? brightest + scaled(brightest, map[p].r) > 255
                                                                : level_of(map[p]) == 255;
    if (clipped && art[p].a != 0 && (!light.actors_only || pose_at(scene, area.origin() + p) != nullptr))
      out[p] = {255, 0, 200, 255};
  }
}

}  // namespace

void render(const Scene& scene, Rect area, Image& out) {
  const RoomLight light(scene, area);
  if (scene.show == light_view.id) return light.draw_alone(area, out);
  render_lit(scene, light, area, out);
  if (const std::string& bits = scene.stage->settings().text(settings::depth); bits != "24")
    reduce_depth(bits == "16" ? Depth::Bits16 : Depth::Bits15, out);
  if (scene.show == alignment_view.id) draw_contours(scene, area, out);
  if (scene.show == clipping_view.id) mark_clipping(scene, light, area, out);
}

}  // namespace sconce::lightmap
