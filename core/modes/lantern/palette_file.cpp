#include "core/modes/lantern/palette_file.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/base/text.hpp"
#include "core/modes/lantern/settings.hpp"
#include "core/project/assets.hpp"

namespace sconce::lantern {
namespace {

std::optional<std::string> hex_bytes(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char c) { return c == ' ' || c == '\n' || c == '\r'; });
  std::string bytes(digits.size() / 2, '\0');
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    unsigned char byte = 0;
    const char* first = &digits[2 * i];
    if (std::from_chars(first, first + 2, byte, 16).ptr != first + 2) return std::nullopt;
    bytes[i] = static_cast<char>(byte);
  }
  return digits.size() % 2 == 0 ? std::optional(bytes) : std::nullopt;
}

template <class Read>
std::optional<std::string> respelled_file(std::string_view text, Read read) {
  const auto bytes = hex_bytes(text);
  try {
    if (bytes && !bytes->empty()) read(*bytes, pl::ByteOrder::Dreamcast);
  } catch (const Error&) {
    return std::nullopt;
  }
  return bytes ? std::optional(hex_lines(*bytes)) : std::nullopt;
}

Ramp ramp_in(const pl::File& file, Slot slot) {
  const pl::Pair pair = slot.pair < std::ssize(file.pairs) ? file.pairs[slot.pair] : pl::neutral_pair();
  return slot.of(pair);
}

}  // namespace

PaletteFile::PaletteFile(const Settings& own) {
  const SettingChain chain{{&own}};
  const std::string& chosen = chain.text(settings::byte_order);
  if (chosen == "gamecube") order = pl::ByteOrder::GameCube;
  const std::string pl_bytes = hex_bytes(chain.text(settings::pl)).value_or("");
  const std::string sl_bytes = hex_bytes(chain.text(settings::sl)).value_or("");
  if (chosen == "auto" && !pl_bytes.empty()) order = pl::guess_order(pl_bytes);
  if (chosen == "auto" && pl_bytes.empty() && !sl_bytes.empty()) order = sl::guess_order(sl_bytes);

  imported = pl_bytes.empty() ? pl::File{.pairs = std::vector(6, pl::neutral_pair())} : pl::read(pl_bytes, order);
  edits = parse_edits(chain.text(settings::edits)).value_or(Edits{});
  edited = imported;
  for (const auto& [slot, edit] : edits) {
    if (slot.pair == Slot::scratch_pair) continue;
    if (slot.pair >= std::ssize(edited.pairs)) edited.pairs.resize(slot.pair + 1, pl::neutral_pair());
    slot.of(edited.pairs[slot.pair]) = ramp(slot);
  }

  light = sl_bytes.empty() ? sl::File(order) : sl::File(sl_bytes, chosen == "auto" ? sl::guess_order(sl_bytes) : order);
  if (own.contains(settings::angles.key))
    light.set_angles({chain.pair(settings::angles).x, chain.pair(settings::angles).y});
  for (const auto& [field, number] : parse_light_values(chain.text(settings::ninja)).value_or(LightValues{}))
    light.set_value(field, number);
}

Ramp PaletteFile::imported_ramp(Slot slot) const { return ramp_in(imported, slot); }

Ramp PaletteFile::ramp(Slot slot) const {
  const auto edit = edits.find(slot);
  return edit == edits.end() ? imported_ramp(slot) : edit->second.applied_to(imported_ramp(slot));
}

Asset palettes_named(const Project& project, const Setting& reference, const SettingChain& chain) {
  if (const Asset* asset = referenced_asset(project, reference, chain)) return *asset;
  const bool is_choice = std::ranges::count(reference.choices, chain.text(reference)) > 0;
  const std::string choice = (is_choice ? chain : SettingChain{}).text(reference);
  for (const auto& asset : project.assets) {
    if (choice == "auto" && asset->kind == settings::palettes_kind.id) return *asset;
  }
  return {.name = choice == "blank" ? "Blank" : "Daylight", .settings = settings::palettes_kind.built_in(choice)};
}

Asset palettes_of(const Stage& stage) {
  if (stage.asset && (*stage.asset)->kind == settings::palettes_kind.id) return **stage.asset;
  return palettes_named(stage.project, settings::palettes, stage.settings());
}

std::shared_ptr<const PaletteFile> palette_file(const Stage& stage, const Asset& palettes) {
  return stage.memo->get(
      {"lantern palettes", palettes.id.empty() ? fmt::format(" {}", palettes.name) : palettes.id, {}},
      palettes.settings, [&] { return PaletteFile(palettes.settings); });
}

Edits daylight_edits() {
  return *parse_edits(R"(
    diffuse0 stops 0:#fffcf0 44:#f4ecd8 112:#9ca0ac 150:#6c7896 255:#687488
    specular0 stops 0:#1c1608 56:#000000 255:#000408
    diffuse1 stops 0:#ffffff
    specular1 stops 0:#a09880 14:#484434 48:#000000 255:#081018
    diffuse2 stops 0:#ffffff 64:#fff8ec 124:#b4b0c0 168:#8890b4 255:#a0acc8
    specular2 stops 0:#282418 48:#000000 200:#000000 255:#182434
    diffuse3 stops 0:#ffffff
    specular3 stops 0:#d8d4c4 8:#706c5c 30:#0c0c08 190:#000000 255:#304868
    diffuse4 stops 0:#fff4e8 60:#e8d8d0 128:#807894 176:#585478 255:#786c94
    specular4 stops 0:#201810 60:#000000 255:#140c20
    diffuse5 stops 0:#ffffff
    specular5 stops 0:#fff0d8 10:#887458 36:#100c08 180:#000000 255:#483068)");
}

std::string hex_lines(std::string_view bytes) {
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if (i > 0 && i % 64 == 0) text += '\n';
    fmt::format_to(std::back_inserter(text), "{:02x}", static_cast<unsigned char>(bytes[i]));
  }
  return text;
}

std::optional<std::string> respelled_pl(std::string_view text) { return respelled_file(text, pl::read); }
std::optional<std::string> respelled_sl(std::string_view text) {
  return respelled_file(text, [](std::string_view bytes, pl::ByteOrder order) { return sl::File(bytes, order); });
}

std::optional<LightValues> parse_light_values(std::string_view text) {
  LightValues values;
  for (const auto& words : statements_of(text)) {
    const auto* const name = std::ranges::find(light_value_names, words.front());
    const auto number = parse_number<float>(words.back());
    if (words.size() != 2 || name == light_value_names.end() || !number || !std::isfinite(*number)) return std::nullopt;
    values[static_cast<sl::Value>(name - light_value_names.begin())] = *number;
  }
  return values;
}

std::string to_text(const LightValues& values) {
  std::string text;
  for (const auto& [field, number] : values)
    text += fmt::format("{} {}\n", light_value_names[static_cast<std::size_t>(field)], number);
  return std::string(trimmed(text));
}

}  // namespace sconce::lantern
