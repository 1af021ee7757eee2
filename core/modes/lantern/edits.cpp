#include "core/modes/lantern/edits.hpp"

#include <fmt/format.h>

#include <utility>

#include "core/base/text.hpp"
#include "core/color/picture.hpp"

namespace sconce::lantern {
namespace {

/// Reads a statement's words in turn, and remembers whether any was missing or wrong.
class Words {
 public:
  explicit Words(std::span<const std::string> words) : words_(words) {}

  bool more() const { return good_ && !words_.empty(); }
  bool all_read() const { return good_ && words_.empty(); }
  void require(bool condition) { good_ = good_ && condition; }

  std::string_view word() {
    require(!words_.empty());
    if (words_.empty()) return {};
    return std::exchange(words_, words_.subspan(1)).front();
  }
  template <class Number>
  Number number(std::string_view text, Number low, Number high) {
    const auto value = parse_number<Number>(text);
    require(value && *value >= low && *value <= high);
    return good_ ? *value : low;
  }
  /// "#rrggbb", or "#rrggbbaa".
  Rgba color(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    const auto color = parse_hex(text.substr(0, 6));
    const auto alpha = parse_hex(fmt::format("0000{}", text.size() > 6 ? text.substr(6) : "ff"));
    require(color && alpha);
    return good_ ? Rgba{color->r, color->g, color->b, alpha->b} : Rgba{};
  }
  Rgba color() { return color(word()); }

 private:
  std::span<const std::string> words_;
  bool good_ = true;
};

Stops read_stops(Words& words) {
  constexpr std::size_t most_stops = 512;
  Stops stops;
  do {
    const auto parts = split(words.word(), ':');
    words.require(parts.size() == 2 && stops.size() < most_stops);
    stops.push_back({words.number(parts.front(), 0, 255), words.color(parts.back())});
  } while (words.more());
  std::ranges::stable_sort(stops, {}, &Stop::index);
  return stops;
}

Recipe read_recipe(std::string_view kind, Words& words) {
  const auto power = [&] { return words.number<double>(words.word(), 0, Powers::most_power); };
  if (kind == "stops") return read_stops(words);
  if (kind == "basic") return Basic{words.color(), words.color()};
  if (kind == "power") return Powers{words.color(), words.color(), power(), words.color(), power()};
  if (kind == "four") {
    FourColors four{words.color(), {words.color(), words.color(), words.color(), words.color()}};
    four.second = words.number(words.word(), 0, 255);
    four.third = words.number(words.word(), four.second, 255);
    return four;
  }
  words.require(kind == "pattern");
  Pattern pattern;
  for (Rgba& color : pattern) color = words.color();
  return pattern;
}

std::optional<Slot> slot_named(std::string_view name) {
  for (int i = 0; i < 2 * (Slot::scratch_pair + 1); ++i) {
    if (const Slot slot{i / 2, i % 2 == 1}; lowercase(slot.name()) == name) return slot;
  }
  return std::nullopt;
}

std::string color_word(Rgba color) { return to_hex(color) + (color.a == 255 ? "" : fmt::format("{:02x}", color.a)); }

std::string color_words(std::span<const Rgba> colors) {
  std::string text;
  for (const Rgba color : colors) text += fmt::format(" {}", color_word(color));
  return text;
}

std::string recipe_words(const Stops& stops) {
  std::string text = "stops";
  for (const Stop& stop : stops) text += fmt::format(" {}:{}", stop.index, color_word(stop.color));
  return text;
}
std::string recipe_words(const Basic& basic) { return "basic" + color_words(std::array{basic.from, basic.to}); }
std::string recipe_words(const FourColors& four) {
  return fmt::format("four {}{} {} {}", color_word(four.ambient), color_words(four.colors), four.second, four.third);
}
std::string recipe_words(const Powers& powers) {
  return fmt::format("power {} {} {} {} {}", color_word(powers.ambient), color_word(powers.front), powers.front_power,
                     color_word(powers.back), powers.back_power);
}
std::string recipe_words(const Pattern& pattern) { return "pattern" + color_words(pattern); }

}  // namespace

std::string Slot::name() const { return std::string(specular ? "specular" : "diffuse") + "01234567B"[pair]; }

Edit Edit::drawing(const Ramp& imported, const Ramp& wanted) {
  Edit edit;
  for (int i = 0; i < std::ssize(wanted); ++i) {
    if (wanted[i] != imported[i]) edit.drawn[i] = wanted[i];
  }
  return edit;
}

Ramp Edit::applied_to(const Ramp& imported) const {
  Ramp ramp = recipe ? make_ramp(*recipe) : imported;
  for (const auto& [index, color] : drawn) ramp[index] = color;
  return ramp;
}

std::vector<std::vector<std::string>> statements_of(std::string_view text) {
  std::string plain = lowercase(text);
  std::ranges::replace(plain, ';', '\n');
  std::ranges::replace(plain, '\t', ' ');
  std::vector<std::vector<std::string>> statements;
  for (const std::string_view line : split(plain, '\n')) {
    if (line.empty()) continue;
    statements.emplace_back();
    for (const std::string_view word : split(line, ' ')) {
      if (!word.empty()) statements.back().emplace_back(word);
    }
  }
  return statements;
}

std::optional<Edits> parse_edits(std::string_view text) {
  Edits edits;
  for (const auto& statement : statements_of(text)) {
    Words words(statement);
    const auto slot = slot_named(words.word());
    if (!slot) return std::nullopt;
    if (const std::string_view kind = words.word(); kind == "colors") {
      int index = words.number(words.word(), 0, 255);
      do {
        words.require(index < 256);
        edits[*slot].drawn[index++] = words.color();
      } while (words.more());
    } else {
      edits[*slot] = {.recipe = read_recipe(kind, words)};
    }
    if (!words.all_read()) return std::nullopt;
  }
  return edits;
}

std::string to_text(const Edits& edits) {
  std::string text;
  for (const auto& [slot, edit] : edits) {
    if (edit.recipe)
      text += fmt::format("\n{} {}", slot.name(),
                          std::visit([](const auto& way) { return recipe_words(way); }, *edit.recipe));
    for (const auto& [index, color] : edit.drawn) {
      // Lines break at fixed entries, so that a small change is a small difference in version control.
      if (index % 8 == 0 || !edit.drawn.contains(index - 1)) text += fmt::format("\n{} colors {}", slot.name(), index);
      text += fmt::format(" {}", color_word(color));
    }
  }
  return std::string(trimmed(text));
}

}  // namespace sconce::lantern
