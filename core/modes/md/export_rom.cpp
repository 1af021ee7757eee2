// assets/console/md/layout.inc gives the layout of what is written here.

#include "core/modes/md/md.hpp"
#include "core/modes/md/rom_sprites.hpp"
#include "core/modes/md/room_data.hpp"

namespace sconce::md {
namespace {

/// Where the player keeps each map in VRAM, by `Plane`.
constexpr std::array map_addresses{0xC000, 0xE000, 0xD000};
constexpr int tile_size = 32;
constexpr int most_clocks = 128;
/// A sprite's tiles must follow one another, so they stay below the first map.
constexpr int most_sprite_tiles = map_addresses[PlaneB] / tile_size;

/// The tiles of VRAM that no table takes.
std::vector<int> free_tile_numbers(bool has_window) {
  constexpr int map_size = 64 * 32 * 2;
  constexpr int sprite_table = 0xF000;
  constexpr int scroll_table = 0xF400;
  std::vector<int> numbers;
  for (int address = 0; address < 0x10000; address += tile_size) {
    const auto within = [address](int start, int size) { return address >= start && address < start + size; };
    if (!within(map_addresses[PlaneA], map_size) && !within(map_addresses[PlaneB], map_size) &&
        !(has_window && within(map_addresses[Window], map_size)) && !within(sprite_table, 80 * 8) &&
        !within(scroll_table, 4))
      numbers.push_back(address / tile_size);
  }
  return numbers;
}

class RoomWriter {
 public:
  RoomWriter(const Scene& scene, Cartridge& cartridge)
      : scene_(scene),
        cartridge_(cartridge),
        setup_(setup_of(scene)),
        animations_(scene),
        cameras_(camera_range(*scene.stage)) {}

  std::string bytes() {
    const std::string place = rom::room_place(scene_);
    rom::require_fit(place, setup_->planes.cells.area() * 2 / 1024, most_rom_bytes / 1024, "KiB for each plane's map",
                     "split it");
    rom::require_fit(place, std::ssize(animations_.clocks), most_clocks, "different timings of animation",
                     "give more of them the same speed and length");
    const rom::WalkMap walk = walk_map();
    const Rect chunks = chunks_under(walk);
    add_axis(walk.axes[0], setup_->screen.width, cameras_.last().x, chunks.x);
    add_axis(walk.axes[1], setup_->screen.height, cameras_.last().y, chunks.y);

    for (const Plane plane : planes_in_use(*setup_))
      maps_[plane] = bank_.map_of(setup_->planes, plane, cells_of(*setup_, plane));
    const std::vector<int> free = free_tile_numbers(!maps_[Window].size().empty());
    const int plane_tiles = static_cast<int>(bank_.tiles().size());
    const RomSprites sprites(scene_, animations_,
                             std::min(most_sprite_tiles, static_cast<int>(free.size()) - plane_tiles));
    rom::require_fit(place, plane_tiles + sprites.tiles(), std::ssize(free), "tiles of VRAM",
                     "use fewer different tiles, or smaller sprites");
    rom::require_fit(place, sprites.tiles(), most_sprite_tiles, "tiles for its sprites",
                     "use fewer or smaller sprites");
    add_copy(tile_bytes(sprites.resident()), sprites.first_resident() * tile_size);
    place_plane_tiles(std::span(free).subspan(sprites.tiles(), plane_tiles));

    add_plane(PlaneA);
    add_plane(PlaneB);
    add_window_and_colors();
    room_.long_word(cartridge_.add(copies_.word(0).text())).word(scene_.poses.empty() ? scroll_speed : 1);
    room_.long_word(cartridge_.add_all(walk.solid_rows)).long_word(cartridge_.add_all(priority_rows(chunks)));
    BigBytes clocks;
    for (const rom::Clock& clock : animations_.clocks) clocks.word(clock.period).word(clock.length).word(clock.walks);
    room_.long_word(cartridge_.add(clocks.text())).word(static_cast<int>(animations_.clocks.size()));
    return room_.append(sprites.store(cartridge_, cameras_)).text();
  }

 private:
  /// With no actor, the keys move a player as large as the screen, which nothing stops.
  rom::WalkMap walk_map() const {
    if (!scene_.poses.empty()) return rom::walk_map_of(scene_, 0x8000);
    const auto axis = [](int last_camera, int screen) {
      return rom::WalkAxis{.highest = last_camera, .centre = screen / 2, .cell = longest_room};
    };
    return {{axis(cameras_.last().x, setup_->screen.width), axis(cameras_.last().y, setup_->screen.height)}};
  }

