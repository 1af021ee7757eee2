#include "core/project/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/color/picture.hpp"

namespace sconce {
namespace {

bool is_color(const std::string& text) {
  if (!text.starts_with('@')) return parse_hex(text) && to_hex(*parse_hex(text)) == text;
  const auto entry = parse_number<std::uint8_t>(text.substr(1));
  return entry && text == fmt::format("@{}", *entry);
}

std::optional<SettingValue> read_value(Setting::Type type, const std::string& text) {
  switch (type) {
    case Setting::Type::Switch:
      if (text == "true" || text == "on" || text == "yes" || text == "1") return true;
      if (text == "false" || text == "off" || text == "no" || text == "0") return false;
      return std::nullopt;
    case Setting::Type::Integer:
      return parse_number<int>(text);
    case Setting::Type::Pair: {
      const auto parts = split(text, ',');
      const auto x = parse_number<int>(parts.front());
      const auto y = parse_number<int>(parts.back());
      if (parts.size() != 2 || !x || !y) return std::nullopt;
      return Point{*x, *y};
    }
    case Setting::Type::Color:
      // Tiled writes colours as #aarrggbb.
      if (const auto color = parse_hex(text.size() == 9 && text.starts_with("#ff") ? text.substr(3) : text))
        return to_hex(*color);
      return text;
    case Setting::Type::Choice:
      return text == "center" ? "centre" : text;
  }
  return std::nullopt;
}

}  // namespace

std::string_view name_of(Owner owner) {
  constexpr std::array<std::string_view, 7> names{"project", "room", "screen", "sheet", "layer", "light", "actor"};
  return names[static_cast<std::size_t>(owner)];
}

bool Setting::allowed_on(Owner holder) const {
  return holder == owner || holder == Owner::Project || (holder == Owner::Room && owner != Owner::Sheet);
}

bool Setting::accepts(const SettingValue& value) const {
  if (value.index() != fallback.index()) return false;
  const auto in_range = [&](int number) { return number >= low && number <= high; };
  if (const auto* number = std::get_if<int>(&value)) return in_range(*number);
  if (const auto* pair = std::get_if<Point>(&value)) return in_range(pair->x) && in_range(pair->y);
  if (const auto* text = std::get_if<std::string>(&value)) {
    return std::ranges::count(choices, *text) > 0 || (type == Type::Color && is_color(*text));
  }
  return true;
}

std::string Setting::legal_values() const {
  switch (type) {
    case Type::Switch:
      return "true or false";
    case Type::Integer:
      return fmt::format("a whole number from {} to {}", low, high);
    case Type::Pair:
      return fmt::format("two whole numbers from {} to {}", low, high);
    case Type::Choice:
      return fmt::format("{}", fmt::join(choices, " or "));
    case Type::Color:
      return fmt::format("{}, #rrggbb, or @N for palette entry N", fmt::join(choices, ", "));
  }
  return {};
}

SettingValue Setting::parse(std::string_view text) const {
  const auto value = read_value(type, lowercase(trimmed(text)));
  if (!value || !accepts(*value))
    throw Error(std::string(key), fmt::format("{} is not allowed; give {}", quote(text), legal_values()));
  return *value;
}

std::string to_text(const SettingValue& value) {
  if (const auto* on = std::get_if<bool>(&value)) return *on ? "true" : "false";
  if (const auto* number = std::get_if<int>(&value)) return std::to_string(*number);
  if (const auto* pair = std::get_if<Point>(&value)) return fmt::format("{},{}", pair->x, pair->y);
  return std::get<std::string>(value);
}

const SettingValue& SettingChain::value(const Setting& setting) const {
  for (const Settings* level : levels) {
    if (level == nullptr) continue;
    if (const auto found = level->find(setting.key); found != level->end()) return found->second;
  }
  return setting.fallback;
}

}  // namespace sconce
