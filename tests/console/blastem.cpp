#include "tests/console/blastem.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "core/modes/md/hardware.hpp"

namespace sconce::test {
namespace {

/// BlastEm shows the console's 15 levels a little differently. Any other value becomes one that no preview has.
constexpr std::array<std::uint8_t, 256> console_levels = [] {
  constexpr std::array<int, 15> own{0, 27, 49, 71, 87, 103, 119, 130, 146, 157, 174, 190, 206, 228, 255};
  std::array<std::uint8_t, 256> table{};
  table.fill(1);
  for (std::size_t step = 0; step < own.size(); ++step) table[own[step]] = md::levels[step];
  return table;
}();

constexpr std::string_view blastem_settings = R"(
bindings {
  keys {
    up gamepads.1.up
    down gamepads.1.down
    left gamepads.1.left
    right gamepads.1.right
    enter gamepads.1.start
  }
}
io {
  devices {
    1 gamepad3.1
  }
}
video {
  gl off
  vsync off
}
system {
  sync_source audio
  ram_init random
}
)";

std::vector<char*> pointers_to(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  std::ranges::transform(strings, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

}  // namespace

BlastEm::BlastEm(const Path& rom) : received_({320, md::screen_height}) {
  const Path home = rom.parent_path() / "home";
  std::filesystem::create_directories(home / ".config/blastem");
  write_file(home / ".config/blastem/blastem.cfg", blastem_settings, Sync::No);
  std::vector<std::string> arguments{BLASTEM, "-t", "-g", "-r", "U", to_text(rom), "320", "240"};
  // LD_PRELOAD cannot hold a path with a space in it.
  const Path shim = BLASTEM_SHIM;
  // BlastEm keeps time by its sound, which this driver throws away without waiting.
  std::vector<std::string> environment{"HOME=" + to_text(home),
                                       "LD_LIBRARY_PATH=" + to_text(shim.parent_path()),
                                       "LD_PRELOAD=" + to_text(shim.filename()),
                                       "SDL_VIDEODRIVER=dummy",
                                       "SDL_RENDER_DRIVER=software",
                                       "SDL_AUDIODRIVER=disk",
                                       "SDL_DISKAUDIOFILE=/dev/null",
                                       "SDL_DISKAUDIODELAY=0"};
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw std::runtime_error("no socket pair");
  link_ = ends[0];
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, ends[1], 3);
  for (const int file : {0, 1, 2}) posix_spawn_file_actions_addopen(&files, file, "/dev/null", O_RDWR, 0);
  const int error =
      posix_spawn(&process_, BLASTEM, &files, nullptr, pointers_to(arguments).data(), pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&files);
  close(ends[1]);
  if (error != 0) throw std::runtime_error("cannot start " BLASTEM);
  receive();
}

BlastEm::~BlastEm() {
  close(link_);
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

void BlastEm::receive() {
  const auto bytes = std::as_writable_bytes(received_.values());
  if (recv(link_, bytes.data(), bytes.size(), MSG_WAITALL) != std::ssize(bytes))
    throw std::runtime_error("BlastEm stopped");
}

const Image& BlastEm::frame(Pad pad) {
  const auto [up, down, left, right] = pad.keys;
  const auto keys =
      static_cast<char>(int{up} | int{down} << 1 | int{left} << 2 | int{right} << 3 | int{pad.next_room} << 4);
  send(link_, &keys, 1, MSG_NOSIGNAL);
  receive();
  picture_.reshape({width, md::screen_height});
  for (int y = 0; y < md::screen_height; ++y) {
    std::transform(received_.row(y), received_.row(y) + width, picture_.row(y), [](Rgba pixel) {
      return Rgba{console_levels[pixel.b], console_levels[pixel.g], console_levels[pixel.r], 255};
    });
  }
  return picture_;
}

}  // namespace sconce::test
