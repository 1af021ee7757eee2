#include <clocale>
#include <locale>
#include <nlohmann/json.hpp>

#include "core/modes/modes.hpp"
#include "core/pipeline/export.hpp"
#include "core/pipeline/project_file.hpp"
#include "core/project/project_json.hpp"
#include "tests/cli/shell.hpp"
#include "tests/core/formats/gltf_writer.hpp"

namespace sconce::test {
namespace {

namespace fs = std::filesystem;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  EXPECT_THAT(text, HasSubstr(std::string(from)));
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

/// As other editors and systems save any text.
std::vector<std::string> resaved(const std::string& text) {
  return {"\xEF\xBB\xBF" + text, replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"),
          replaced(text, "\n", " \t\n\n"), text.substr(0, text.size() - 1)};
}

/// As other programs write the same JSON.
std::vector<std::string> respelled_json(const std::string& text) {
  std::vector<std::string> texts = resaved(text);
  const ParsedJson json = parse_json(text);
  texts.insert(texts.end(),
               {json.dump(), json.dump(1, '\t', true), replaced(text, "/", "\\/"), replaced(text, "16,", "16.0,")});
  return texts;
}

struct Variations : ShellTest {
  static constexpr const char* turkish = "tr_TR.ISO-8859-9";

  void SetUp() override {
    write("art/tiles.png", drawn<Rgba>({32, 16}, [](Point p) { return rgb3(p.x % 8, p.y % 8, p.x / 8); }));
    write("map.tmx", map);
  }
  void TearDown() override {
    std::locale::global(std::locale::classic());
    unsetenv("LOCPATH");
  }

  /// It has a decimal comma, points between thousands, and a lower-case I that is not i.
  void install_turkish() {
    ASSERT_EQ(shell(fmt::format("localedef -i tr_TR -f ISO-8859-9 ./{}", turkish)), 0) << err;
    setenv("LOCPATH", folder.c_str(), 1);
  }

  /// The project that the file opens as, and its picture.
  std::pair<std::string, Image> opened(const Path& path) {
    cache = {};
    project = open_input(path, cache);
    return {project_to_json(project, folder), render({.mode = "none"})};
  }
  void expect_alike(std::string_view name, const std::string& clean, const std::vector<std::string>& others) {
    const auto expected = opened(write(name, clean));
    for (const std::string& text : others) {
      EXPECT_EQ(error_of([&] { EXPECT_TRUE(opened(write(name, text)) == expected) << text; }), "") << text;
    }
  }

  const std::string map = R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="art/tiles.png"/></tileset>
<layer name="Café" opacity="0.75" parallaxx="0.5"><data encoding="csv">
1,2,
2,1
</data></layer>
<objectgroup><object type="LIGHT" x="1200.5" y="9.25">
<properties><property name="fuel" type="float" value="1234.5"/></properties></object></objectgroup>
</map>
)";
};

TEST_F(Variations, AMapReadsAlikeHoweverItsXmlIsSaved) {
  std::vector<std::string> texts = resaved(map);
  for (const auto& [from, to] :
       std::vector<std::pair<std::string_view, std::string_view>>{{"\"", "'"},
                                                                  {"=\"", " = \""},
                                                                  {"\n<", "\n<!-- a note --><"},
                                                                  {"?>", "?><!DOCTYPE map SYSTEM \"map.dtd\">"},
                                                                  {"é", "&#233;"},
                                                                  {"art/tiles", ".\\art\\tiles"},
                                                                  {"/>", " />"},
                                                                  {"0.75", "7.5e-1"},
                                                                  {"2,1\n", "2, 1,\n"},
                                                                  {"1,2,\n2,1", "<![CDATA[1,2,2,1]]>"}})
    texts.push_back(replaced(map, from, to));
  const std::string latin = replaced(map, "é", "\xE9");
  texts.push_back(replaced(latin, "UTF-8", "ISO-8859-1"));
  std::string wide = "\xFF\xFE";
  for (const char c : replaced(latin, "UTF-8", "UTF-16")) wide += {c, 0};
  texts.push_back(wide);
  expect_alike("map.tmx", map, texts);
  EXPECT_THAT(error_of([&] { opened(write("map.tmx", latin)); }), HasSubstr("line 4: the name is not UTF-8 text"));
}

TEST_F(Variations, AMapAndAProjectReadAlikeHoweverTheirJsonIsSaved) {
  const std::string json_map = R"({"width": 2, "height": 2, "tilewidth": 16, "tileheight": 16,
"tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "image": "art/tiles.png"}],
"layers": [{"type": "tilelayer", "name": "Café", "opacity": 0.75, "data": [1, 2,
2, 1]}]}
)";
  std::vector<std::string> maps = respelled_json(json_map);
  maps.push_back(replaced(json_map, "[1, 2,", "[1.0, 2.0,"));
  expect_alike("map.json", json_map, maps);
  const std::string saved = opened(folder / "map.tmx").first;
  expect_alike("a.sconce.json", saved, respelled_json(saved));
}

