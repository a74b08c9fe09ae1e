#include "firmware/cli/event_collector.hpp"
#include "firmware/json/commands.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/scenes.hpp"
#include "tests/support/table.hpp"
#include "ui/console/actions.hpp"

namespace kiroku::test {
namespace {

class Events : public testing::Test {
protected:
    /// The events since the last call, with single quotes and without their times.
    std::string news() {
        std::string lines = collector.catch_up(table.referee(), Seconds(7));
        std::ranges::replace(lines, '"', '\'');
        const std::string_view time = "'t':7.0,'event':";
        for (auto found = lines.find(time); found != std::string::npos; found = lines.find(time)) {
            lines.erase(found, time.size());
        }
        std::erase(lines, '\n');
        return lines;
    }

    Table table;
    EventCollector collector;
};

TEST_F(Events, TellAGameFromItsStartToItsEnd) {
    EXPECT_EQ(news(), "{'game','id':'1','size':9,'setup':{'B':[],'W':[]}}");
    table.play("Bee W-").press(command::Resign{white});
    EXPECT_EQ(news(),
              "{'move','number':1,'colour':'B','point':'ee'}{'move','number':2,'colour':'W','point':''}{'end','result':"
              "'B+R'}");
    EXPECT_EQ(news(), "");
}

TEST_F(Events, RetractTheNewestMovesAndReviseOlderOnes) {
    table.play("Baa Wbb Bcc Wdd");
    news();
    table.change("dd");
    EXPECT_EQ(news(), "{'retract','to':3}");
    table.press(edit::SwapMoves{MoveNumber{1}, MoveNumber{3}});
    EXPECT_EQ(news(), "{'revise','setup':{'B':[],'W':[]},'moves':[['B','cc'],['W','bb'],['B','aa']]}");
}

TEST_F(Events, SayWhatBelongsOnEachPointToRestore) {
    table.play("Bcc Wgg Bee Waa");
    news();
    table.change("gg Whg");
    EXPECT_EQ(news(), "{'prompt','kind':'restore','points':['gg','hg'],'want':{'gg':'W','hg':''}}");
    table.change("hg Wgg");
    EXPECT_EQ(news(), "{'prompt','kind':'none'}");
}

TEST_F(Events, CloseOneGameBeforeTheNextOpens) {
    table.play("Baa Wbb Bcc Wdd");
    news();
    table.clear().tell(collector).play("Bee");
    EXPECT_THAT(news(), HasSubstr("{'end','result':'?'}{'game','id':'2'"));
    EXPECT_EQ(collector.games().size(), 2);
}

TEST(JsonCommands, TakeEitherSpellingOfAPoint) {
    for (const char* text :
         {R"({"command":"toggle-dead","point":"dd"})", R"({"command":"toggle-dead","point":"D16","extra":[1]})"}) {
        EXPECT_EQ(std::get<edit::ToggleDead>(std::get<Edit>(parse_command(text, 19).command)).point, at("dd"));
    }
}

TEST(JsonCommands, CarryCorrectionsAndSettings) {
    Table table = Table().play("Baa Wbb Bcc Wdd");
    for (const char* text :
         {R"({"command":"swap-moves","number":1,"with":3})", R"({"command":"relocate-move","number":2,"point":"bc"})",
          R"({"command":"delete-move","number":4})", R"({"command":"insert-move","number":4,"colour":"W","point":""})",
          R"({"command":"set-prisoners","B":2,"W":3})",
          R"({"command":"settings","rules":"aga","komi":5,"black":"Kuro"})"}) {
        table.press(parse_command(text, 9).command);
    }
    EXPECT_EQ(table.moves(), "Bcc Wbc Baa W-");
    EXPECT_EQ(table.view().prisoners, (PerColour<int>{2, 3}));
    EXPECT_EQ(table.record().terms, (Terms{.rules = rules::aga, .komi = 5, .names = {"Kuro", ""}}));
}

TEST(JsonCommands, EveryActionReachesThePageAsTheSameCommand) {
    for (const auto& [scene, view] : scenes()) {
        for (const ui::Action& action : ui::actions_for(view, Role::member)) {
            const Json sent = json_of_action(action.command);
            const Command read = parse_command(sent.dump(), view.board.size()).command;
            EXPECT_EQ(read.index(), action.command.index()) << scene << ": " << sent;
            EXPECT_EQ(json_of_action(read), sent) << scene;
        }
    }
}

TEST(JsonCommands, AreRefusedWithTheCause) {
    const auto refusal = [](const std::string& text) { return refusal_of([&] { return parse_command(text, 9); }); };
    EXPECT_EQ(refusal("[1"), "the body is not a JSON object");
    EXPECT_EQ(refusal(R"({"command":"fly"})"), "there is no command \"fly\"");
    EXPECT_EQ(refusal(R"({"command":"delete-move"})"), "\"number\" is missing");
    EXPECT_EQ(refusal(R"({"command":"undo","revision":"1"})"), "\"revision\" must be a whole number");
    EXPECT_THAT(refusal(R"({"command":"toggle-dead","point":"ss"})"), HasSubstr("a point on the board"));
    EXPECT_THAT(refusal(std::string(5000, '[')), HasSubstr("nested"));
}

}  // namespace
}  // namespace kiroku::test
