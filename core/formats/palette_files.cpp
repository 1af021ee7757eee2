#include "core/formats/palette_files.hpp"

#include <fmt/format.h>

#include <array>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/formats/text_lines.hpp"

namespace sconce {
namespace {

constexpr std::size_t act_colors = 256;
/// The colours, then their count and the number of a clear one, both big-endian.
constexpr std::size_t act_bytes = act_colors * 3 + 4;
/// A kilobyte for each colour and its name.
constexpr std::size_t most_palette_bytes = most_palette_colors << 10;
constexpr std::string_view gimp_heading = "GIMP Palette";
constexpr std::string_view jasc_heading = "JASC-PAL";

class PaletteText {
 public:
  explicit PaletteText(std::string_view text) : lines_(text) {}

  Palette read() {
    next_line();
    if (line_.starts_with(gimp_heading)) {
      read_gimp();
    } else if (line_.starts_with(jasc_heading)) {
      read_jasc();
    } else {
      for (; !line_.empty(); next_line()) add_hex();
    }
    return std::move(palette_);
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const { throw Error(lines_.place(), cause); }

  bool next_line() {
    line_ = lines_.next();
    return !line_.empty();
  }

  void read_gimp() {
    while (next_line()) {
      const bool is_field =
          line_.starts_with("Name:") || line_.starts_with("Columns:") || line_.starts_with("Channels:");
      if (!is_field && !line_.starts_with('#')) add_decimal();
    }
  }

  void read_jasc() {
    next_line();  // The version.
    next_line();
    const auto count = parse_number<int>(line_);
    if (!count) fail(fmt::format("{} stands where the number of colours belongs", quote(line_)));
    while (next_line()) add_decimal();
    if (std::ssize(palette_) != *count)
      fail(fmt::format("the file lists {} but says that it has {}; correct line 3",
                       counted(std::ssize(palette_), "colour"), *count));
  }

  /// An alpha or a name may follow the three numbers.
  void add_decimal() {
    std::array<std::uint8_t, 3> channels{};
    std::string_view rest = line_;
    for (std::uint8_t& channel : channels) {
      const std::string_view word = rest.substr(0, rest.find_first_of(" \t"));
      const auto value = parse_number<std::uint8_t>(word);
      if (!value) fail(fmt::format("{} is not a colour; give red, green and blue from 0 to 255", quote(line_)));
      channel = *value;
      rest = trimmed(rest.substr(word.size()));
    }
    add({channels[0], channels[1], channels[2], 255});
  }

  void add_hex() {
    const auto color = parse_hex(line_);
    if (!color) fail(fmt::format("{} is not a colour; give one a line, as RRGGBB", quote(line_)));
    add(*color);
  }

  void add(Rgba color) {
    if (std::ssize(palette_) == most_palette_colors)
      fail(fmt::format("a palette holds at most {} colours", most_palette_colors));
    palette_.push_back(color);
  }

  TextLines lines_;
  std::string_view line_;
  Palette palette_;
};

/// A mark and six letters, since a raw palette may begin with the mark's two bytes.
bool is_utf16(std::string_view bytes) {
  if (bytes.size() < 14 || (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF"))) return false;
  for (std::size_t high = bytes[0] == '\xFF' ? 3 : 2; high < 14; high += 2) {
    if (bytes[high] != 0 || bytes[high ^ 1] == 0) return false;
  }
  return true;
}

/// Any three bytes are a raw colour, so text with a stray letter in it must not be taken for those.
bool is_palette_text(std::string_view text) {
  const std::string_view first = TextLines(text).next();
  if (first.starts_with(gimp_heading) || first.starts_with(jasc_heading)) return true;
  if (std::ranges::any_of(text, [](unsigned char c) { return c < ' ' && c != '\t' && c != '\n' && c != '\r'; }))
    return false;
  TextLines lines(text);
  for (std::string_view line; !(line = lines.next()).empty();) {
    if (parse_hex(line)) return true;
  }
  return std::ranges::all_of(text, [](unsigned char c) { return c <= '~'; });
}

Palette read_binary_palette(std::string_view bytes) {
  const auto at = [&](std::size_t offset) { return static_cast<std::uint8_t>(bytes[offset]); };
  std::size_t count = bytes.size() / 3;
  if (bytes.size() == act_bytes) {
    count = at(act_bytes - 4) << 8 | at(act_bytes - 3);
    if (count == 0 || count > act_colors) count = act_colors;
  } else if (bytes.size() % 3 != 0 || count > most_palette_colors || bytes.starts_with("RIFF") ||
             bytes.starts_with("\x89PNG")) {
    throw Error("header",
                "this is not a palette that Sconce reads; save it as .gpl, JASC or raw RGB .pal, .act or .hex");
  }
  Palette palette;
  for (std::size_t i = 0; i < count; ++i) palette.push_back({at(3 * i), at(3 * i + 1), at(3 * i + 2), 255});
  return palette;
}

std::string palette_heading(std::size_t count, PaletteFormat format, std::string name) {
  if (format == PaletteFormat::Jasc) return fmt::format("{}\r\n0100\r\n{}\r\n", jasc_heading, count);
  if (format != PaletteFormat::Gimp) return {};
  std::ranges::replace_if(name, [](unsigned char c) { return c < ' '; }, ' ');
  return fmt::format("{}\nName: {}\nColumns: 16\n#\n", gimp_heading, name.empty() ? "Untitled" : name);
}

}  // namespace

std::optional<PaletteFormat> palette_format_for(std::string_view extension) {
  if (extension == ".gpl") return PaletteFormat::Gimp;
  if (extension == ".pal") return PaletteFormat::Jasc;
  if (extension == ".act") return PaletteFormat::Act;
  if (extension == ".hex") return PaletteFormat::Hex;
  return std::nullopt;
}

Palette read_palette(std::string_view bytes) {
  if (bytes.size() > most_palette_bytes)
    throw Error("size", fmt::format("at over {} MB, this is too large to be a palette", most_palette_bytes >> 20));
  if (is_utf16(bytes)) throw Error("line 1", "the text is UTF-16; save it as UTF-8");
  const std::string_view text = without_bom(bytes);
  Palette palette = is_palette_text(text) ? PaletteText(text).read() : read_binary_palette(bytes);
  if (palette.empty()) throw Error("line 1", "the palette has no colours");
  return palette;
}

bool looks_like_palette(std::string_view bytes) {
  if (bytes.size() == act_bytes || bytes.size() == act_colors * 3 || bytes.size() == act_colors * 6) return true;
  const std::string_view start = bytes.substr(0, 16);
  return start.find(gimp_heading) != std::string_view::npos || start.find(jasc_heading) != std::string_view::npos ||
         parse_hex(start.substr(0, start.find_first_of("\r\n")));
}

std::string write_palette(const Palette& palette, PaletteFormat format, std::string_view name) {
  if (format == PaletteFormat::Act && palette.size() > act_colors)
    throw Error(
        fmt::format("an .act file holds {} colours, not {}; choose .gpl, .pal or .hex", act_colors, palette.size()));
  std::string bytes = palette_heading(palette.size(), format, std::string(name));
  for (const Rgba color : palette) {
    if (format == PaletteFormat::Gimp) {
      bytes += fmt::format("{:3} {:3} {:3}\t{}\n", color.r, color.g, color.b, to_hex(color));
    } else if (format == PaletteFormat::Jasc) {
      bytes += fmt::format("{} {} {}\r\n", color.r, color.g, color.b);
    } else if (format == PaletteFormat::Hex) {
      bytes += to_hex(color).substr(1) + "\n";
    } else {
      bytes += {static_cast<char>(color.r), static_cast<char>(color.g), static_cast<char>(color.b)};
    }
  }
  if (format == PaletteFormat::Act) {
    bytes.resize(act_colors * 3);
    bytes += {static_cast<char>(palette.size() >> 8), static_cast<char>(palette.size()), '\xFF', '\xFF'};
  }
  return bytes;
}

}  // namespace sconce
