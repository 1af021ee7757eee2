#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <regex>

#include "core/modes/modes.hpp"
#include "core/pipeline/export.hpp"
#include "core/pipeline/project_file.hpp"
#include "core/project/assets.hpp"
#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

const std::vector<std::string> awkward_names{
    "say \"hi\"", "it's", "../../up", "/etc/abs", "C:\\back\\", "two\nli\rnes\n#error", "..", "100%s %n {0}", "?\?/",
    "*/ end /*", "; .byte 1", "2nd", "Зал", "部屋", "con",
    // These would be alike as symbols, or as the names of files that are made from another.
    "Hall", "hall", "a_b", "a-b", "a b 2", "hall normal", "hall palette", std::string(300, 'x') + "1",
    std::string(300, 'x') + "2"};

std::string plain_name(std::size_t number) { return fmt::format("q{:02}q", number); }

bool is_symbol_letter(char c) { return c == '_' || (c >= '0' && c <= '9') || ((c | 32) >= 'a' && (c | 32) <= 'z'); }

/// Holds two texts to being the same but for their symbols, which must pair off one to one.
class SymbolPairs {
 public:
  void expect_alike(std::string_view plain, std::string_view awkward) {
    while (!plain.empty() && !awkward.empty()) {
      const std::string a = take_word(plain);
      const std::string b = take_word(awkward);
      if (a != b) {
        ASSERT_TRUE(starts_symbol(a) && starts_symbol(b)) << a << " became " << b;
      }
      ASSERT_EQ(forward_.try_emplace(a, b).first->second, b) << a << " is spelt in two ways";
      ASSERT_EQ(backward_.try_emplace(b.substr(0, significant), a).first->second, a) << b << " names two things";
    }
    EXPECT_EQ(plain, awkward);
  }

  /// How many characters of a symbol its compiler reads.
  std::size_t significant = std::string::npos;

 private:
  static bool starts_symbol(const std::string& word) { return is_symbol_letter(word[0]) && word[0] > '9'; }
  static std::string take_word(std::string_view& text) {
    const std::string word(text.begin(), std::max(text.begin() + 1, std::ranges::find_if_not(text, is_symbol_letter)));
    text.remove_prefix(word.size());
    return word;
  }

  std::map<std::string, std::string> forward_;
  std::map<std::string, std::string> backward_;
};

void expect_same_json(std::string plain, const std::string& awkward) {
  for (std::size_t i = 0; i < awkward_names.size(); ++i) {
    const std::string name = plain_name(i);
    const std::string quoted = json_string(awkward_names[i]);
    for (std::size_t at = 0; (at = plain.find(name, at)) != std::string::npos;)
      plain.replace(at, name.size(), quoted, 1, quoted.size() - 2);
  }
  for (const ParsedJson& change : ParsedJson::diff(parse_json(plain), parse_json(awkward))) {
    ASSERT_THAT(change["path"].get<std::string>(), testing::EndsWith("/file_prefix"));
    EXPECT_THAT(change["value"].get<std::string>(), testing::MatchesRegex("[a-z0-9_]+"));
  }
}

/// Only a cartridge's title may differ.
void expect_same_binary(const std::string& plain, const std::string& awkward) {
  ASSERT_EQ(plain.size(), awkward.size());
  if (plain == awkward) return;
  EXPECT_EQ(plain.substr(0, 0x120), awkward.substr(0, 0x120));
  EXPECT_THAT(awkward.substr(0x120, 96), testing::MatchesRegex("[a-z0-9_ ]+"));
  EXPECT_TRUE(plain.substr(0x180) == awkward.substr(0x180));
}

struct EveryExport : WorkshopTest, testing::WithParamInterface<std::string> {
  /// One thing of every kind for each name, as its id too. It has been through a project file.
  Project named_project(const std::vector<std::string>& names) {
    project = {};
    add_room({48, 14});
    const Path art = write("art.png", Image({16, 16}, rgb3(5, 2, 1)));
    for (const std::string& name : names) {
      const Properties properties{{name, json_string(name)}};
      const Point place{static_cast<int>(project.rooms.size()) * 30, static_cast<int>(project.rooms.size()) * 8};
      for (const AssetKind* kind : vocabulary().asset_kinds)
        project.assets.emplace_back(Asset{name + std::string(kind->id), name, std::string(kind->id)});
      project.sheets.emplace_back(Sheet{.id = name,
                                        .name = name,
                                        .picture = art,
                                        .animations = {{name, name, {Point{}}}},
                                        .settings = {{"bump.material", name + "material"}}});
      room().actors.push_back({name, name, name, name, {}, place, false, false, {}, properties});
      room().lights.push_back({name, name, place, true, 0, {{"light.falloff", name + "curve"}}, properties});
      project.rooms.emplace_back(Room{.id = name,
                                      .name = name,
                                      .cells = {2, 2},
                                      .settings = {{"lantern.palettes", name + "palettes"}},
                                      .properties = properties});
    }
    save_project(project, folder / "game.sconce.json");
    return open_project(folder / "game.sconce.json");
  }
};

