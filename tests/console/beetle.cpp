#include "tests/console/beetle.hpp"

#include <dlfcn.h>
#include <libretro.h>

#include "core/modes/pce/hardware.hpp"

namespace sconce::test {
namespace {

/// libretro's callbacks take no context.
struct {
  std::string folder;
  Pad pad;
  Image picture;
} session;

#define RETRO(name) reinterpret_cast<decltype(&retro_##name)>(dlsym(library_, "retro_" #name))

void ignore_log(retro_log_level /*level*/, const char* /*format*/, ...) {}

bool answer(unsigned question, void* data) {
  switch (question) {
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
      return *static_cast<retro_pixel_format*>(data) == RETRO_PIXEL_FORMAT_RGB565;
    case RETRO_ENVIRONMENT_GET_LOG_INTERFACE:
      static_cast<retro_log_callback*>(data)->log = ignore_log;
      return true;
    case RETRO_ENVIRONMENT_GET_SYSTEM_DIRECTORY:
    case RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY:
      *static_cast<const char**>(data) = session.folder.c_str();
      return true;
    default:
      return false;
  }
}

void take_picture(const void* pixels, unsigned width, unsigned /*height*/, std::size_t pitch) {
  constexpr int top_border = 11;
  session.picture.reshape({static_cast<int>(width), pce::screen_size.height});
  for (int y = 0; y < pce::screen_size.height; ++y) {
    const auto* row = static_cast<const std::uint16_t*>(pixels) + (top_border + y) * pitch / 2;
    std::transform(row, row + width, session.picture.row(y),
                   [](int rgb) { return pce::shown(Color9::of(rgb >> 13, rgb >> 8 & 7, rgb >> 2 & 7)); });
  }
}

std::int16_t is_down(unsigned port, unsigned /*device*/, unsigned /*index*/, unsigned button) {
  const auto [keys, next_room] = session.pad;
  return static_cast<std::int16_t>(port == 0 && ((button == RETRO_DEVICE_ID_JOYPAD_UP && keys.up) ||
                                                 (button == RETRO_DEVICE_ID_JOYPAD_DOWN && keys.down) ||
                                                 (button == RETRO_DEVICE_ID_JOYPAD_LEFT && keys.left) ||
                                                 (button == RETRO_DEVICE_ID_JOYPAD_RIGHT && keys.right) ||
                                                 (button == RETRO_DEVICE_ID_JOYPAD_SELECT && next_room)));
}

}  // namespace

Beetle::Beetle(const Path& rom) : library_(dlopen(BEETLE_PCE, RTLD_NOW)) {
  if (library_ == nullptr) throw std::runtime_error(dlerror());
  session.folder = to_text(rom.parent_path());
  RETRO(set_environment)(answer);
  RETRO(set_video_refresh)(take_picture);
  RETRO(set_audio_sample)([](std::int16_t, std::int16_t) {});
  RETRO(set_audio_sample_batch)([](const std::int16_t*, std::size_t frames) { return frames; });
  RETRO(set_input_poll)([] {});
  RETRO(set_input_state)(is_down);
  RETRO(init)();
  const retro_game_info game{.path = rom.c_str()};
  if (!RETRO(load_game)(&game)) throw std::runtime_error("Beetle refused " + to_text(rom));
}

Beetle::~Beetle() {
  RETRO(unload_game)();
  RETRO(deinit)();
  dlclose(library_);
}

const Image& Beetle::frame(Pad pad) {
  session.pad = pad;
  RETRO(run)();
  return session.picture;
}

int Beetle::word_at(int address) const {
  const auto* bytes =
      static_cast<const std::uint8_t*>(RETRO(get_memory_data)(RETRO_MEMORY_SYSTEM_RAM)) + address - 0x2000;
  return bytes[0] | bytes[1] << 8;
}

}  // namespace sconce::test
