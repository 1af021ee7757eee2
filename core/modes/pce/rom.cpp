// The data of assets/console/pce/player.s, whose structs give its layout.

#include <fmt/format.h>

#include "core/base/noise.hpp"
#include "core/modes/pce/exports.hpp"
#include "core/modes/pce/light_tables.hpp"
#include "core/modes/pce/sprite_table.hpp"
#include "core/modes/rom_room.hpp"

namespace sconce::pce {
namespace {

constexpr int clock_size = 4;
constexpr int most_clocks = 64;
/// A table of far pointers stays within a bank.
constexpr int most_table_entries = bank_size / 4;

/// An actor's animation, ready for the sprite table.
struct PackedTrack {
  int clock = 0;
  std::vector<std::string> frames;
  /// The most that any frame takes.
  int palettes = 0;
  int entries = 0;
  /// On the screen.
  Point centre;
};

/// The actors of some screens that VRAM holds all at once.
class Cast {
 public:
  Cast(const Scene& room, const rom::Animations& animations, Rect screens, Looks& looks) {
    for (const rom::Track& track : animations.player) player.push_back(pack(*room.stage, track, std::nullopt, looks));
    for (const Point place : Points(screens)) {
      const Rect screen = Rect::cell(place, screen_size);
      std::vector<PackedTrack>& tracks = others[place];
      for (const rom::Track& track : animations.others) {
        if (!(track.steps.front().bounds & screen).empty()) tracks.push_back(pack(*room.stage, track, screen, looks));
      }
    }
  }

  std::vector<PackedTrack> player;
  std::map<Point, std::vector<PackedTrack>> others;
  SpriteMemory memory;
  std::set<int> look_numbers;

 private:
  /// The player has no one `screen`.
  PackedTrack pack(const Stage& stage, const rom::Track& track, std::optional<Rect> screen, Looks& looks) {
    const Point centre = track.steps.front().bounds.centre();
    PackedTrack packed{.clock = track.clock, .centre = centre - screen.value_or(Rect{}).origin()};
    for (const Pose& pose : track.steps) {
      if (!pose.drawn()) {
        packed.frames.emplace_back(4, 0);
        continue;
      }
      const int look = looks.number_of(stage, pose);
      const auto frame = masked_frame(stage, *pose.sheet, *pose.frames, pose.frame);
      const std::vector<Piece> pieces = screen ? still_pieces(pose, *screen) : moving_pieces(pose);
      const int layers = frame->colors->layers();
      const int entries = layers * static_cast<int>(pieces.size());
      const int flips = int{pose.flip_x} << 3 | int{pose.flip_y} << 7;
      LittleBytes bytes;
      bytes.byte(look).byte(layers == 2 ? look + 1 : 0).byte(flips).byte(entries);
      for (int layer = 0; layer < layers; ++layer) {
        look_numbers.insert(look + layer);
        for (const auto& [corner, art] : pieces) {
          constexpr int in_front = 0x80;
          bytes.word(corner.y - centre.y + 64)
              .word(corner.x - centre.x + 32)
              .word(memory.place(frame, layer, art) >> 5);
          bytes.byte(in_front | layer).byte(flips | (art.width - 1) | (art.height - 1) << 4);
        }
      }
      packed.frames.push_back(bytes.text());
      packed.palettes = std::max(packed.palettes, layers);
      packed.entries = std::max(packed.entries, entries);
    }
    return packed;
  }
};

class RoomPacker {
 public:
  RoomPacker(const Scene& room, LightTables& tables) : room_(room), tables_(tables), animations_(room) {}

  Far pack() {
    const Stage& stage = *room_.stage;
    const Rect screens = screens_of(stage);
    const rom::WalkMap walk = rom::walk_map_of(room_, 0xFFFF);
    // Where VRAM holds the whole room, the picture stays on from one screen to the next.
    if (add_screens(screens) > vram_words) {
      for (const Point place : Points(screens)) {
        rom::require_fit(place_of(place), add_screens(Rect::at(place, {1, 1})), vram_words, "words of VRAM",
                         "use fewer different tiles or animation frames");
      }
    }
    rom::require_fit(rom::room_place(room_), std::ssize(animations_.clocks), most_clocks,
                     "different timings of animation and flicker", "give more of them the same speed and length");
    rom::require_fit(rom::room_place(room_), std::ssize(walk.solid_rows), most_table_entries, "rows of tiles",
                     "split the room");

    LittleBytes bytes;
    const auto add_axis = [&](const rom::WalkAxis& axis, int screen, int count) {
      bytes.append(axis.bytes<LittleBytes>()).word(screen).byte(count);
    };
    add_axis(walk.axes[0], screen_size.width, screens.width);
    add_axis(walk.axes[1], screen_size.height, screens.height);
    LittleBytes clocks;
    for (const rom::Clock& clock : animations_.clocks) clocks.word(clock.period).byte(clock.length).byte(clock.walks);
    bytes.byte(room_.poses.empty() ? 0 : 0xFF).byte(tables_.screen_number(room_, {}));
    bytes.append(add_all(walk.solid_rows).bytes()).append(tables_.banks.add_table(screens_).bytes());
    bytes.append(tables_.banks.add(clocks.text()).bytes()).byte(static_cast<int>(animations_.clocks.size()));
    return tables_.banks.add(bytes.text());
  }

