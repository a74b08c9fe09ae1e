#include "firmware/export/replay.hpp"

#include "engine/game/amend.hpp"
#include "firmware/store/codec/input_log.hpp"

namespace kiroku {
namespace {

/// A later release's referee may see the game otherwise than the one that wrote the log. It then asks questions that
/// the log does not answer, and refuses commands that the other obeyed. The replay goes on regardless.
class Replayer {
public:
    void operator()(const Opening& opening) {
        referee_.emplace(opening);
        filed_.reset();
        now_ = opening.time;
    }

    void operator()(const Input& input) {
        if (filed_) return;
        now_ = input.time;
        const auto* study = std::get_if<LifeAndDeath>(&input.what);
        const auto question = referee().question();
        if (study != nullptr && question && question->kind == Question::Kind::life_and_death &&
            question->board != study->board) {
            return referee().take({now_, study_life_and_death(question->board)});
        }
        unless_refused([&] { referee().take(input); });
    }

    void operator()(codec::LookedAgain looked) {
        now_ = looked.time;
        look_again();
    }

    void operator()(const codec::LaterEdit& later) {
        finish();
        filed_ = game();
        unless_refused([&] { filed_ = amend(game(), later.edit, later.author); });
    }

    /// The first logs have no second look, and a game that has no end yet waits for one.
    void finish() {
        if (!game().end()) look_again();
    }

    [[nodiscard]] Referee& referee() {
        if (!referee_) throw InputError("it has no opening");
        return *referee_;
    }

    [[nodiscard]] Game game() { return filed_ ? *filed_ : referee().game(); }
    [[nodiscard]] Seconds now() const { return now_; }

private:
    void look_again() {
        const auto question = referee().question();
        if (!filed_ && question && question->evidence) referee().take({now_, kiroku::look_again(question->evidence)});
    }

    static void unless_refused(const std::function<void()>& action) {
        try {
            action();
        } catch (const InputError&) {
            return;
        }
    }

    std::optional<Referee> referee_;
    std::optional<Game> filed_;
    Seconds now_{};
};

}  // namespace

Game replay_log(std::string_view log, const std::function<void(const Referee&, Seconds)>& watch) {
    Replayer replayer;
    try {
        codec::read_log(log, [&](const codec::LogEntry& entry) {
            std::visit(replayer, entry);
            if (watch) watch(replayer.referee(), replayer.now());
        });
        replayer.finish();
        if (watch) watch(replayer.referee(), replayer.now());
        return replayer.game();
    } catch (InputError& error) {
        error.locate("the input log is damaged");
        throw;
    }
}

}  // namespace kiroku
