#define SDL_MAIN_HANDLED
#include <SDL.h>

#include "tests/bench/peer_scene.hpp"

namespace sconce::peers {
namespace {

using SdlSurface = std::shared_ptr<SDL_Surface>;

/// Red and blue are named the other way round, which no operation here minds, to reach SDL's fastest blitters.
SdlSurface sdl_copy(const Image& image, Uint32 format, SDL_BlendMode blend) {
  const SdlSurface surface(SDL_CreateRGBSurfaceWithFormat(0, image.size().width, image.size().height, 32, format),
                           SDL_FreeSurface);
  std::ranges::copy(image.values(), static_cast<Rgba*>(surface->pixels));
  SDL_SetSurfaceBlendMode(surface.get(), blend);
  return surface;
}

/// Draws the part of `from`, whose corner is at `at`, that is within `area`, on `to`, whose corner is at `origin`.
void sdl_blit(const SdlSurface& from, Point at, Rect area, const SdlSurface& to, Point origin = {}) {
  area = area & Rect::at(at, {from->w, from->h});
  if (area.empty()) return;
  const SDL_Rect source{area.x - at.x, area.y - at.y, area.width, area.height};
  SDL_Rect target{area.x - origin.x, area.y - origin.y, area.width, area.height};
  SDL_BlitSurface(from.get(), &source, to.get(), &target);
}

class Sdl {
 public:
  explicit Sdl(const World& world) : world_(world) {
    for (const Image& picture : world.pictures)
      lamps_.push_back(sdl_copy(picture, SDL_PIXELFORMAT_RGB888, SDL_BLENDMODE_ADD));
    // Under MUL, a source with no alpha gives source * target + target.
    if (world.method == Method::Additive)
      map_ = sdl_copy(Image(world.size), SDL_PIXELFORMAT_ARGB8888, SDL_BLENDMODE_MUL);
    if (world.method != Method::Gouraud) return;
    renderer_.reset(SDL_CreateSoftwareRenderer(frame_.get()), SDL_DestroyRenderer);
    background_texture_ = SDL_CreateTextureFromSurface(renderer_.get(), background_.get());
    sprite_texture_ = SDL_CreateTextureFromSurface(renderer_.get(), sprite_.get());
  }

  void draw(Rect area) {
    if (world_.method == Method::Flat) return draw_flat(area);
    if (world_.method == Method::Gouraud) return draw_gouraud(area);
    const SDL_Rect strip{0, 0, area.width, area.height};
    SDL_FillRect(map_.get(), &strip, 0x010101U * world_.ambient);
    for (std::size_t i = 0; i < world_.lamps.size(); ++i)
      sdl_blit(lamps_[i % lamps_.size()], world_.lamps[i].at, area, map_, area.origin());
    sdl_blit(background_, {}, area, frame_);
    for (const Point at : world_.sprites) sdl_blit(sprite_, at, area, frame_);
    sdl_blit(map_, area.origin(), area, frame_);
    if (world_.method == Method::Truecolor16) sdl_blit(frame_, {}, area, screen_);
  }

  Image picture() const {
    Image image(world_.size);
    std::copy_n(static_cast<const Rgba*>(frame_->pixels), world_.size.area(), image.row(0));
    if (world_.method != Method::Truecolor16) return image;
    image = expand({static_cast<const std::uint16_t*>(screen_->pixels), world_.size, screen_->pitch / 2});
    for (Rgba& pixel : image.values()) std::swap(pixel.r, pixel.b);
    return image;
  }

 private:
  void draw_flat(Rect area) const {
    const auto tint = [](const SdlSurface& surface, Rgba light) {
      SDL_SetSurfaceColorMod(surface.get(), light.b, light.g, light.r);
    };
    const Image lights = world_.tile_lights(area.cells(world_.tile));
    for (const Point cell : Points(lights.size())) {
      tint(background_, lights[cell]);
      sdl_blit(background_, {}, Rect::cell(cell, world_.tile).moved(area.origin()) & area, frame_);
    }
    for (const Point at : world_.sprites) {
      if ((Rect::at(at, world_.tile) & area).empty()) continue;
      tint(sprite_, world_.sprite_lights(at)[{}]);
      sdl_blit(sprite_, at, area, frame_);
    }
  }

