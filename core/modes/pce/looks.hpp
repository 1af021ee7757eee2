#pragma once

#include "core/modes/pce/banks.hpp"
#include "core/modes/pce/sprite_light.hpp"

/// The tables from which the runtime lights sprites. assets/console/pce/sconce_sprites.inc gives their layout.
namespace sconce::pce {

/// All that the lighting of one hardware sprite depends on.
struct Look {
  std::shared_ptr<const SpriteColors> colors;
  int layer = 0;
  Size size;
};

/// Numbers looks from 1. The second sprite of a pair has the number after the first's.
class Looks {
 public:
  /// Throws an Error if the runtime cannot light the frame.
  int number_of(const Stage& stage, const Pose& pose);
  const Look& operator[](int number) const { return looks_[number - 1]; }
  int count() const { return static_cast<int>(looks_.size()); }
  /// Where a look's tables are for a screen with these settings. They are stored when first asked for.
  Far tables_of(int number, const Tuning& tuning, Banks& banks);

 private:
  std::vector<Look> looks_;
  /// By look, for each of the tunings that would give other tables.
  std::vector<std::pair<Tuning, std::map<int, Far>>> tables_;
  std::map<std::pair<Id, Point>, int> numbers_;
};

/// How the runtime finds a light offset in any of those tables.
int level_of(int offset, const Tuning& tuning);

}  // namespace sconce::pce
