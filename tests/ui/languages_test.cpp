// Every screen of the display, in every language. With KIROKU_SCREENS set, each is left in a folder for its language.

#include <filesystem>
#include <fstream>
#include <set>

#include <fmt/format.h>

#include "engine/lessons/first_lessons.hpp"
#include "tests/support/lessons.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/scenes.hpp"
#include "ui/console/console.hpp"
#include "ui/console/menus.hpp"
#include "ui/console/scenes.hpp"
#include "ui/display/screen.hpp"

namespace kiroku::test {
namespace {

using Pages = std::vector<ui::Page>;

/// Each screen that the buttons lead to from a table, with each stretch of a long list.
void add_menus(Pages& all, const TableView& view, const ui::DeviceStatus& device) {
    std::vector<ui::Visit> to_visit{{}};
    std::set<std::string> met;
    const auto follow = [&](const ui::Binding& binding) {
        const auto* visit = std::get_if<ui::Visit>(&binding.then);
        if (visit != nullptr && met.insert(english(binding.label)).second) to_visit.push_back(*visit);
    };
    while (!to_visit.empty()) {
        ui::Visit visit = to_visit.back();
        to_visit.pop_back();
        const ui::ConsoleInput input{view, device, {}};
        for (const auto& item : ui::menu_at(visit, input).value_or(ui::Menu()).items) follow(item.binding);
        for (int choices = 1; visit.cursor < std::min(choices + 4, 20) && (choices > 6 || visit.cursor == 0);
             visit.cursor += 5) {
            const ui::Scene scene = ui::scene_at(visit, input);
            ui::Page page{scene.body, scene.message};
            std::ranges::transform(scene.buttons, page.labels.begin(), &ui::Binding::label);
            std::ranges::for_each(scene.buttons, follow);
            // A list is the same whatever the table says beneath it.
            const auto same = [&](const ui::Page& other) {
                return other.body == page.body && (other.message == page.message || !visit.action);
            };
            if (std::ranges::none_of(all, same)) all.push_back(page);
            choices = scene.choices;
        }
    }
}

/// Those that only differ from a scene in their words.
std::vector<TableView> variants() {
    std::vector<TableView> views;
    const auto vary = [&](const char* scene) -> TableView& { return views.emplace_back(scenes().at(scene)); };
    for (int kind = 0; kind <= static_cast<int>(Prompt::Kind::program); ++kind) {
        for (const char* points : {"pd", "qq", "pd dp", "pd qq", "qq rq", "pd dp qq"}) {
            vary("playing").prompt = {.kind = static_cast<Prompt::Kind>(kind), .points = points_from(points)};
        }
    }
    for (const Mode mode : {Mode::club, Mode::teaching}) {
        for (const Violation reason :
             {Violation::occupied, Violation::turn, Violation::suicide, Violation::ko, Violation::superko}) {
            vary("turn").prompt.reason = reason;
            views.back().preferences.mode = mode;
        }
        vary("remove").preferences.mode = mode;
    }
    for (int i = 0; i <= static_cast<int>(Obstacle::silent_phone); ++i) {
        vary("cut-off").prompt.obstacle = static_cast<Obstacle>(i);
    }
    for (int i = 0; i <= static_cast<int>(Oddity::after_the_end); ++i) vary("playing").oddity = static_cast<Oddity>(i);
    for (int i = 0; i <= static_cast<int>(Result::Kind::unknown); ++i) {
        vary("result").record.result = Result{static_cast<Result::Kind>(i), black, 123.5};
    }
    for (const Rules& set : rules::all) {
        Table table(Board(9), {.terms = {.rules = set, .handicap = 2, .opponent = white, .level = gentle_level}});
        views.push_back(table.view());
        views.push_back(Table(board_from(finished_game), {.terms = {.rules = set}}).play("B- W-").view());
    }
    for (const double lead : {0.0, 123.5, -123.5}) vary("playing").estimate = lead;
    for (const char* stones : {"pd pq", "dp dd", "pd dp"}) vary("playing").hints.in_atari = points_from(stones);
    vary("playing").prisoners = {123, 1};
    vary("playing").reviewing = true;
    vary("playing").is_deleted = true;
    vary("playing").record.terms.first_capture = true;
    vary("clock").clock.emplace().paused = true;
    for (const auto& lesson : first_lessons()) {
        for (const Phrase& text : {lesson->task, lesson->moral}) {
            vary("lesson-solved").lesson = {.title = lesson->title, .text = text, .stage = LessonView::Stage::done};
        }
    }
    return views;
}

/// The messages of the aim and the card, and why a button may be refused, on a bare screen.
void add_messages(Pages& all) {
    const auto add = [&](const Phrase& headline, const Phrase& detail) {
        all.push_back({ui::ListBody(), {ui::Message::Tone::request, headline, detail}});
    };
    for (std::size_t i = 0; i < say::aim_further.size(); ++i) add(say::aim_further.at(i), say::cut_off_towards.at(i));
    add(say::raise_camera, say::needs_margin);
    add(say::lower_camera, say::board_is_small);
    add(say::well_aimed, say::corners_in_view);
    add(say::end_of_record, say::guessed_in_all(100, 211));
    for (const MessageId cause : {say::card_full,
                                  say::card_read_only,
                                  say::database_damaged,
                                  say::database_foreign,
                                  say::card_unwritable,
                                  say::games_rescued,
                                  say::games_restored,
                                  say::play_has_stopped,
                                  say::play_has_not_stopped,
                                  say::game_is_over,
                                  say::board_is_cleared,
                                  say::game_is_filed,
                                  say::last_game_is_gone,
                                  say::no_move_to_undo,
                                  say::no_count,
                                  say::nothing_to_let_stand,
                                  say::board_differs_too_much,
                                  say::colours_come_first,
                                  say::no_board_yet,
                                  say::still_counting,
                                  say::setting_is_locked,
                                  say::only_the_director,
                                  say::lesson_is_on,
                                  say::not_at_this_point}) {
        add(say::not_now, cause);
    }
    add(say::not_now, say::needs_other_board(9));
}

Pages every_screen() {
    Pages all;
    const ui::DeviceStatus device{
        .address = "http://10.42.0.1:8019", .key = "abcdefghijkm", .hotspot = {{"Kiroku", "abcdefgh"}}};
    for (const auto& [name, page] : pages()) all.push_back(page);
    for (const auto& [name, view] : scenes()) add_menus(all, view, device);
    add_menus(all, scenes().at("result"), {.locked = true});
    for (const TableView& view : variants()) all.push_back(ui::Console().page({view, {}, {}}));
    add_menus(all, Table(Board(9), {.terms = {.opponent = white, .level = gentle_level}}).view(), device);
    add_messages(all);
    return all;
}

/// Nothing can make room for every name.
bool is_a_long_name(const std::string& text) {
    return std::ranges::any_of(std::array{"Alexandria", "Maximilian", "本因坊", "Ünal"},
                               [&](const char* name) { return text.find(name) != std::string::npos; });
}

TEST(Display, NoScreenInAnyLanguageHasTextThatIsCutOffUndrawableOrUntranslated) {
    const Pages all = every_screen();
    ASSERT_GT(all.size(), 300);
    for (const Language language : languages) {
        std::set<std::string> spoiled;
        for (const ui::Page& page : all) {
            ui::Bitmap screen(ui::screen_width, ui::screen_height);
            ui::Canvas canvas(screen.surface().get(), language);
            ui::draw_page(canvas, page);
            spoiled.insert(canvas.spoiled().begin(), canvas.spoiled().end());
        }
        std::erase_if(spoiled, is_a_long_name);
        EXPECT_EQ(fmt::to_string(fmt::join(spoiled, "\n")), "") << language.tag;
    }
}

TEST(Display, IsDrawnInTheTablesLanguage) {
    std::vector<ui::Bitmap> others;
    for (const Language language : languages) {
        const Table table = Table().press(Settings{{"language", std::string(language.tag)}}, 0);
        const ui::Bitmap screen = ui::draw_screen(ui::Console().page({table.view(), {}, {}}));
        EXPECT_EQ(std::ranges::count(others, screen), 0) << language.tag;
        others.push_back(screen);
        const char* folder = std::getenv("KIROKU_SCREENS");
        if (folder == nullptr) continue;
        const auto own = std::filesystem::path(folder) / language.tag;
        std::filesystem::create_directories(own);
        for (auto [name, page] : pages()) {
            page.language = language;
            std::ofstream(own / (name + ".png")) << ui::draw_screen(page).png();
        }
    }
}

TEST(Canvas, NotesEachTextThatItSpoils) {
    ui::Bitmap screen(100, 100);
    ui::Canvas canvas(screen.surface().get(), language_named("de"));
    const ui::Box box{0, 0, 90, 60};
    canvas.text(box, say::pass, {});
    EXPECT_THAT(canvas.spoiled(), IsEmpty());
    canvas.text({0, 0, 40, 16}, say::just_play, {});
    canvas.text(box, "Turnierleitungsschlüssel", {});
    canvas.text(box, "\U000103a0\U0010fff0", {});
    canvas.text(box, MessageId{"Unknown"}, {});
    EXPECT_EQ(canvas.spoiled().size(), 4);
}

}  // namespace
}  // namespace kiroku::test
