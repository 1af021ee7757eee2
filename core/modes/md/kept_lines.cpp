#include "core/modes/md/kept_lines.hpp"

#include <bit>

namespace sconce::md {
namespace {

constexpr unsigned operator_colors = 1U << 14 | 1U << 15;

/// One line of indexed art, looking for a line of CRAM on which its indices can stay.
struct Claim {
  Survey* survey = nullptr;
  int own_line = 0;
  /// Its first choice, and a bit for each line that would do.
  int wanted = 0;
  unsigned allowed = 0xF;
  unsigned colors = 0;

  Color9 color(int index) const { return Color9::from(survey->listed(own_line * line_size + index)); }
};

class Keeper {
 public:
  explicit Keeper(RoomColors& result) : result_(result) {}

  void place_claims() {
    std::vector<Claim> claims;
    bool tiles_need_fitting = false;
    for (Survey& tileset : result_.tilesets) {
      tiles_need_fitting = tiles_need_fitting || !tileset.has_dots;
      for (int line = 0; tileset.has_dots && line < line_count; ++line) {
        if (tileset.used[line] != 0) claims.push_back({&tileset, line, line, 0xF, tileset.used[line]});
      }
    }
    const auto tile_claims = std::ssize(claims);
    for (SpriteColors& sprite : result_.sprites) {
      for (int line = 0; sprite.survey.has_dots && line < line_count; ++line) {
        if (const auto claim = sprite_claim(sprite, line); claim && sprite.survey.used[line] != 0)
          claims.push_back(*claim);
      }
    }
    for (const Claim& claim : claims) {
      if (std::has_single_bit(claim.allowed)) take(claim, std::countr_zero(claim.allowed));
    }
    for (const Claim& claim : claims) take(claim, claim.wanted);
    // Sprites that must move keep their indices only if all of them can. Otherwise fitting packs them more tightly.
    const auto displaced = [](const Claim& claim) { return claim.survey->lines[claim.own_line] < 0; };
    for (std::ptrdiff_t i = 0; i < std::ssize(claims); ++i) {
      const auto free_lines = std::ranges::count_if(holders_, [](const auto& holders) { return holders.empty(); });
      const auto waiting = std::count_if(claims.begin() + i, claims.end(), displaced) + (tiles_need_fitting ? 2 : 0);
      for (const bool shared : {true, false}) {
        for (int line = 0; line < line_count && (shared || i < tile_claims || waiting <= free_lines); ++line) {
          if (holders_[line].empty() != shared) take(claims[i], line);
        }
      }
    }
  }

  void list_palettes() {
    const auto first = std::ranges::find(result_.tilesets, true, &Survey::has_dots);
    for (int index = 0; index < cram_size; ++index) {
      const auto& holders = holders_[line_of(index)];
      const Color9 listed = !holders.empty()
                                ? holders.front().color(color_of(index))
                                : Color9::from(first != result_.tilesets.end() ? first->listed(index) : Rgba{});
      // A sprite's transparent colour is no backdrop for tiles that were fitted.
      const bool is_backdrop = index == 0 && first == result_.tilesets.end() && !result_.tilesets.empty();
      result_.cram[index] = is_backdrop ? Color9{} : listed;
    }
  }

 private:
  static std::optional<Claim> sprite_claim(SpriteColors& sprite, int line) {
    Claim claim{&sprite.survey, line, sprite.request.line >= 0 ? sprite.request.line : line, 0xF,
                sprite.survey.used[line]};
    const bool has_last_two = (claim.colors & operator_colors) != 0;
    const bool draws_operators = has_last_two && claim.wanted == operator_line;
    if (sprite.request.line >= 0) claim.allowed = 1U << sprite.request.line;
    if (has_last_two && !draws_operators) claim.allowed &= ~(1U << operator_line);
    if (draws_operators || sprite.request.has_painted_operators) claim.allowed &= 1U << operator_line;
    if (draws_operators) claim.colors &= ~operator_colors;
    const bool glow_is_in_place =
        !sprite.glow || ((claim.colors >> glow_color & 1) != 0 && claim.color(glow_color) == *sprite.glow);
    return glow_is_in_place ? std::optional(claim) : std::nullopt;
  }

  /// Two pictures share a line only where their palettes agree on every colour that either uses.
  bool take(const Claim& claim, int line) {
    if (claim.survey->lines[claim.own_line] >= 0 || (claim.allowed >> line & 1) == 0) return false;
    for (const Claim& other : holders_[line]) {
      for (int i = 1; i < line_size && other.colors != 0 && claim.colors != 0; ++i) {
        if (((claim.colors | other.colors) >> i & 1) != 0 && claim.color(i) != other.color(i)) return false;
      }
    }
    claim.survey->lines[claim.own_line] = line;
    holders_[line].push_back(claim);
    for (int i = 1; i < line_size; ++i) {
      if ((claim.colors >> i & 1) != 0) result_.used[line * line_size + i] = claim.color(i);
    }
    return true;
  }

  RoomColors& result_;
  std::array<std::vector<Claim>, line_count> holders_;
};

}  // namespace

void keep_indices(RoomColors& colors) {
  Keeper keeper(colors);
  keeper.place_claims();
  keeper.list_palettes();
}

}  // namespace sconce::md