TEST_P(EveryExport, AwkwardNamesChangeNothingButTheirOwnSpelling) {
  const Exporter& exporter = *find_exporter(GetParam());
  std::vector<std::string> plain_names;
  while (plain_names.size() < awkward_names.size()) plain_names.push_back(plain_name(plain_names.size()));
  const auto plain = make_export(named_project(plain_names), exporter, {}, cache);
  const std::string output = "9 \"out\" *\\\n%s?\?=";
  project = named_project(awkward_names);
  const auto awkward = make_export(project, exporter, {}, cache, output);
  ASSERT_EQ(awkward.size(), plain.size());

  const std::regex source(R"(.*\.(c|h|s|inc|cfg|res|tres|vert|frag|gpl))");
  const std::regex safe_name(R"((?!con\.)[a-z0-9_]{1,200}(\.[a-z]+)+)");
  SymbolPairs symbols;
  if (exporter.id == "huc") symbols.significant = 47;
  std::set<std::string> names;
  for (std::size_t i = 0; i < plain.size(); ++i) {
    const std::string name = exporter.suffix.empty() ? awkward[i].name : std::string(exporter.suffix);
    SCOPED_TRACE(name);
    EXPECT_TRUE(names.insert(name).second);
    EXPECT_TRUE(!exporter.suffix.empty() || std::regex_match(name, safe_name));
    if (name.ends_with(".json")) {
      expect_same_json(plain[i].bytes, awkward[i].bytes);
    } else if (std::regex_match(name, source)) {
      symbols.expect_alike(plain[i].bytes, awkward[i].bytes);
    } else {
      expect_same_binary(plain[i].bytes, awkward[i].bytes);
    }
    if (exporter.id != "huc") symbols.expect_alike(plain[i].name, awkward[i].name);
  }

  const Path inner = folder / "a" / "b" / "c";
  std::filesystem::create_directories(inner);
  run_export(project, {GetParam(), inner / output}, cache);
  std::size_t written = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder / "a")) {
    if (entry.is_directory()) continue;
    ++written;
    EXPECT_EQ(exporter.suffix.empty() ? entry.path().parent_path() : entry.path(), inner / output);
  }
  EXPECT_EQ(written, awkward.size());
}

TEST_P(EveryExport, CancellingAtAnyReportWritesNothingAndSpoilsNothing) {
  struct Cancelled {};
  project = named_project({"one", "two"});
  const auto whole = exported(GetParam());
  int reports = 0;
  ArtCache counting;
  counting.on_progress = [&](std::optional<double> share) {
    ++reports;
    EXPECT_THAT(share.value_or(0), AllOf(testing::Ge(0), testing::Le(1)));
  };
  run_export(project, {GetParam(), folder / "whole"}, counting);
  for (const int last : {reports / 2, reports * 3 / 4, reports}) {
    cache = {};
    cache.on_progress = [left = last](std::optional<double>) mutable {
      if (--left <= 0) throw Cancelled{};
    };
    EXPECT_THROW(run_export(project, {GetParam(), folder / "out"}, cache), Cancelled);
    EXPECT_FALSE(std::filesystem::exists(folder / "out"));
    cache.on_progress = {};
    EXPECT_TRUE(exported(GetParam()) == whole);
  }
}

std::vector<std::string> exporter_ids() {
  std::vector<std::string> ids;
  for (const Exporter* exporter : all_exporters()) ids.emplace_back(exporter->id);
  return ids;
}

INSTANTIATE_TEST_SUITE_P(All, EveryExport, testing::ValuesIn(exporter_ids()),
                         [](const auto& named) { return symbol_of(named.param); });

}  // namespace
}  // namespace sconce::test
