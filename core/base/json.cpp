#include "core/base/json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"

namespace sconce {
namespace {

std::string line_and_column(std::string_view before) {
  return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                     before.size() - (before.rfind('\n') + 1) + 1);
}

/// A quick look over JSON text. It refuses too many values before they take memory, and lifts out long plain strings,
/// of which the library would make three copies, a character at a time.
class Outline {
 public:
  struct LongString {
    /// Among all strings and keys.
    std::size_t number = 0;
    /// Where it was, in `rest`.
    std::size_t offset = 0;
    std::string_view text;
  };

  explicit Outline(std::string_view text) : text_(text) {
    // A value takes up to a hundred bytes of memory, and as few as two of text.
    constexpr std::size_t most_values = 4'000'000;
    std::size_t values = 0;
    std::size_t strings = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const char c = text[at];
      if (c == '"') at = pass_string(at + 1, strings++);
      if ((c == ',' || c == '[' || c == '{') && ++values > most_values) {
        throw Error(
            line_and_column(text.substr(0, at)),
            fmt::format("the JSON is over the limit of {} million values; split the file", most_values / 1'000'000));
      }
    }
    if (!lifted.empty()) kept_ += text.substr(copied_);
  }

  /// The text, with the lifted strings empty.
  std::string_view rest() const { return lifted.empty() ? text_ : kept_; }

  /// Of an offset in `rest`.
  std::string place(std::size_t offset) const {
    std::size_t original = offset;
    for (const LongString& string : lifted) original += string.offset <= offset ? string.text.size() : 0;
    return line_and_column(text_.substr(0, original));
  }

  /// Each is ASCII, with no escape but "\/".
  std::vector<LongString> lifted;

 private:
  static bool is_plain(std::string_view text) {
    unsigned char odd = text.ends_with('\\') ? 1 : 0;
    for (const char c : text) odd |= static_cast<signed char>(c) < ' ' ? 1 : 0;
    for (std::size_t at = text.find('\\'); odd == 0 && at != std::string_view::npos; at = text.find('\\', at + 1))
      odd = text[at + 1] != '/' ? 1 : 0;
    return odd == 0;
  }

  /// Gives the place of its closing quote.
  std::size_t pass_string(std::size_t start, std::size_t number) {
    std::size_t end = text_.find('"', start);
    while (end != std::string_view::npos && (end - text_.find_last_not_of('\\', end - 1)) % 2 == 0)
      end = text_.find('"', end + 1);
    if (end == std::string_view::npos) return text_.size();
    constexpr std::size_t long_length = 128;
    if (const std::string_view string = text_.substr(start, end - start);
        string.size() >= long_length && is_plain(string)) {
      kept_ += text_.substr(copied_, start - copied_);
      copied_ = end;
      lifted.push_back({number, kept_.size(), string});
    }
    return end;
  }

  std::string_view text_;
  std::string kept_;
  std::size_t copied_ = 0;
};

/// Makes values from the library's events. Its own builder allows repeated keys and any depth.
class Builder final : public nlohmann::json_sax<ParsedJson> {
 public:
  Builder(const Outline& outline, ParsedJson& root) : outline_(outline), root_(root) {}

  bool null() override { return put(nullptr); }
  bool boolean(bool value) override { return put(value); }
  bool number_integer(number_integer_t value) override { return put(value); }
  bool number_unsigned(number_unsigned_t value) override { return put(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return put(value); }
  bool string(string_t& value) override { return put(restored(value)); }
  bool binary(binary_t& value) override { return put(value); }
  bool start_object(std::size_t /*size*/) override { return open(ParsedJson::value_t::object); }
  bool start_array(std::size_t /*size*/) override { return open(ParsedJson::value_t::array); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    Level& level = levels_.back();
    const auto [member, is_new] = level.holder->get_ref<ParsedJson::object_t&>().try_emplace(restored(name));
    level.member = &*member;
    if (!is_new) throw Error(path(), "this key appears twice; keep one");
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/, const ParsedJson::exception& error) override {
    const std::string place = outline_.place(position == 0 ? 0 : position - 1);
    if (position > outline_.rest().size())
      throw Error(place, "the JSON ends too soon; the file is cut short, so restore a whole copy");
    std::string_view detail = error.what();
    if (const std::size_t dash = detail.find(" - "); dash != std::string_view::npos) detail.remove_prefix(dash + 3);
    throw Error(place, fmt::format("this is not valid JSON ({})", detail.substr(0, detail.find("; last read"))));
  }

 private:
  struct Level {
    ParsedJson* holder = nullptr;
    /// The latest, in an object.
    ParsedJson::object_t::value_type* member = nullptr;
  };

  std::string restored(const std::string& value) {
    const std::size_t number = strings_++;
    if (next_lifted_ == outline_.lifted.size() || outline_.lifted[next_lifted_].number != number) return value;
    std::string text(outline_.lifted[next_lifted_++].text);
    std::erase(text, '\\');
    return text;
  }
  ParsedJson& next_value() {
    if (levels_.empty()) return root_;
    return levels_.back().member != nullptr ? levels_.back().member->second : levels_.back().holder->emplace_back();
  }
  bool put(ParsedJson value) {
    next_value() = std::move(value);
    return true;
  }
  bool open(ParsedJson::value_t type) {
    ParsedJson& value = next_value() = type;
    if (std::ssize(levels_) >= limits::nesting)
      throw Error(path(), fmt::format("values nest more than {} deep", limits::nesting));
    levels_.push_back({&value});
    return true;
  }
  bool close() {
    levels_.pop_back();
    return true;
  }
  std::string path() const {
    std::string result = "$";
    for (const auto& [holder, member] : levels_)
      result += member != nullptr ? "." + member->first : fmt::format("[{}]", holder->size() - 1);
    return result;
  }

  const Outline& outline_;
  ParsedJson& root_;
  std::vector<Level> levels_;
  std::size_t strings_ = 0;
  std::size_t next_lifted_ = 0;
};

}  // namespace

ParsedJson parse_json(std::string_view text) {
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
    throw Error("line 1", "the text is UTF-16; save it as UTF-8");
  const Outline outline(text);
  ParsedJson root;
  Builder builder(outline, root);
  ParsedJson::sax_parse(outline.rest(), &builder);
  return root;
}

}  // namespace sconce