  /// Two triangles for each cell of `lights`, the first of which is at `origin`. `art` is where the texture lies.
  void draw_mesh(SDL_Texture* texture, Rect art, const Image& lights, Point origin) const {
    std::vector<SDL_Vertex> corners;
    std::vector<int> order;
    const auto part = [](int value, int whole) { return static_cast<float>(value) / static_cast<float>(whole); };
    for (const Point corner : Points(lights.size())) {
      const Point p = origin + corner * world_.tile;
      const Point inside{std::min(p.x, art.right()), std::min(p.y, art.bottom())};
      const Rgba light = lights[corner];
      corners.push_back({{part(inside.x, 1), part(inside.y, 1)},
                         {light.b, light.g, light.r, 255},
                         {part(inside.x - art.x, art.width), part(inside.y - art.y, art.height)}});
      if (corner.x == 0 || corner.y == 0) continue;
      const int last = static_cast<int>(corners.size()) - 1;
      const int above = last - lights.size().width;
      order.insert(order.end(), {above - 1, above, last, above - 1, last, last - 1});
    }
    SDL_RenderGeometry(renderer_.get(), texture, corners.data(), static_cast<int>(corners.size()), order.data(),
                       static_cast<int>(order.size()));
  }

  void draw_gouraud(Rect area) const {
    const SDL_Rect clip{area.x, area.y, area.width, area.height};
    SDL_RenderSetClipRect(renderer_.get(), &clip);
    draw_mesh(background_texture_, Rect::of(world_.size), world_.tile_lights(area.cells(world_.tile)), area.origin());
    for (const Point at : world_.sprites) {
      const Rect bounds = Rect::at(at, world_.tile);
      if (!(bounds & area).empty()) draw_mesh(sprite_texture_, bounds, world_.sprite_lights(at), at);
    }
    SDL_RenderFlush(renderer_.get());
  }

  const World& world_;
  std::vector<SdlSurface> lamps_;
  SdlSurface background_ = sdl_copy(world_.background.colors, SDL_PIXELFORMAT_RGB888, SDL_BLENDMODE_NONE);
  SdlSurface frame_ = sdl_copy(world_.background.colors, SDL_PIXELFORMAT_RGB888, SDL_BLENDMODE_NONE);
  SdlSurface map_ = sdl_copy(world_.background.colors, SDL_PIXELFORMAT_RGB888, SDL_BLENDMODE_MOD);
  SdlSurface sprite_ = sdl_copy(world_.sprite.colors, SDL_PIXELFORMAT_ARGB8888, SDL_BLENDMODE_BLEND);
  SdlSurface screen_{
      SDL_CreateRGBSurfaceWithFormat(0, world_.size.width, world_.size.height, 16, SDL_PIXELFORMAT_RGB565),
      SDL_FreeSurface};
  std::shared_ptr<SDL_Renderer> renderer_;
  /// The renderer frees these.
  SDL_Texture* background_texture_ = nullptr;
  SDL_Texture* sprite_texture_ = nullptr;
};

}  // namespace

std::vector<Contender> sdl_contenders(const World& world) {
  const Method method = world.method;
  if (method == Method::Indexed || method == Method::Packed || method == Method::Bump || method == Method::BumpIndexed)
    return {};
  const auto sdl = std::make_shared<Sdl>(world);
  // SDL rounds down, which can cross a step of high colour. Its triangles are not bilinear, and land on other texels.
  const int tolerance = method == Method::Gouraud ? 255 : method == Method::Truecolor16 ? 9 : 3;
  return {{"SDL2", [=](Rect area) { sdl->draw(area); }, [=] { return sdl->picture(); },
           method == Method::Gouraud ? 12.0 : 1.0, tolerance}};
}

}  // namespace sconce::peers
