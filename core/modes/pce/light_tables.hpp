#pragma once

#include <span>

#include "core/modes/pce/background.hpp"
#include "core/modes/pce/looks.hpp"

namespace sconce::pce {

/// The characters of some screens that VRAM holds all at once.
struct SharedCharacters {
  CharacterSet set;
  std::map<Point, Bitmap<int>> maps;

  /// `screens` are columns and rows.
  SharedCharacters(const Stage& stage, Rect screens);
  int words() const { return static_cast<int>(set.patterns.size()) * character_words; }
};

/// The data that the runtime reads. assets/console/pce/sconce_runtime.inc gives its layout.
/// Screens are numbered room by room, in reading order.
class LightTables {
 public:
  /// Throws an Error if the rooms have too many screens.
  explicit LightTables(std::span<const Scene> rooms);

  int screen_number(const Scene& room, Point place) const;
  /// Stores the screens of `characters`, each able to light the looks with these numbers. Returns the number of their
  /// character set.
  int add_screens(const Scene& room, const SharedCharacters& characters, const std::set<int>& look_numbers);

  /// The runtime then never writes the palettes that a screen reserves. Otherwise they hold the tiles' colours, unlit.
  bool leaves_hud = true;
  Banks banks;
  Looks looks;

 private:
  std::map<Id, int> first_screens_;
};

}  // namespace sconce::pce
