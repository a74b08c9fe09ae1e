#include "firmware/wifi/hotspot.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/scratch.hpp"

namespace kiroku::test {
namespace {

/// Stand-ins for nmcli and iw, which keep the radio's state in files and note what they are asked to change.
class Radio : public testing::Test {
protected:
    Radio() {
        scratch.write("nmcli", R"sh(#!/bin/sh
            cd "$(dirname "$0")"; shift 3
            case $* in
                *CONNECTION\ device) echo lo:loopback:connected:lo; echo "eth0:ethernet:$(cat cable)"
                    exec echo "wlan0:wifi:$(cat state)";;
                *AUTOCONNECT*) exec cat known;;
                *NAME*) exec cat names;;
                "connection up"*) [ ! -e broken ] || { echo no radio; exit 4; }; echo connected:kiroku-hotspot >state;;
                "connection down"*) echo disconnected: >state;;
            esac
            printf '%s|' "$@" >>calls; echo >>calls)sh");
        scratch.write("iw",
                      "#!/bin/sh\ncd \"$(dirname \"$0\")\"; [ \"$1\" = dev ] && exec cat guests; echo $* >>calls");
        scratch.prepare("chmod +x nmcli iw; touch known names guests calls");
        scratch.write("cable", "unavailable:");
        scratch.write("state", "disconnected:");
    }

    void start(net::HotspotOptions options = {}) {
        options.wanted = true;
        if (options.network.name.empty()) options.network = {"Go $(club)", "pass word"};
        hotspot_.emplace(options, manager());
    }

    /// Whether the hotspot is on after each pause, as a row of "+" and "-".
    std::string after(std::initializer_list<double> pauses) {
        if (!hotspot_) start();
        std::string row;
        for (const double pause : pauses) row += hotspot_ && hotspot_->tend(now_ += Seconds(pause)) ? '+' : '-';
        return row;
    }

    [[nodiscard]] net::NetworkManager manager() const { return net::NetworkManager(scratch / ""); }

    Scratch scratch;

private:
    std::optional<net::Hotspot> hotspot_;
    Seconds now_{1000};
};

TEST_F(Radio, OffersPlainWpa2OnceNoNetworkHasTurnedUp) {
    EXPECT_EQ(after({0, 29, 2, 100}), "--++");
    for (const char* part : {"connection|add|save|no|type|wifi|con-name|kiroku-hotspot|autoconnect|no|",
                             "|wifi.ssid|Go $(club)|wifi.mode|ap|wifi.band|bg|", "|wifi-sec.pmf|disable|",
                             "|wifi-sec.proto|rsn|", "|wifi-sec.psk|pass word|\nconnection|up|id|kiroku-hotspot|"}) {
        EXPECT_THAT(scratch.read("calls"), HasSubstr(part));
    }
}

TEST_F(Radio, ReplacesTheProfileOfAnEarlierRelease) {
    scratch.write("names", "Club\nkiroku-hotspot\n");
    EXPECT_EQ(after({0, 31}), "-+");
    EXPECT_THAT(scratch.read("calls"), testing::StartsWith("connection|delete|id|kiroku-hotspot|\nconnection|add|"));
}

TEST_F(Radio, UsesOnlyChannelsThatEveryPhoneHas) {
    for (const char* name : {"Kiroku-aaaa", "Kiroku-aaab", "Kiroku-aaac", "Kiroku-aaad", "囲碁"}) {
        manager().start_hotspot({name, "password"});
    }
    EXPECT_EQ(scratch.run("grep -o 'channel|[0-9]*' calls | cut -c 9- | sort -nu | xargs").out, "1 6 11\n");
}

TEST_F(Radio, IsLeftAloneOnTheClubsNetworkAndWhileItsRouterRestarts) {
    scratch.write("state", "connected:Club");
    EXPECT_EQ(after({0, 1000}), "--");
    scratch.write("state", "disconnected:");
    EXPECT_EQ(after({5, 170}), "--");
    EXPECT_EQ(scratch.read("calls"), "");
    EXPECT_EQ(after({10}), "+");
}

TEST_F(Radio, GivesASlowRouterTimeButNotForEver) {
    scratch.write("state", "connecting (getting IP configuration):Club");
    EXPECT_EQ(after({0, 45, 45, 100}), "---+");
}

TEST_F(Radio, WaitsLongerForAHallsNetworkUnlessTheClubSaysOtherwise) {
    start({.needs_club = true});
    EXPECT_EQ(after({0, 170, 20}), "--+");
    scratch.write("state", "disconnected:");
    start({.patience = Seconds(10), .needs_club = true});
    EXPECT_EQ(after({0, 11}), "-+");
}

TEST_F(Radio, LooksForTheClubsNetworkAgainWhileNobodyUsesTheHotspot) {
    scratch.write("known", "802-11-wireless:no\n802-11-wireless:yes\n");
    scratch.write("guests", "Station 02:00:00:00:01:00 (on wlan0)\n");
    EXPECT_EQ(after({0, 31, 1000, 1000}), "-+++");
    scratch.write("guests", "");
    EXPECT_EQ(after({170, 20, 20, 11, 181}), "+--+-");
    scratch.write("state", "connected:Club");
    EXPECT_EQ(after({20, 1000}), "--");
}

TEST_F(Radio, KeepsAnUnusedHotspotUnlessThereIsSomethingToLookFor) {
    scratch.write("known", "802-11-wireless:no\n802-3-ethernet:yes\n");
    EXPECT_EQ(after({0, 31, 1000, 1000}), "-+++");
    scratch.write("cable", "connected:Wired connection 1");
    EXPECT_EQ(after({1000, 1000}), "--");
}

TEST_F(Radio, JoinsTheNetworkThatTheSettingsName) {
    manager().join({});
    EXPECT_EQ(scratch.read("calls"), "");
    manager().join({{"Bob’s; Café", "-pass word"}, "JP"});
    manager().join({{"Open"}});
    EXPECT_EQ(scratch.read("calls"),
              "reg set JP\nradio|wifi|on|\n"
              "connection|add|save|no|type|wifi|con-name|kiroku-club|wifi.ssid|Bob’s; Café|wifi.hidden|yes|"
              "wifi-sec.key-mgmt|wpa-psk|wifi-sec.psk|-pass word|\nradio|wifi|on|\n"
              "connection|add|save|no|type|wifi|con-name|kiroku-club|wifi.ssid|Open|wifi.hidden|yes|\n");
}

TEST_F(Radio, IsAskedAgainAfterAFailure) {
    scratch.write("broken", "");
    EXPECT_EQ(after({0, 31}), "--");
    scratch.prepare("rm broken");
    EXPECT_EQ(after({5, 26}), "-+");
}

}  // namespace
}  // namespace kiroku::test
