// assets/console/md/layout.inc gives the layout of what is written here.

#include "core/modes/md/rom_sprites.hpp"

namespace sconce::md {
namespace {

constexpr int clock_size = 6;
constexpr int most_streams = 256;
constexpr int tile_words = 16;
/// The player looks only at what can be on the screen while the camera is in one such square.
constexpr Size camera_square{64, 64};

int tiles_in(const FrameArt& art) { return static_cast<int>(cells_in(art.pieces)); }

void add_piece(BigBytes& bytes, Rect place, int map_word) {
  const Size cells = Rect::of(place.size()).cells(cell_size).size();
  bytes.word(place.x).word(place.y).word(place.width).word(place.height);
  bytes.byte((cells.width - 1) << 2 | (cells.height - 1)).byte(0).word(map_word);
}

struct Listed {
  int count = 0;
  std::string things;
};

}  // namespace

RomSprites::RomSprites(const Scene& scene, const rom::Animations& animations, int spare_tiles)
    : scene_(scene), animations_(animations), setup_(setup_of(scene)), operators_(operator_sprites(*setup_)) {
  for (const rom::Track& track : animations.player) add_to_reel(reels_.front(), track);
  std::map<std::tuple<int, const Sheet*, std::vector<Point>>, std::size_t> numbers;
  for (const rom::Track& track : animations.others) {
    std::vector<Point> steps(track.steps.size());
    std::ranges::transform(track.steps, steps.begin(), &Pose::frame);
    const auto [entry, added] = numbers.try_emplace({track.clock, track.steps.front().sheet, steps}, reels_.size());
    if (added) add_to_reel(reels_.emplace_back(), track);
    reel_numbers_.push_back(entry->second);
  }
  lay_out();
  for (int stream = 0; stream < most_streams && tiles() > spare_tiles; ++stream) {
    Reel& best =
        *std::ranges::max_element(reels_, {}, [](const Reel& reel) { return reel.stream < 0 ? reel.saving : 0; });
    if (best.stream >= 0 || best.saving == 0) break;
    best.stream = stream;
    best.first_tile = streamed_tiles_;
    streamed_tiles_ += best.largest;
    lay_out();
  }
}

void RomSprites::add_to_reel(Reel& reel, const rom::Track& track) const {
  for (const Pose& pose : track.steps) {
    const FrameArt* art = pose.drawn() ? &setup_->frame(*pose.sheet, pose.frame) : nullptr;
    if (art == nullptr || std::ranges::count(reel.frames, art) > 0) continue;
    reel.frames.push_back(art);
    reel.saving += std::min(reel.largest, tiles_in(*art));
    reel.largest = std::max(reel.largest, tiles_in(*art));
  }
}

void RomSprites::lay_out() {
  resident_.clear();
  resident_places_.clear();
  const auto keep = [&](const std::vector<Pattern>& piece) {
    if (resident_places_.try_emplace(piece, tiles()).second)
      resident_.insert(resident_.end(), piece.begin(), piece.end());
  };
  std::set<const FrameArt*> kept;
  for (const Reel& reel : reels_) {
    for (const FrameArt* art : reel.frames) {
      if (reel.stream >= 0 || !kept.insert(art).second) continue;
      for (const Rect piece : art->pieces) keep(sprite_tiles(art->dots, piece));
    }
  }
  for (const OperatorSprite& sprite : operators_) keep(sprite_tiles(sprite.dots, sprite.dots.bounds()));
}

std::string RomSprites::frame_bytes(Cartridge& cartridge, const Pose& pose, const Reel& reel, bool high) const {
  const FrameArt& art = setup_->frame(*pose.sheet, pose.frame);
  std::vector<Pattern> streamed;
  BigBytes pieces;
  for (const Rect piece : art.pieces) {
    const std::vector<Pattern> tiles = sprite_tiles(art.dots, piece);
    const int first =
        reel.stream < 0 ? resident_places_.at(tiles) : reel.first_tile + static_cast<int>(streamed.size());
    if (reel.stream >= 0) streamed.insert(streamed.end(), tiles.begin(), tiles.end());
    add_piece(pieces, art.placed(piece, pose).moved(Point{} - pose.bounds.origin()),
              art.line << 13 | int{pose.flip_y} << 12 | int{pose.flip_x} << 11 | first);
  }
  BigBytes bytes;
  bytes.long_word(streamed.empty() ? 0 : cartridge.add(tile_bytes(streamed)));
  bytes.word(static_cast<int>(streamed.size()) * tile_words)
      .word(reel.first_tile * 2 * tile_words)
      .word(4 * reel.stream);
  return bytes.word(int{high} << 15).word(static_cast<int>(art.pieces.size())).append(pieces.text()).text();
}

std::string RomSprites::thing_bytes(Cartridge& cartridge, const rom::Track& track, const Reel& reel,
                                    bool is_player) const {
  constexpr std::size_t empty_frame_size = 14;
  std::vector<std::string> frames(track.steps.size(), std::string(empty_frame_size, 0));
  for (std::size_t step = 0; step < frames.size(); ++step) {
    const Pose& pose = track.steps[step];
    if (!pose.drawn()) continue;
    const std::size_t index = pose.actor - scene_.room().actors.data();
    // The console looks the player up in the sprite priority map as it walks.
    const bool high = is_player ? setup_->is_high_off_map(index, pose) : setup_->is_high(index, pose);
    frames[step] = frame_bytes(cartridge, pose, reel, high);
  }
  const Point corner = track.steps.front().bounds.origin();
  return BigBytes()
      .word(corner.x)
      .word(corner.y)
      .word(track.clock * clock_size)
      .long_word(cartridge.add_all(frames))
      .text();
}

int RomSprites::streaming_cost(const std::set<const Reel*>& reels) {
  // Starting a transfer takes about as long as sending three tiles.
  int tiles = 0;
  for (const Reel* reel : reels) tiles += reel->stream < 0 ? 0 : reel->largest + 3;
  return tiles;
}

std::string RomSprites::store(Cartridge& cartridge, Rect cameras) const {
  struct Near {
    std::array<Listed, 2> lists;
    std::set<const Reel*> reels;
  };
  const Size count = cameras.cells(camera_square).size();
  std::vector<Near> squares(count.area(), {.reels = {&reels_.front()}});
  const auto list = [&](Rect bounds, const std::string& thing, const Reel* reel) {
    const Point reach = Rect::of(setup_->screen).last();
    for (const Point square :
         Points((Rect::spanning(bounds.origin() - reach, bounds.last()) & cameras).cells(camera_square))) {
      Near& near = squares[square.y * count.width + square.x];
      Listed& listed = near.lists[reel != nullptr ? 0 : 1];
      ++listed.count;
      listed.things += thing;
      if (reel != nullptr) near.reels.insert(reel);
    }
  };
  for (std::size_t i = 0; i < animations_.others.size(); ++i) {
    const rom::Track& track = animations_.others[i];
    const Pose& pose = *std::ranges::find_if(track.steps, &Pose::drawn);
    const FrameArt& art = setup_->frame(*pose.sheet, pose.frame);
    const Reel& reel = reels_[reel_numbers_[i]];
    list(art.placed(art.dots.bounds(), pose), thing_bytes(cartridge, track, reel, false), &reel);
  }
  for (const auto& [bounds, dots] : operators_) {
    BigBytes frame;
    frame.pad_to(10).word(1 << 15).word(1);
    add_piece(frame, dots.bounds(), operator_line << 13 | resident_places_.at(sprite_tiles(dots, dots.bounds())));
    list(bounds, BigBytes().word(bounds.x).word(bounds.y).word(0).long_word(cartridge.add_all({frame.text()})).text(),
         nullptr);
  }

  std::vector<std::string> lists;
  int most_streamed = 0;
  for (const auto& [sides, reels] : squares) {
    most_streamed = std::max(most_streamed, streaming_cost(reels));
    lists.push_back(
        BigBytes().word(sides[0].count).append(sides[0].things).word(sides[1].count).append(sides[1].things).text());
  }
  // Vertical blank carries about 205 bytes a line at 320 pixels and 167 at 256, for 36 lines. This leaves over a
  // quarter for the sprite table and the program.
  rom::require_fit(rom::room_place(scene_), most_streamed, setup_->screen.width / 2,
                   "tiles of sprite frames streamed in one vertical blank",
                   "use fewer different tiles or frames, so that more frames can stay in VRAM");
  BigBytes bytes;
  bytes.long_word(cartridge.add_all(lists)).word(count.width);
  for (const rom::Track& track : animations_.player) bytes.append(thing_bytes(cartridge, track, reels_.front(), true));
  return bytes.text();
}

}  // namespace sconce::md
