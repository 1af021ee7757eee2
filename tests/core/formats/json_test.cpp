#include "core/base/json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "tests/support/testing.hpp"

namespace sconce::test {
namespace {

TEST(Json, StringsOfAnyLengthMeanWhatTheLibrarySays) {
  Dice dice(41);
  const std::array<std::string_view, 9> oddities{R"(\/)",    R"(\\)", R"(\")",  R"(\n)", R"(\u00e9)",
                                                 "\xC3\xA9", ",[{",   R"(\\/)", ""};
  const auto string = [&](int number) {
    std::string text = "\"" + std::to_string(number);
    for (int i = dice.between(0, 2); i > 0; --i)
      text.append(dice.between(0, 200), 'a').append(oddities[dice.between(0, 8)]);
    return text + "\"";
  };
  for (int round = 0; round < 200; ++round) {
    const std::string text =
        fmt::format("{{{}: [{}, {}], {}: {}}}", string(1), string(2), string(3), string(4), string(5));
    ASSERT_EQ(parse_json(text), ParsedJson::parse(text)) << text;
  }
}

TEST(Json, AFaultAfterALongStringNamesItsColumn) {
  EXPECT_THAT(error_of([] { parse_json(fmt::format("[\n\"{}\", x]", std::string(500, 'a'))); }),
              HasSubstr("line 2, column 505: this is not valid JSON"));
}

}  // namespace
}  // namespace sconce::test