 private:
  std::string place_of(Point screen) const {
    return fmt::format("{}, screen {},{}", rom::room_place(room_), screen.x, screen.y);
  }

  Far add_all(const std::vector<std::string>& things) {
    std::vector<Far> places;
    places.reserve(things.size());
    for (const std::string& thing : things) places.push_back(tables_.banks.add(thing));
    return tables_.banks.add_table(places);
  }

  /// Returns the words of VRAM that the screens need together, and stores them only if that fits.
  int add_screens(Rect screens) {
    const SharedCharacters characters(*room_.stage, screens);
    const Cast cast(room_, animations_, screens, tables_.looks);
    const int words = table_words + characters.words() + cast.memory.words();
    if (words > vram_words) return words;
    const int character_set = tables_.add_screens(room_, characters, cast.look_numbers);
    const Far copies =
        tables_.banks.add(tables_.banks.add_copies(cast.memory.bytes(), cast.memory.first_address()) + '\0');
    for (const Point place : Points(screens)) {
      const int flicker = animations_.number_of({tuning_of(*room_.stage, place).flicker_hold, noise_period});
      LittleBytes bytes;
      bytes.append(copies.bytes()).byte(character_set).byte(flicker * clock_size);
      add_actors(bytes, cast, place);
      screens_.push_back(tables_.banks.add(bytes.text()));
    }
    return words;
  }

  void add_actors(LittleBytes& bytes, const Cast& cast, Point place) {
    const std::vector<PackedTrack>& others = cast.others.at(place);
    int slot = std::ranges::max(cast.player, {}, &PackedTrack::palettes).palettes;
    int palettes = slot;
    int entries = std::ranges::max(cast.player, {}, &PackedTrack::entries).entries;
    for (const PackedTrack& track : others) {
      palettes += track.palettes;
      entries += track.entries;
    }
    rom::require_fit(place_of(place), palettes, tuning_of(*room_.stage, place).sprite_palettes,
                     "sprite palettes while the player is there", "remove some actors, or a second gradient");
    rom::require_fit(place_of(place), entries, sprite_table_entries, "hardware sprites while the player is there",
                     "use fewer or smaller actors");

    const auto add_track = [&](const PackedTrack& track) {
      bytes.byte(track.clock * clock_size).append(add_all(track.frames).bytes());
    };
    std::ranges::for_each(cast.player, add_track);
    bytes.byte(static_cast<int>(others.size()));
    for (const PackedTrack& track : others) {
      bytes.word(track.centre.x).word(track.centre.y).byte(slot);
      add_track(track);
      slot += track.palettes;
    }
  }

  const Scene& room_;
  LightTables& tables_;
  rom::Animations animations_;
  std::vector<Far> screens_;
};

}  // namespace

std::vector<OutputFile> export_rom(const ExportJob& job) {
  const rom::Rooms rooms = rom::rooms_of(job);
  LightTables tables(rooms.scenes);
  tables.leaves_hud = false;
  std::vector<Far> places;
  places.reserve(rooms.scenes.size());
  for (const Scene& room : rooms.scenes) {
    report_reaching(room, rooms.scenes);
    places.push_back(RoomPacker(room, tables).pack());
  }

  LittleBytes header;
  header.byte(static_cast<int>(places.size())).byte(rooms.first).append(tables.banks.add_table(places).bytes());
  std::string image = header.text();
  image += embedded::player.substr(image.size());
  image += tables.banks.bytes();
  // Emulators and flash cards take an image of 384 KiB for a card that is wired differently.
  image.resize(std::bit_ceil(image.size()), '\xFF');
  return {{.bytes = std::move(image)}};
}

}  // namespace sconce::pce
