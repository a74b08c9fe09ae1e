#include "firmware/opponent/gtp.hpp"

#include <span>

#include <fmt/format.h>
#include <unistd.h>

#include "engine/errors.hpp"
#include "engine/text.hpp"
#include "engine/words/catalogue.hpp"
#include "firmware/opponent/gtp_terms.hpp"
#include "firmware/system/log.hpp"
#include "firmware/system/loop.hpp"
#include "firmware/system/process.hpp"

namespace kiroku {
namespace {

/// As much of a program's words as is fit to show.
std::string presentable(std::string_view said) {
    std::string text(trimmed(said).substr(0, 40));
    std::ranges::replace_if(
        text, [](char c) { return c < ' ' || c > '~'; }, '?');
    return text;
}

std::string gtp_move(Move move, int size) {
    return std::string(letter(move.colour)) + ' ' + (move.point ? label(*move.point, size) : "pass");
}

}  // namespace

std::string gnu_go_program() {
    constexpr const char* among_games = "/usr/games/gnugo";
    return access(among_games, X_OK) == 0 ? among_games : "gnugo";
}

GtpProgram::GtpProgram(ProgramOptions options) : options_(std::move(options)) {}

GtpProgram::~GtpProgram() = default;

command::ProgramAnswer GtpProgram::ask(const Record& record, Colour colour, std::function<bool()> give_up) {
    deadline_ = steady_time() + options_.patience;
    give_up_ = std::move(give_up);
    try {
        if (options_.command.empty()) throw ProgramError(say::no_program);
        start(gtp::command_line(options_.command, record.terms.rules));
        Knowledge& known = bring_up_to_date(record);
        // Where the board is counted as it stands, a program must capture what is dead before it passes.
        const bool cleans_up =
            !record.terms.rules.removes_dead_stones && exchange("known_command kgs-genmove_cleanup").text == "true";
        const std::string said =
            lower_case(insist((cleans_up ? "kgs-genmove_cleanup " : "genmove ") + std::string(letter(colour))));
        if (said == "resign") return {name_, command::Resign{colour}};
        if (said == "pass") return {name_, known.moves.emplace_back(Move::pass(colour))};
        const auto point = parse_point(said, record.setup.size());
        if (!point || said != lower_case(label(*point, record.setup.size()))) {
            throw ProgramError("it answered \"" + said + '"');
        }
        return {name_, known.moves.emplace_back(Move{colour, point})};
    } catch (const ProgramError& error) {
        // Engines chatter there at every move, but it is also where they say why they failed.
        if (const std::string said(process_ ? trimmed(process_->last_errors()) : ""); !said.empty()) {
            log("the program's last words: " + self_contained(said));
        }
        process_.reset();
        return {name_, command::ProgramAnswer::Failure{error.what()}};
    }
}

void GtpProgram::start(const std::vector<std::string>& command) {
    if (process_ && command == command_) return;
    process_.reset();
    process_ = std::make_unique<Process>(command);
    command_ = command;
    known_.reset();
    name_ = insist("name");
}

/// Clearing the board also clears a program's search, and the run of bad turns after which KataGo resigns.
GtpProgram::Knowledge& GtpProgram::bring_up_to_date(const Record& record) {
    const Terms& terms = record.terms;
    const Moves moves = record.moves();
    const Beginning beginning{terms.rules, gtp::whites_head_start(record, {terms.rules, record.setup}), terms.level,
                              record.setup};
    if (!known_ || known_->beginning != beginning ||
        std::ranges::mismatch(known_->moves, moves).in1 != known_->moves.end()) {
        set_up(record, 0);
        known_ = {beginning, {}};
    }
    for (std::size_t next = known_->moves.size(); next < moves.size();) {
        if (offer({"play " + gtp_move(moves[next], record.setup.size())})) {
            ++next;
            continue;
        }
        // A ko's recapture is legal once the past is forgotten, and leaves a ko that the program should know of.
        // A move that is refused even so can only be shown by the stones that it leaves.
        if (known_->set_up_after == next) ++next;
        set_up(record, next);
        known_->set_up_after = next;
    }
    known_->moves = moves;
    return *known_;
}

void GtpProgram::set_up(const Record& record, std::size_t moves) {
    Position position(record.terms.rules, record.setup);
    for (const Entry& entry : std::span(record.entries).first(moves)) position = position.after(entry.move);
    const int size = record.setup.size();
    insist(fmt::format("boardsize {}", size));
    insist("clear_board");
    const gtp::Alternatives komis = gtp::komi_commands(gtp::whites_head_start(record, position));
    if (!offer({komis.begin(), komis.end() - 1})) insist(komis.back());
    // Not every program has these.
    offer({fmt::format("level {}", record.terms.level)});
    offer(gtp::rules_commands(record.terms.rules));
    if (options_.thinking) offer({fmt::format("time_settings 0 {} 1", static_cast<int>(options_.thinking->count()))});
    for (const Colour colour : both_colours) {
        for (const Point point : position.board().stones(colour)) insist("play " + gtp_move({colour, point}, size));
    }
}

GtpProgram::Reply GtpProgram::exchange(const std::string& command) {
    const auto next_line = [&] {
        const auto line = process_->read_line(deadline_, give_up_);
        if (!line) throw ProgramError(say::program_has_stopped);
        return std::string(trimmed(*line));
    };
    process_->write_line(command);
    std::string first;
    while (first.empty()) first = next_line();
    if (first[0] != '=' && first[0] != '?') throw ProgramError("it answered \"" + presentable(first) + '"');
    while (!next_line().empty()) {
    }
    return {first[0] == '=', presentable(first.substr(1))};
}

bool GtpProgram::offer(const std::vector<std::string>& alternatives) {
    return std::ranges::any_of(alternatives, [this](const std::string& command) { return exchange(command).accepted; });
}

std::string GtpProgram::insist(const std::string& command) {
    const Reply reply = exchange(command);
    if (!reply.accepted) throw ProgramError("it refused \"" + command + "\": " + reply.text);
    return reply.text;
}

}  // namespace kiroku
