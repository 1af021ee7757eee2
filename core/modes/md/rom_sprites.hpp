#pragma once

#include "core/modes/md/cartridge.hpp"
#include "core/modes/md/room_data.hpp"
#include "core/modes/rom_room.hpp"

namespace sconce::md {

/// A room's actors and operators as a ROM holds them. Their tiles start VRAM. Frames stay there where there is room,
/// and are otherwise streamed, one at a time, as they come up.
class RomSprites {
 public:
  /// Takes at most `spare_tiles` if it can. The scene and the animations must outlive it.
  RomSprites(const Scene& scene, const rom::Animations& animations, int spare_tiles);

  int tiles() const { return streamed_tiles_ + static_cast<int>(resident_.size()); }
  /// Those that stay, which follow the streams.
  int first_resident() const { return streamed_tiles_; }
  const std::vector<Pattern>& resident() const { return resident_; }

  /// Stores them, and returns the fields of the player's `room` from `room_near` on. `cameras` are all the places
  /// that the camera can be. Throws an Error if a vertical blank is too short for what is streamed.
  std::string store(Cartridge& cartridge, Rect cameras) const;

 private:
  /// The frames that take turns in one place: the player's, or those of any actors that play the same in step.
  struct Reel {
    std::vector<const FrameArt*> frames;
    int largest = 0;
    int saving = 0;
    /// Negative unless it is streamed.
    int stream = -1;
    int first_tile = 0;
  };

  void add_to_reel(Reel& reel, const rom::Track& track) const;
  void lay_out();
  std::string frame_bytes(Cartridge& cartridge, const Pose& pose, const Reel& reel, bool high) const;
  std::string thing_bytes(Cartridge& cartridge, const rom::Track& track, const Reel& reel, bool is_player) const;
  /// In tiles, if all of them change frame on one tick.
  static int streaming_cost(const std::set<const Reel*>& reels);

  const Scene& scene_;
  const rom::Animations& animations_;
  std::shared_ptr<const Setup> setup_;
  std::vector<OperatorSprite> operators_;
  /// The first is the player's.
  std::vector<Reel> reels_{1};
  /// For each of the other actors.
  std::vector<std::size_t> reel_numbers_;
  int streamed_tiles_ = 0;
  std::vector<Pattern> resident_;
  std::map<std::vector<Pattern>, int> resident_places_;
};

}  // namespace sconce::md
