#include "core/modes/art_palette.hpp"

#include <bit>
#include <cmath>
#include <unordered_map>

#include "core/color/fit.hpp"

namespace sconce {
namespace {

constexpr std::size_t most_entries = 256;

Rgba made_opaque(Rgba color) { return {color.r, color.g, color.b, 255}; }

int chroma_of(Oklab place) { return static_cast<int>(std::sqrt(place.a * place.a + place.b * place.b)); }

/// Each visible colour with how many pixels have it. Past 255 colours, nearly equal ones are counted as one.
std::vector<std::pair<Rgba, std::int64_t>> count_colors(std::span<const std::shared_ptr<const Picture>> pictures) {
  std::map<Rgba, std::int64_t> exact;
  Census census;
  const auto count = [&](Rgba color, std::int64_t pixels) {
    if (!color.visible()) return;
    census.add(color, pixels);
    if (exact.size() < most_entries) exact[made_opaque(color)] += pixels;
  };
  for (const auto& picture : pictures) {
    // Entries that no pixel uses are often the artist's own shades.
    for (const Rgba entry : picture->palette) count(entry, 1);
    const auto pixels = picture->colors.values();
    for (auto run = pixels.begin(); run != pixels.end();) {
      const auto end = std::find_if(run, pixels.end(), [&](Rgba color) { return color != *run; });
      count(*run, end - run);
      run = end;
    }
  }
  std::vector<std::pair<Rgba, std::int64_t>> colors(exact.begin(), exact.end());
  if (colors.size() < most_entries) return colors;
  colors.clear();
  for (const Census::Entry& entry : census.entries()) colors.emplace_back(entry.color, entry.pixels);
  return colors;
}

std::vector<std::pair<Rgba, std::int64_t>> shades_of_colors(const std::vector<std::pair<Rgba, std::int64_t>>& colors) {
  std::vector<std::pair<Rgba, std::int64_t>> shades;
  for (const auto& [color, pixels] : colors) {
    for (int level = 0; level < 255; level += 16)
      shades.emplace_back(kernels::shaded(color, kernels::grey(level)), pixels);
  }
  return shades;
}

}  // namespace

ArtPalette::ArtPalette(std::span<const std::shared_ptr<const Picture>> pictures, bool add_shades) {
  if (!pictures.empty() &&
      std::ranges::all_of(pictures, [&](const auto& picture) { return picture->palette == pictures[0]->palette; }))
    shared_ = pictures[0]->palette;
  for (const Rgba entry : shared_) add(entry);
  if (clear_ == kernels::no_clear_index && colors_.size() < most_entries) add({});
  const auto counted = count_colors(pictures);
  if (shared_.empty() && counted.size() < most_entries) {
    for (const auto& [color, pixels] : counted) add(color);
  } else if (shared_.empty()) {
    add_best(counted);
  }
  if (add_shades && shared_.empty()) add_best(shades_of_colors(counted));
  std::ranges::sort(opaque_, {}, &Entry::lightness);
}

void ArtPalette::add(Rgba color) {
  if (color.visible()) {
    const Oklab place = to_oklab(color);
    opaque_.push_back({place, chroma_of(place), static_cast<std::uint8_t>(colors_.size())});
  } else if (clear_ == kernels::no_clear_index) {
    clear_ = static_cast<int>(colors_.size());
  }
  colors_.push_back(color.visible() ? made_opaque(color) : Rgba{});
}

/// Again and again, takes the colour that is worst served so far, by its error and how common it is.
void ArtPalette::add_best(const std::vector<std::pair<Rgba, std::int64_t>>& wanted) {
  struct Need {
    Rgba color;
    Oklab place;
    double weight;
    int error = 1 << 24;
  };
  std::vector<Need> needs;
  needs.reserve(wanted.size());
  for (const auto& [color, pixels] : wanted)
    needs.push_back({color, to_oklab(color), std::sqrt(static_cast<double>(pixels))});
  for (std::size_t counted = 0; !needs.empty() && colors_.size() < most_entries;) {
    for (; counted < opaque_.size(); ++counted) {
      for (Need& need : needs) need.error = std::min(need.error, difference(need.place, opaque_[counted].place));
    }
    const Need& worst = *std::ranges::max_element(needs, {}, [](const Need& need) { return need.weight * need.error; });
    if (worst.error == 0) return;
    add(worst.color);
  }
}

std::uint8_t ArtPalette::nearest(Rgba color) const {
  const Oklab place = to_oklab(color);
  const int chroma = chroma_of(place);
  // The error, then whether it is another colour, then the index. Any error in Oklab fits in 23 bits.
  constexpr int error_shift = 9;
  unsigned best = std::numeric_limits<unsigned>::max() << 8;
  const auto search = [&](auto entry, const auto& end) {
    const auto square = [](int value) { return static_cast<unsigned>(value * value); };
    for (; entry != end && square(place.lightness - entry->lightness()) <= best >> error_shift; ++entry) {
      // Dimming drains a colour's chroma but keeps its hue, and a shade of the wrong hue is far worse than one too
      // vivid.
      const unsigned vividness = square(chroma - entry->chroma);
      const unsigned hue =
          std::max(vividness, square(place.a - entry->place.a) + square(place.b - entry->place.b)) - vividness;
      const unsigned error = square(place.lightness - entry->lightness()) + vividness + 6 * hue;
      const bool is_other = error != 0 || colors_[entry->index] != made_opaque(color);
      best = std::min(best, error << error_shift | unsigned{is_other} << 8 | entry->index);
    }
  };
  // Each way from its own lightness, until that alone is too far off.
  const auto lighter = std::ranges::lower_bound(opaque_, place.lightness, {}, &Entry::lightness);
  search(lighter, opaque_.end());
  search(std::make_reverse_iterator(lighter), opaque_.rend());
  return static_cast<std::uint8_t>(best);
}

Bitmap<std::uint8_t> ArtPalette::indices_of(const Image& image) const {
  Bitmap<std::uint8_t> indices(image.size());
  std::unordered_map<std::uint32_t, std::uint8_t> known;
  std::ranges::transform(image.values(), indices.values().begin(), [&](Rgba color) {
    if (!color.visible() && clear_ != kernels::no_clear_index) return static_cast<std::uint8_t>(clear_);
    const auto [entry, is_new] = known.try_emplace(std::bit_cast<std::uint32_t>(color));
    return is_new ? entry->second = nearest(color) : entry->second;
  });
  return indices;
}

Bitmap<std::uint8_t> ArtPalette::indices_of(const Picture& picture) const {
  return picture.indexed() && picture.palette == shared_ ? picture.indices : indices_of(picture.colors);
}

void ArtPalette::expand(const Bitmap<std::uint8_t>& indices, Image& out) const {
  out.reshape(indices.size());
  std::ranges::transform(indices.values(), out.values().begin(),
                         [entries = colors_.data()](std::uint8_t index) { return entries[index]; });
}

kernels::PairTable ArtPalette::table(const std::function<Rgba(Rgba, int)>& lit) const {
  kernels::PairTable table;
  for (int index = 0; index < 256; ++index) {
    const Rgba entry = index < std::ssize(colors_) ? colors_[index] : Rgba{};
    // A dark colour stays the same over several levels.
    std::pair<Rgba, std::uint8_t> last{entry, index};
    for (int light = 0; light < 256; ++light) {
      const Rgba wanted = entry.visible() ? lit(entry, light) : entry;
      if (wanted != last.first) last = {wanted, wanted == entry ? index : nearest(wanted)};
      table[light][index] = last.second;
    }
  }
  return table;
}

std::shared_ptr<const ArtPalette> art_palette(const Stage& stage, bool add_shades) {
  std::vector<std::shared_ptr<const Picture>> pictures;
  const auto add = [&](const Tileset& art) {
    if (std::ranges::count(pictures, art.frames.picture) == 0) pictures.push_back(art.frames.picture);
  };
  for (const LayerArt& layer : stage.tiles.layers) {
    if (layer.visible) std::ranges::for_each(*layer.tilesets, add);
  }
  for (const auto& [id, art] : stage.sheets) add(art);
  return stage.memo->get({"art palette", stage.room->id + '/' + stage.lone_sheet, {add_shades ? 1 : 0, 0}}, pictures,
                         [&] { return ArtPalette(pictures, add_shades); });
}

std::shared_ptr<const Bitmap<std::uint8_t>> piece_indices(const Stage& stage, const Piece& piece,
                                                          const std::shared_ptr<const ArtPalette>& palette) {
  const auto image = piece.image(stage);
  return stage.memo->get(piece.slot("piece indices", stage), std::pair(image, palette),
                         [&] { return palette->indices_of(*image); });
}

}  // namespace sconce
