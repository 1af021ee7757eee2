#include "core/modes/lantern/stages.hpp"

#include <algorithm>
#include <array>

#include "core/base/text.hpp"

namespace sconce::lantern {
namespace {

constexpr auto known_stages = std::to_array<GameStage>({
    {"PL_10B", "Emerald Coast"},
    {"PL_20B", "Windy Valley Act 1"},
    {"PL_21B", "Windy Valley Act 2"},
    {"PL_22B", "Windy Valley Act 3"},
    {"PL_30B", "Twinkle Park Act 1"},
    {"PL_31B", "Twinkle Park Act 2"},
    {"PL_32B", "Twinkle Park Act 3"},
    {"PL_40B", "Speed Highway Act 1"},
    {"PL_41B", "Speed Highway Act 2"},
    {"PL_42B", "Speed Highway Act 3"},
    {"PL_50B", "Red Mountain Act 1"},
    {"PL_51B", "Red Mountain Act 2"},
    {"PL_52B", "Red Mountain Act 3 (Knuckles)"},
    {"PL_60B", "Sky Deck, and character select"},
    {"PL_61B", "Sky Deck in the clouds"},
    {"PL_70B", "Lost World Act 1"},
    {"PL_71B", "Lost World Acts 2 and 3"},
    {"PL_80B", "Ice Cap Act 1"},
    {"PL_81B", "Ice Cap Act 2"},
    {"PL_82B", "Ice Cap Act 3"},
    {"PL_83B", "Ice Cap Act 4 (Big)"},
    {"PL_90B", "Casinopolis Act 1"},
    {"PL_91B", "Casinopolis Act 2 (Sewers)"},
    {"PL_92B", "Casinopolis Act 3 (Sonic pinball)"},
    {"PL_93B", "Casinopolis Act 4 (NiGHTS pinball)"},
    {"PL_A0B", "Final Egg Act 1"},
    {"PL_A1B", "Final Egg Act 2"},
    {"PL_A2B", "Final Egg Act 3 (Sonic/Gamma)"},
    {"PL_C0B", "Hot Shelter Act 1"},
    {"PL_C1B", "Hot Shelter Act 2"},
    {"PL_C2B", "Hot Shelter Act 3 (Gamma)"},
    {"PL_F0B", "Chaos 0"},
    {"PL_G0B", "Chaos 2"},
    {"PL_H0B", "Chaos 4"},
    {"PL_I0B", "Chaos 6"},
    {"PL_J0B", "Perfect Chaos, first phase"},
    {"PL_J1B", "Perfect Chaos, second phase"},
    {"PL_K0B", "Egg Hornet"},
    {"PL_M0B", "Egg Viper"},
    {"PL_N0B", "Zero"},
    {"PL_O0B", "E-101 Beta"},
    {"PL_P0B", "E-101R"},
    {"PL_Q1B", "Station Square, evening"},
    {"PL_Q3B", "Station Square, night, and Egg Walker"},
    {"PL_Q4B", "Station Square, day"},
    {"PL_T0B", "Egg Carrier Outside"},
    {"PL_T2B", "Egg Carrier Private Room"},
    {"PL_T3B", "Egg Carrier Captain's Room"},
    {"PL_T5B", "Egg Carrier Pool"},
    {"PL_W0B", "Egg Carrier Ammunition Room"},
    {"PL_W1B", "Egg Carrier Bridge"},
    {"PL_W2B", "Egg Carrier Hedgehog Hammer Room"},
    {"PL_W3B", "Egg Carrier Prison"},
    {"PL_W4B", "Egg Carrier Reservoir Room"},
    {"PL_W5B", "Egg Carrier Chao Garden transporter"},
    {"PL_X0B", "Mystic Ruins, day"},
    {"PL_X1B", "Mystic Ruins, evening"},
    {"PL_X2B", "Mystic Ruins, night"},
    {"PL_X3B", "Mystic Ruins Eggman's Base"},
    {"PL_Y0B", "Past Act 1 (Echidna City)"},
    {"PL_Y1B", "Past Act 2 (Emerald Altar)"},
    {"PL_Y2B", "Past Act 3 (Emerald Altar on fire)"},
    {"PL_Z0B", "Twinkle Circuit"},
    {"PL1A0B", "Sky Chase Act 1"},
    {"PL1B0B", "Sky Chase Act 2"},
    {"PL1C0B", "Sand Hill"},
    {"PL1D0B", "Station Square Chao Garden"},
    {"PL1E0B", "Egg Carrier Chao Garden"},
    {"PL1F0B", "Mystic Ruins Chao Garden, day"},
    {"PL1F1B", "Mystic Ruins Chao Garden, evening"},
    {"PL1F2B", "Mystic Ruins Chao Garden, night"},
    {"PL1G0B", "Chao Stadium"},
    {"PL1G1B", "Chao Race"},
    {"PL_9MB", "Casinopolis sewers, unused"},
    {"PL_MRD", "Unused, perhaps Mystic Ruins by day"},
    {"PL_MRE", "Unused, perhaps Mystic Ruins at evening"},
    {"PL_MRN", "Unused, perhaps Mystic Ruins at night"},
    {"PL_T1B", "Egg Carrier, unused"},
    {"PL_T4B", "Egg Carrier, unused"},
    {"PL1D1B", "Unused, perhaps Station Square Chao Garden at night"},
    {"PL1E1B", "Egg Carrier Chao Garden, evening, unused"},
    {"PL1E2B", "Egg Carrier Chao Garden, night, unused"},
});

}  // namespace

std::span<const GameStage> game_stages() { return known_stages; }

const GameStage* find_stage(std::string_view name) {
  const auto found = std::ranges::find_if(
      game_stages(), [&](const GameStage& stage) { return lowercase(name).starts_with(lowercase(stage.file)); });
  return found == game_stages().end() ? nullptr : &*found;
}

}  // namespace sconce::lantern
