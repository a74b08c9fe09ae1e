#include "firmware/hall/wall.hpp"
#include "firmware/http/key_check.hpp"
#include "firmware/json/table.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/table.hpp"

namespace kiroku::test {
namespace {

TEST(KeyCheck, ShutsForAMinuteToAnAddressThatGuesses) {
    using enum net::KeyCheck::Finding;
    net::KeyCheck key_check({"right", "chief"});
    const auto found = [&](const std::string& key, const std::string& peer, double time) {
        return key_check.check({.authorization = key, .peer = peer}, Seconds(time));
    };
    for (int guess = 0; guess < net::most_wrong_keys; ++guess) {
        EXPECT_EQ(found("Bearer wrong", "a", 100), none);
        EXPECT_EQ(found("", "b", 100), none);
    }
    EXPECT_EQ(found("Bearer right", "a", 130), too_many_wrong);
    EXPECT_EQ(found("Bearer chief", "a", 130), too_many_wrong);
    EXPECT_EQ(found("bearer right", "b", 130), table);
    EXPECT_EQ(found("Bearer chief", "a", 161), director);
}

TEST(KeyCheck, AKeyThatIsNotSetOpensNothing) {
    EXPECT_EQ(net::KeyCheck({.table = "right"}).check({.authorization = "Bearer "}, {}), net::KeyCheck::Finding::none);
}

Json state_at_a_table() {
    const Table table = Table(Board(9), {.terms = {.time = parse_time_control("1m")}}).play("Bcc");
    return json_of(table.view(), GameId{1}, 1, table.now());
}

TEST(Wall, ShowsOnlyWhatItHasCheckedAndKeepsClocksRunning) {
    Json state = state_at_a_table();
    state["surprise"] = "<script>";
    Wall wall;
    wall.update("One", std::make_shared<WallTable>(parse_wall_table(state.dump())), Seconds(100));
    const Json shown = Json::parse(wall.lines(Seconds(110)).at(0));
    EXPECT_EQ(shown["rows"], state["rows"]);
    EXPECT_FALSE(shown.contains("surprise"));
    EXPECT_NEAR(shown["clock"]["W"]["seconds"], state["clock"]["W"]["seconds"].get<double>() - 10, 0.01);
}

TEST(Wall, RefusesAStateWithAnyFieldWrong) {
    const Json wrong{{"size", 400},
                     {"rows", {"XO"}},
                     {"turn", "red"},
                     {"last", "zz"},
                     {"moves", -1},
                     {"result", "B+"},
                     {"komi", 1e300},
                     {"black", std::string(300, 'x')},
                     {"phase", "?"},
                     {"played", "Bcc Wzz"},
                     {"pairing", {{"offered", 1}}},
                     {"clock", Json::object()}};
    for (const auto& field : wrong.items()) {
        Json state = state_at_a_table();
        state[field.key()] = field.value();
        EXPECT_NE(refusal_of([&] { return parse_wall_table(state.dump()); }), "accepted") << field.key();
    }
}

TEST(Wall, HasALimit) {
    Wall wall;
    for (std::size_t i = 0; i < most_tables; ++i) static_cast<void>(wall.set_online(std::to_string(i), true, {}));
    EXPECT_THAT(refusal_of([&] { return wall.set_online("One more", true, {}); }), HasSubstr("at most 1000"));
}

}  // namespace
}  // namespace kiroku::test
