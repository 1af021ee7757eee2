#include "core/modes/lantern/folder.hpp"

#include "core/formats/text_lines.hpp"
#include "core/modes/lantern/settings.hpp"

namespace sconce::lantern {
namespace {

std::vector<Path> files_in(const Path& folder) {
  std::vector<Path> files;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
    files.push_back(entry->path());
  // A shorter number at the end of a name is a smaller one: "rock2" comes before "rock10".
  std::ranges::sort(files, {}, [](const Path& file) {
    const std::string stem = lowercase(to_text(file.stem()));
    return std::tuple{stem.substr(0, stem.find_last_not_of("0123456789") + 1), stem.size(), stem, file};
  });
  return files;
}

/// "7.png", "007.png" and "7_rock.png" have one, and "7up.png" has none.
std::optional<int> leading_number(const Path& file) {
  const std::string stem = to_text(file.stem());
  return parse_number<int>(stem.substr(0, stem.find_first_of("_- .")));
}

}  // namespace

bool is_picture_file(const Path& file) { return std::ranges::count(settings::texture.choices, extension_of(file)) > 0; }

std::vector<Path> pictures_in(const Path& folder) {
  std::vector<Path> files = files_in(folder);
  std::erase_if(files,
                [](const Path& file) { return !is_picture_file(file) || to_text(file.filename()).starts_with('.'); });
  return files;
}

Path find_link(const Path& folder, std::string_view link) {
  Path exact = resolve_link(folder, link);
  std::error_code error;
  if (std::filesystem::exists(exact, error)) return exact;
  for (const Path& place : {exact.parent_path(), folder}) {
    for (Path& file : files_in(place)) {
      if (lowercase(to_text(file.filename())) == lowercase(to_text(exact.filename()))) return std::move(file);
    }
  }
  return exact;
}

std::map<int, Path> numbered_pictures(const Path& folder, ArtCache& cache) {
  cache.watch(folder);
  std::error_code error;
  if (!std::filesystem::is_directory(folder, error)) throw Error(to_text(folder), "", "there is no such folder");
  std::map<int, Path> pictures;
  if (const Path index = find_link(folder, "index.txt"); std::filesystem::exists(index, error)) {
    // A texture pack's list has a line for each: "global index,file name", and sometimes a size.
    const std::string text = cache.read(index);
    constexpr std::size_t most_textures = 0x10000;
    TextLines lines(text);
    for (std::string_view line; pictures.size() < most_textures && !(line = lines.next()).empty();) {
      if (const std::size_t comma = line.find(','); comma != std::string_view::npos)
        pictures.emplace(pictures.size(),
                         find_link(folder, trimmed(line.substr(0, line.find(',', comma + 1)).substr(comma + 1))));
    }
    return pictures;
  }
  const std::vector<Path> files = pictures_in(folder);
  const bool numbered = std::ranges::all_of(files, [](const Path& file) { return leading_number(file).has_value(); });
  for (const Path& file : files) pictures.emplace(numbered ? *leading_number(file) : pictures.size(), file);
  return pictures;
}

}  // namespace sconce::lantern