TEST_F(Variations, APaletteReadsAlikeHoweverItsTextIsSaved) {
  for (const auto& [name, text] : {std::pair{"a.gpl", "GIMP Palette\nName: Café\n#\n1 20 255 sky\n9 9 9\n"},
                                   {"a.pal", "JASC-PAL\n0100\n2\n1 20 255\n9 9 9\n"},
                                   {"a.hex", "0114ff\n090909\n"}})
    expect_alike(name, text, resaved(text));
}

TEST_F(Variations, PathsInOtherScriptsWorkInAnyLocale) {
  install_turkish();
  const auto results = [&](const std::string& place, const std::string& name, const char* locale) {
    write(fmt::format("{}/{}.png", place, name), read_file(folder / "art/tiles.png"));
    write(fmt::format("{}/{}.TMX", place, name), replaced(map, "art/tiles", name));
    EXPECT_EQ(shell(fmt::format("export LC_ALL={0}; cd '{1}' && '{3}' import '{2}.TMX' -o '{2}.sconce.json' && "
                                "'{3}' set '{2}.sconce.json' md.parallax=0.25,1.5 && cd .. && mv '{1}' '{1} 2' && "
                                "'{3}' render '{1} 2/{2}.sconce.json' --mode md -o '{2}.png'",
                                locale, place, name, SCONCE_COMMAND)),
              0)
        << err;
    EXPECT_THAT(read_file(folder / to_path(fmt::format("{} 2/{}.sconce.json", place, name))),
                AllOf(HasSubstr(name + ".png\""), HasSubstr("[0.25, 1.5]"), HasSubstr("1234.5")));
    return read_file(folder / to_path(name + ".png"));
  };
  const std::string plain = results("game", "room", "C");
  EXPECT_EQ(results("Мои игры", "地下 1 🔥", "C"), plain);
  EXPECT_EQ(results("لعبة #2", "Işık 100%20 {a}", turkish), plain);
}

TEST_F(Variations, AGamesOwnLocaleChangesNothingThatTheLibraryReadsOrWrites) {
  install_turkish();
  write("a.obj", "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1.5 0 0\nv 0 0.25 0.5\nf 1 2 3\n");
  write("a.mtl", "newmtl a\nKd 0.75 0.5 0.25\n");
  write("a.glb", Gltf().binary());
  const auto everything = [&] {
    std::map<std::string, std::string> files;
    for (const Path& path : {folder / "map.tmx", folder / "a.obj", folder / "a.glb",
                             source_file("projects/lantern/lantern.sconce.json")}) {
      const std::string name = to_text(path.filename());
      files[name] = opened(path).first;
      EXPECT_EQ(project_from_json(files[name], folder, vocabulary()), project);
      files[name + " problems"] = problems();
      for (const Exporter* exporter : all_exporters()) {
        const std::string key = fmt::format("{} {}", name, exporter->id);
        files[key] = error_of([&] {
          for (const auto& [file, bytes] : exported(exporter->id)) files[fmt::format("{} {}", key, file)] = bytes;
        });
      }
    }
    return files;
  };
  const auto expected = everything();
  ASSERT_THAT(expected.at("map.tmx json "), HasSubstr("1234.5"));

  std::locale::global(std::locale(turkish));
  ASSERT_STREQ(std::localeconv()->decimal_point, ",");
  auto found = everything();
  EXPECT_EQ(found.size(), expected.size());
  for (const auto& [name, bytes] : expected) EXPECT_TRUE(found[name] == bytes) << name;
}

}  // namespace
}  // namespace sconce::test
