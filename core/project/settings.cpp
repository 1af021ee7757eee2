#include "core/project/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/color/picture.hpp"

namespace sconce {
namespace {

/// Far more than any setting needs. Grammars split their text, which takes many times its size.
constexpr std::size_t most_grammar_bytes = 1 << 20;

bool is_color(const std::string& text) {
  if (!text.starts_with('@')) return parse_hex(text) && to_hex(*parse_hex(text)) == text;
  const auto entry = parse_number<std::uint8_t>(text.substr(1));
  return entry && text == fmt::format("@{}", *entry);
}

template <class Pair, class Number>
std::optional<SettingValue> read_pair(std::string_view text) {
  const auto parts = split(text, ',');
  const auto x = parse_number<Number>(parts.front());
  const auto y = parse_number<Number>(parts.back());
  if (parts.size() != 2 || !x || !y) return std::nullopt;
  return Pair{*x, *y};
}

std::optional<SettingValue> read_value(const Setting& setting, std::string_view typed, const Path& folder) {
  std::string text = lowercase(typed);
  switch (setting.type) {
    case Setting::Type::Switch:
      if (text == "true" || text == "on" || text == "yes" || text == "1") return true;
      if (text == "false" || text == "off" || text == "no" || text == "0") return false;
      return std::nullopt;
    case Setting::Type::Integer:
      return parse_number<int>(text);
    case Setting::Type::Decimal:
      return parse_number<double>(text);
    case Setting::Type::Pair:
      return read_pair<Point, int>(text);
    case Setting::Type::Factors:
      return read_pair<Factors, double>(text);
    case Setting::Type::Color:
    case Setting::Type::Rgb:
      // Tiled writes colours as #aarrggbb.
      if (const auto color = parse_hex(text.size() == 9 && text.starts_with("#ff") ? text.substr(3) : text))
        return to_hex(*color);
      return text;
    case Setting::Type::Choice:
      return text == "center" ? "centre" : text;
    case Setting::Type::File:
      return Link{typed.empty() ? Path{} : located(resolve_link(folder, typed))};
    case Setting::Type::Text:
      return typed.size() <= most_grammar_bytes ? setting.grammar.normalise(typed) : std::nullopt;
    case Setting::Type::Reference:
      return std::ranges::count(setting.choices, text) > 0 ? text : std::string(typed);
  }
  return std::nullopt;
}

}  // namespace

std::string_view name_of(Owner owner) {
  constexpr std::array<std::string_view, 8> names{"project", "room",  "screen", "sheet",
                                                  "layer",   "light", "actor",  "asset"};
  return names[static_cast<std::size_t>(owner)];
}

bool Setting::allowed_on(Owner holder) const {
  if (owner == Owner::Asset) return holder == owner;
  return holder == owner || holder == Owner::Project || (holder == Owner::Room && owner != Owner::Sheet);
}

std::string Setting::misplaced(Owner holder) const {
  return fmt::format("set on {}, not on {}", with_article(name_of(owner)), with_article(name_of(holder)));
}

bool Setting::accepts(const SettingValue& value) const {
  if (value.index() != fallback.index()) return false;
  const auto in_range = [&](double number) { return number >= low && number <= high; };
  if (const auto* number = std::get_if<int>(&value)) return in_range(*number) && (*number - low) % step == 0;
  if (const auto* pair = std::get_if<Point>(&value)) return in_range(pair->x) && in_range(pair->y);
  if (const auto* number = std::get_if<double>(&value)) return in_range(*number);
  if (const auto* pair = std::get_if<Factors>(&value)) return in_range(pair->x) && in_range(pair->y);
  const auto* text = std::get_if<std::string>(&value);
  if (text == nullptr || std::ranges::count(choices, *text) > 0) return true;
  if (type == Type::Text) return grammar.normalise(*text) == *text;
  if (type == Type::Rgb) return text->starts_with('#') && is_color(*text);
  return type == Type::Color ? is_color(*text) : type == Type::Reference && !text->empty();
}

std::vector<int> Setting::stepped_values() const {
  std::vector<int> values;
  for (int value = low; value <= high; value += step) values.push_back(value);
  return values;
}

std::string Setting::legal_values() const {
  switch (type) {
    case Type::Switch:
      return "true or false";
    case Type::Integer:
      if (step > 1) return fmt::format("{}", fmt::join(stepped_values(), " or "));
      return fmt::format("a whole number from {} to {}", low, high);
    case Type::Pair:
      return fmt::format("two whole numbers from {} to {}", low, high);
    case Type::Choice:
      return fmt::format("{}", fmt::join(choices, " or "));
    case Type::Color:
      return fmt::format("{}, #rrggbb, or @N for palette entry N", fmt::join(choices, ", "));
    case Type::Decimal:
      return fmt::format("a number from {} to {}", low, high);
    case Type::Factors:
      return fmt::format("two numbers from {} to {}", low, high);
    case Type::Rgb:
      return "a colour as #rrggbb";
    case Type::File:
      return choices.empty() ? "the path of a folder" : "the path of a file";
    case Type::Text:
      return std::string(grammar.description);
    case Type::Reference:
      return fmt::format("{}, or the id of {}", fmt::join(choices, ", "), with_article(refers_to));
  }
  return {};
}

SettingValue Setting::parse(std::string_view text, const Path& folder) const {
  const auto value = read_value(*this, trimmed(text), folder);
  if (!value || !accepts(*value))
    throw Error(std::string(key), fmt::format("{} is not allowed; give {}", quote(text), legal_values()));
  return *value;
}

std::string to_text(const SettingValue& value) {
  if (const auto* on = std::get_if<bool>(&value)) return *on ? "true" : "false";
  if (const auto* number = std::get_if<int>(&value)) return std::to_string(*number);
  if (const auto* pair = std::get_if<Point>(&value)) return fmt::format("{},{}", pair->x, pair->y);
  if (const auto* number = std::get_if<double>(&value)) return fmt::format("{}", *number);
  if (const auto* pair = std::get_if<Factors>(&value)) return fmt::format("{},{}", pair->x, pair->y);
  if (const auto* link = std::get_if<Link>(&value)) return to_text(link->path);
  return std::get<std::string>(value);
}

Rgba SettingChain::rgb(const Setting& setting) const { return *parse_hex(text(setting)); }

const SettingValue& SettingChain::value(const Setting& setting) const {
  for (const Settings* level : levels) {
    if (level == nullptr) continue;
    if (const auto found = level->find(setting.key); found != level->end()) return found->second;
  }
  return setting.fallback;
}

}  // namespace sconce
