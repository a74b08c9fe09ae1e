#include "tests/support/rehearsal.hpp"

#include <functional>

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

bool is_excused(const sim::Script& script, Seconds now) {
    return std::ranges::any_of(script.lapses,
                               [&](sim::Lapse lapse) { return now >= lapse.from && now <= lapse.until + Seconds(1); });
}

std::string excerpt(const Moves& moves, std::size_t from) {
    std::string text;
    for (std::size_t i = from; i < std::min(from + 6, moves.size()); ++i) {
        const auto [colour, point] = moves[i];
        text += ' ' + std::string(letter(colour)) + (point ? letters(*point) : "-");
    }
    return text;
}

void compare(const std::vector<sim::Played>& truth, const std::vector<Record>& records, Review& review) {
    review.games = static_cast<int>(truth.size());
    if (records.size() != truth.size()) {
        review.notes += counted(records.size(), "game") + " recorded; ";
        return;
    }
    for (std::size_t i = 0; i < truth.size(); ++i) {
        const Moves recorded = records[i].moves();
        if (recorded == truth[i].moves && records[i].setup == truth[i].setup) {
            ++review.exact;
            continue;
        }
        const auto same =
            static_cast<std::size_t>(std::ranges::mismatch(recorded, truth[i].moves).in1 - recorded.begin());
        review.notes += "after " + counted(same, "move") + " played" + excerpt(truth[i].moves, same) + ", recorded" +
                        excerpt(recorded, same) + "; ";
    }
}

Review rehearse(const sim::Script& script, Sitting& sitting, Seconds thinking,
                const std::function<void(const sim::Moment&, Seconds, Sitting::Listener&)>& show) {
    SlowThinker thinker(thinking);
    sim::Performance performance(script);
    EventCollector collector;
    Review review;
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

        if (was_alarmed || !is_alarm(sitting.view().prompt) || is_excused(script, now)) continue;
        ++review.false_alarms;
        review.notes += "false alarm " + events;
    }
    review.prompt_left = !sitting.view().prompt.points.empty();
    compare(script.games, collector.games(), review);
    return review;
}

}  // namespace

Review rehearse_with_sightings(const sim::Script& script, float misread, std::uint64_t seed, Seconds thinking) {
    Dice dice(seed);
    Sitting sitting(Opening{});
    return rehearse(script, sitting, thinking,
                    [&](const sim::Moment& moment, Seconds now, Sitting::Listener& listener) {
                        sitting.see({now, sim::glance(moment, misread, dice)}, listener);
                    });
}

Review rehearse_with_pixels(const sim::Script& script, std::uint64_t seed) {
    sim::Studio studio(script.size, seed);
    Pipeline pipeline(Opening{});
    return rehearse(script, pipeline.sitting(), {},
                    [&](const sim::Moment& moment, Seconds now, Sitting::Listener& listener) {
                        pipeline.step({studio.shoot(moment), now}, listener);
                    });
}

}  // namespace kiroku::test
