#include "firmware/app/config.hpp"

#include "engine/text.hpp"
#include "tests/support/diagrams.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/pictures.hpp"
#include "tests/support/scratch.hpp"

namespace kiroku::test {
namespace {

class SettingsFile : public testing::Test {
protected:
    Config read(const std::string& text) {
        scratch.write("kiroku.toml", text);
        return read_config(scratch / "kiroku.toml");
    }

    std::string refusal(const std::string& text) {
        return refusal_of([&] { return read(text); });
    }

    Scratch scratch;
};

TEST_F(SettingsFile, MayBeEmpty) {
    EXPECT_EQ(read("").port, 8019);
}

TEST_F(SettingsFile, SetsEachPart) {
    const Config config = read(
        "\xef\xbb\xbf[game]\r\nrules = 'Chinese'\r\nkomi = 7\r\ntime = '10m'\r\n"
        R"(
        [table]
        name = "Table 1/2"
        locked = true
        [camera]
        mains_hz = 60
        [devices]
        panel = "/dev/fb1"
        buzzer = "none"
        [storage]
        folder = "games"
        [program]
        command = ["katago", "gtp"]
        thinking_seconds = 15
        [broker]
        address = "[::1]:8883")");
    EXPECT_EQ(changed(Terms(), config.house),
              (Terms{.rules = rules::chinese, .komi = 7, .time = parse_time_control("10m")}));
    EXPECT_EQ(config.name, "Table 1/2");
    EXPECT_TRUE(config.locked);
    EXPECT_EQ(config.mains_hertz, 60);
    EXPECT_EQ(config.peripherals.panel, "/dev/fb1");
    EXPECT_EQ(config.peripherals.buzzer, std::nullopt);
    EXPECT_EQ(config.folder, scratch / "games");
    EXPECT_THAT(config.program.command, ElementsAre("katago", "gtp"));
    EXPECT_EQ(config.program.thinking, Seconds(15));
    EXPECT_EQ(config.broker.address.value_or(BrokerAddress()).host, "::1");
}

TEST_F(SettingsFile, TakesValuesAsPeopleTypeThem) {
    const Config config = read("game = {komi = '6,5', time = '30 min'}\ntable = {size = '9x9', mode = 'Teaching'}");
    const Choices choices = changed(Choices(), config.house);
    EXPECT_EQ(choices.terms, (Terms{.komi = 6.5, .time = parse_time_control("30m")}));
    EXPECT_EQ(choices.preferences.mode, Mode::teaching);
    EXPECT_EQ(config.size, 9);
    EXPECT_EQ(read("program.seconds = '2 min'").program.patience, Seconds(120));
    EXPECT_THAT(refusal("[game]\nkomi = 6,5"), HasSubstr("goes in quotes"));
}

TEST_F(SettingsFile, NamesTheClubsWifi) {
    const net::ClubWifi wifi = read("wifi = {name = 'Go club ', password = '12345678', country = ' uk'}").wifi;
    EXPECT_THAT((std::array{wifi.network.name, wifi.network.password, wifi.country}),
                ElementsAre("Go club ", "12345678", "GB"));
    EXPECT_EQ(read("wifi = {name = '', password = '', country = ''}").wifi.country, "");
    EXPECT_THAT(refusal("wifi.country = 'Japan'"), HasSubstr("two letters"));
    EXPECT_THAT(refusal("wifi.password = 'short'"), HasSubstr("from 8 to 64"));
}

TEST_F(SettingsFile, ItsTimeZoneDatesGames) {
    photograph_game(scratch / "photos", moves_from("Bcc Wgg"), 9);
    scratch.prepare("touch -d 2026-03-14T23:00Z photos/*");
    const auto date_in = [&](const std::string& zone) {
        scratch.write("kiroku.toml", "table.time_zone = '" + zone + "'");
        const std::string places = " --settings kiroku.toml --data-dir '" + zone + "'";
        return scratch.run("kiroku import photos" + places + " && kiroku games" + places).out;
    };
    EXPECT_THAT(date_in("America/New York"), HasSubstr("2026-03-14"));
    EXPECT_THAT(date_in("Asia/Tokyo"), HasSubstr("2026-03-15"));
    for (const std::string zone : {"Tokyo", "Asia", "../../../etc/passwd"}) {
        EXPECT_THAT(refusal("table.time_zone = '" + zone + "'"), HasSubstr("a zone like"));
    }
}

TEST_F(SettingsFile, TakesQuotationMarksThatAnEditorHasCurled) {
    for (const std::string value :
         {"“Bob’s #1”", "\"Bob’s #1”", "“Bob’s #1\"", "”Bob’s #1” # “ours”", "„Bob’s #1“\r"}) {
        EXPECT_EQ(read("[wifi]\nname = " + value + "\n").wifi.network.name, "Bob’s #1") << value;
    }
    EXPECT_EQ(read("wifi.name = \"“Go” # club\"").wifi.network.name, "“Go” # club");
    EXPECT_EQ(read("wifi.name = '“Go”'").wifi.network.name, "“Go”");
}

TEST_F(SettingsFile, TakesEveryKindOfLineEnd) {
    for (const std::string end : {"\n", "\r\n", "\r"}) {
        EXPECT_EQ(read(replaced("# Ours\n[wifi]\nname = “Club”\n", "\n", end)).wifi.network.name, "Club");
        EXPECT_THAT(refusal(replaced("[game]\n\nkomi = \n", "\n", end)), HasSubstr("line 3: "));
    }
}

TEST_F(SettingsFile, TheBootPartitionsIsLaidOverThePackages) {
    scratch.prepare("mkdir -p etc/kiroku boot/firmware");
    scratch.write("etc/kiroku/kiroku.toml", "storage.folder = '/games'\ntable.name = 'Old'");
    EXPECT_EQ(read_config("", scratch / "").name, "Old");
    scratch.write("boot/firmware/kiroku.txt", "table.name = 'New'\nnetwork.certificate = 'club.crt'");
    const Config config = read_config("", scratch / "");
    EXPECT_EQ(config.name, "New");
    EXPECT_EQ(config.folder, "/games");
    EXPECT_EQ(config.certificate, scratch / "boot/firmware/club.crt");
    EXPECT_NE(read_config("/dev/null", scratch / "").name, "New");
}

TEST_F(SettingsFile, SaysHowToMendASlipOfTheEditor) {
    for (const auto& [line, advice] : {std::pair{"name = \"Club\n", "closing quotation mark"},
                                       {"name = Club", "goes in quotes"},
                                       {R"(password = "ab\cdefgh")", "for a backslash"},
                                       {R"(password = "ab\tdefgh")", "for a backslash"},
                                       {"name = 'A'\nname = 'B'", "twice"},
                                       {"[wifi]", "twice"},
                                       {"Two letters, such as", "starts with #"},
                                       {"name　= 'Club'", "type a plain one"},
                                       {"name\u00a0= 'Club'", "type a plain one"},
                                       {"name = 'Caf\xe9'", "saved as UTF-8"}}) {
        EXPECT_THAT(refusal(std::string("[wifi]\n") + line), HasSubstr(advice)) << line;
    }
    EXPECT_THAT(refusal(R"({\rtf1\ansi)"), HasSubstr("plain text"));
}

TEST_F(SettingsFile, AnErrorNamesTheLineAndTheCause) {
    EXPECT_THAT(refusal("[game]\n\nkomi = \n"), HasSubstr("kiroku.toml, line 3: "));
    EXPECT_THAT(refusal("[game]\nkomi = 'six'"), HasSubstr("line 2: game.komi: it must be a number"));
    EXPECT_THAT(refusal("[game]\nkomi = nan"), HasSubstr("line 2: game.komi: komi must be from"));
    EXPECT_THAT(refusal("[game]\nrules = 'house'"), HasSubstr("one of japanese, korean"));
    EXPECT_THAT(refusal("[camera]\nmains_hz = 55"), HasSubstr("50 or 60"));
    EXPECT_THAT(refusal("[broker]\naddress = 'host:99999'"), HasSubstr("line 2: broker.address: "));
    EXPECT_THAT(refusal("\nkomi = 6.5"), HasSubstr("line 2: there is no setting komi; did you mean game.komi?"));
    EXPECT_THAT(refusal("'game.komi' = 6.5"), HasSubstr("line 1: "));
    EXPECT_THAT(refusal(std::string(20'000, '#')), HasSubstr("larger than 16 KB"));
    EXPECT_THAT(refusal("a = " + std::string(5000, '[')), HasSubstr("line 1: "));
    EXPECT_THAT(refusal_of([&] { return read_config(scratch / "none.toml"); }), HasSubstr("none.toml: No such file"));
}

}  // namespace
}  // namespace kiroku::test
