#include "tests/support/rehearsal.hpp"

#include <functional>
#include <utility>

#include <fmt/format.h>

#include "engine/counting/count.hpp"
#include "engine/errors.hpp"
#include "engine/text.hpp"
#include "firmware/cli/event_collector.hpp"
#include "firmware/table/pipeline.hpp"
#include "tests/support/slow_thinker.hpp"
#include "vision/simulator/studio.hpp"

namespace kiroku::test {
namespace {

constexpr Seconds frame_time{0.1};

bool is_alarm(const Prompt& prompt) {
    return prompt.kind == Prompt::Kind::illegal || prompt.kind == Prompt::Kind::restore;
}

/// The table may take a second to notice that a period is over.
bool is_within(sim::Period period, Seconds now) {
    return now >= period.from && now <= period.until + Seconds(1);
}

bool is_within(const std::vector<sim::Period>& periods, Seconds now) {
    return std::ranges::any_of(periods, [&](sim::Period period) { return is_within(period, now); });
}

bool is_plain_play(const sim::Script& script, Seconds now) {
    return !is_within(script.mishaps, now) &&
           std::ranges::any_of(script.games, [&](const sim::Played& game) { return is_within(game.period, now); });
}

bool withdraws_a_stone(const Moves& before, const Record& record) {
    const Moves after = record.moves();
    return std::ranges::any_of(before, [&](Move move) {
        return move.point && record.setup[*move.point] != move.colour && std::ranges::count(after, move) == 0;
    });
}

Opening opening_for(const sim::Script& script) {
    Opening opening;
    opening.game.record.terms.rules = script.rules;
    return opening;
}

std::string excerpt(const Moves& moves, std::size_t from) {
    std::string text;
    for (std::size_t i = from; i < std::min(from + 6, moves.size()); ++i) {
        const auto [colour, point] = moves[i];
        text += ' ' + std::string(letter(colour)) + (point ? letters(*point) : "-");
    }
    return text;
}

void compare_moves(const sim::Played& truth, const Record& record, Review& review) {
    const Moves recorded = record.moves();
    if (recorded == truth.moves && record.setup == truth.setup) {
        ++review.exact;
        review.exact_and_flagged += std::ranges::any_of(record.entries, is_in_doubt) ? 1 : 0;
        return;
    }
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(recorded, truth.moves).in1 - recorded.begin());
    bool is_flagged = false;
    for (std::size_t i = std::max<std::size_t>(same, 2) - 2; i < std::min(same + 3, recorded.size()); ++i) {
        is_flagged = is_flagged || is_in_doubt(record.entries[i]);
    }
    review.wrong_and_flagged += is_flagged ? 1 : 0;
    review.notes += "after " + counted(same, "move") + " played" + excerpt(truth.moves, same) + ", recorded" +
                    excerpt(recorded, same) + (is_flagged ? " (flagged); " : " (not flagged); ");
}

void compare_results(const sim::Played& truth, const Record& record, Review& review) {
    if (!truth.dead) return;
    const Position last = Position(record.terms.rules, truth.setup).after(truth.moves);
    const Result result = count(last.board(), *truth.dead, last.prisoners(), record.terms).result();
    ++review.counted;
    review.right_results += record.result == result ? 1 : 0;
    if (record.result != result) {
        review.notes +=
            "counted " + notation(result) + ", recorded " + notation(record.result.value_or(Result())) + "; ";
    }
}

void compare(const std::vector<sim::Played>& truth, const std::vector<Record>& records, Review& review) {
    review.games = static_cast<int>(truth.size());
    if (records.size() != truth.size()) {
        review.notes += counted(records.size(), "game") + " recorded; ";
        return;
    }
    for (std::size_t i = 0; i < truth.size(); ++i) {
        compare_moves(truth[i], records[i], review);
        compare_results(truth[i], records[i], review);
    }
}

Review rehearse(const sim::Script& script, Sitting& sitting, Seconds thinking,
                const std::function<void(const sim::Moment&, Seconds, Sitting::Listener&)>& show) {
    SlowThinker thinker(thinking);
    sim::Performance performance(script);
    EventCollector collector;
    Review review;
    Moves shown;
    for (int frame = 0; frame * frame_time < script.length; ++frame) {
        const Seconds now = frame * frame_time;
        const sim::Moment moment = performance.at(now);
        const bool was_alarmed = is_alarm(sitting.view().prompt);
        show(moment, now, collector);
        thinker.follow(sitting, collector);
        try {
            for (const Command& command : moment.presses) {
                sitting.think(collector);
                sitting.obey({command}, collector);
                thinker.follow(sitting, collector);
            }
        } catch (const InputError& refusal) {
            review.notes += std::string(refusal.what()) + "; ";
        }
        const std::string events = collector.catch_up(sitting.referee(), now);
        if (!events.empty()) {
            const Record& record = sitting.view().record;
            if (events.find(R"("event":"game")") != std::string::npos) shown.clear();
            if (withdraws_a_stone(std::exchange(shown, record.moves()), record) && is_plain_play(script, now)) {
                ++review.phantoms;
                review.notes += fmt::format("phantom at {:.1f} s; ", now.count());
            }
        }

        if (was_alarmed || !is_alarm(sitting.view().prompt) || is_within(script.lapses, now)) continue;
        ++review.false_alarms;
        review.notes += "false alarm " + events;
    }
    sitting.think(collector);
    collector.catch_up(sitting.referee(), script.length);
    review.prompt_left = !sitting.view().prompt.points.empty();
    compare(script.games, collector.games(), review);
    return review;
}

}  // namespace

Review& Review::operator+=(const Review& other) {
    for (int Review::*figure : {&Review::games, &Review::exact, &Review::wrong_and_flagged, &Review::exact_and_flagged,
                                &Review::counted, &Review::right_results, &Review::phantoms, &Review::false_alarms}) {
        this->*figure += other.*figure;
    }
    return *this;
}

sim::Plot club_plot(std::uint64_t seed) {
    using enum sim::Finish;
    constexpr std::array finishes{pressed, japanese_count, chinese_count, resignation, review};
    constexpr float mishaps_a_game = 8;
    const int size = standard_sizes.at(seed % standard_sizes.size());
    const sim::Finish finish = finishes.at(seed % finishes.size());
    const float moves = (is_played_out(finish) ? 0.7F : 0.5F) * static_cast<float>(size * size);
    return {.size = size,
            .seed = seed,
            .mishaps = mishaps_a_game / moves,
            .habits = 0.15F,
            .finish = finish,
            .rules = finish == chinese_count ? rules::chinese : rules::japanese};
}

Review rehearse_with_sightings(const sim::Script& script, float misread, std::uint64_t seed, Seconds thinking) {
    Dice dice(seed);
    Sitting sitting(opening_for(script));
    return rehearse(script, sitting, thinking,
                    [&](const sim::Moment& moment, Seconds now, Sitting::Listener& listener) {
                        sitting.see({now, sim::glance(moment, misread, dice)}, listener);
                    });
}

Review rehearse_with_pixels(const sim::Script& script, std::uint64_t seed) {
    sim::Studio studio(script.size, seed);
    Pipeline pipeline(opening_for(script));
    return rehearse(script, pipeline.sitting(), {},
                    [&](const sim::Moment& moment, Seconds now, Sitting::Listener& listener) {
                        pipeline.step({vision::Pyramid(studio.shoot(moment)), now}, listener);
                    });
}

}  // namespace kiroku::test