  /// The part of the sprite priority map that the player's centre can reach.
  static Rect chunks_under(const rom::WalkMap& walk) {
    const auto centres = [](const rom::WalkAxis& axis) {
      const auto [first, last] = std::minmax({axis.start, axis.lowest, axis.highest});
      return std::pair{first - axis.lowest + axis.centre, last - axis.lowest + axis.centre};
    };
    const auto [left, right] = centres(walk.axes[0]);
    const auto [top, bottom] = centres(walk.axes[1]);
    return Rect::spanning({left, top}, {right, bottom}).cells(settings::map_chunk);
  }

  std::vector<std::string> priority_rows(Rect chunks) const {
    std::vector rows(chunks.height, std::string(chunks.width, 0));
    if (scene_.poses.empty() || !setup_->actors.front().follows_map) return rows;
    for (const Point p : Points(chunks.size()))
      rows[p.y][p.x] = static_cast<char>(setup_->planes.sprite_map(chunks.origin() + p));
    return rows;
  }

  void add_axis(const rom::WalkAxis& axis, int screen, int last_camera, int first_chunk) {
    room_.append(axis.bytes<BigBytes>()).word(screen).word(last_camera).word(first_chunk);
  }

  void add_copy(const std::string& bytes, int address) {
    if (!bytes.empty()) copies_.word(static_cast<int>(bytes.size()) / 2).word(address).long_word(cartridge_.add(bytes));
  }

  /// Moves the bank's tiles to these numbers, which have gaps where the tables are.
  void place_plane_tiles(std::span<const int> numbers) {
    for (std::size_t first = 0, end = 1; first < numbers.size(); ++end) {
      if (end < numbers.size() && numbers[end] == numbers[end - 1] + 1) continue;
      add_copy(tile_bytes(std::span(bank_.tiles()).subspan(first, end - first)), numbers[first] * tile_size);
      first = end;
    }
    constexpr int tile_bits = 0x7FF;
    for (Bitmap<std::uint16_t>& map : maps_) {
      for (std::uint16_t& word : map.values()) word = (word & ~tile_bits) | numbers[word & tile_bits];
    }
  }

  void add_plane(Plane plane) {
    const Size size = maps_[plane].size();
    std::vector<std::string> rows(size.height);
    for (int y = 0; y < size.height; ++y)
      rows[y] = word_bytes({maps_[plane].row(y), static_cast<std::size_t>(size.width)});
    const auto [parallax, scroll] = setup_->planes.motions[plane];
    room_.long_word(cartridge_.add_all(rows)).word(map_addresses[plane]).word(size.width).word(size.height);
    room_.word(parallax.x).word(parallax.y).word(scroll.x).word(scroll.y);
  }

  void add_window_and_colors() {
    const bool wide = setup_->screen.width == 320;
    if (!maps_[Window].size().empty())
      add_copy(word_bytes(maps_[Window].cropped({0, 0, wide ? 64 : 32, 32}).values()), map_addresses[Window]);
    const auto edge = [](int extent, int length) { return extent >= 0 ? extent : 0x80 | std::max(0, length + extent); };
    const Point window = setup_->planes.window;
    room_.word(0x8700 | setup_->backdrop).word(0x8C00 | (wide ? 0x81 : 0) | (setup_->shadow_on ? 8 : 0));
    room_.word(0x9100 | edge(window.x, setup_->screen.width / 16)).word(0x9200 | edge(window.y, screen_height / 8));
    room_.long_word(cartridge_.add(cram_bytes(*setup_->colors)));
  }

  const Scene& scene_;
  Cartridge& cartridge_;
  std::shared_ptr<const Setup> setup_;
  rom::Animations animations_;
  Rect cameras_;
  TileBank bank_;
  std::array<Bitmap<std::uint16_t>, 3> maps_;
  BigBytes copies_;
  BigBytes room_;
};

}  // namespace

std::vector<OutputFile> export_rom(const ExportJob& job) {
  const rom::Rooms rooms = rom::rooms_of(job);
  // The player doubles a room's number twice, in a signed word.
  rom::require_fit("the project", std::ssize(rooms.scenes), 8192, "rooms", "split it");
  Cartridge cartridge;
  std::vector<std::string> records;
  for (const Scene& scene : rooms.scenes) {
    report_reaching(scene, rooms.scenes);
    require_scrollable(scene);
    records.push_back(RoomWriter(scene, cartridge).bytes());
  }
  const std::string directory =
      BigBytes().word(static_cast<int>(records.size())).word(rooms.first).long_word(cartridge.add_all(records)).text();
  return {{.bytes = cartridge.finish(job.name, directory)}};
}

}  // namespace sconce::md
