#include "engine/tracking/explain.hpp"

#include <unordered_map>

#include "engine/tracking/revisions.hpp"

namespace kiroku {
namespace {

constexpr std::size_t beam_width = 8;
constexpr int most_revisions = 24;

/// Some improvements take several revisions, of which the first make things worse.
constexpr int patience = 3;
constexpr double hopeless_gap = 16;

struct Candidate {
    Explanation explanation;
    double revisions_cost = 0;

    [[nodiscard]] double cost() const { return explanation.cost + revisions_cost; }
};

/// A beam search over revisions.
class Search {
public:
    explicit Search(const CostModel& costs) : costs_(costs) {}

    void consider(Line line, double revisions_cost) {
        const auto [cheapest, is_new] = cheapest_way_.try_emplace(line.hash(), revisions_cost);
        if (!is_new && cheapest->second <= revisions_cost) return;
        cheapest->second = revisions_cost;
        found_.push_back({costs_.weigh(std::move(line)), revisions_cost});
    }

    Explanation run() {
        std::vector<Candidate> beam = take_best();
        Candidate best = beam.front();
        for (int depth = 0, idle = 0; depth < most_revisions && idle < patience && !beam.empty(); ++depth) {
            for (const Candidate& candidate : beam) {
                if (candidate.cost() > best.cost() + hopeless_gap) break;
                for (Revision& revision : revisions_of(candidate.explanation, costs_.clues())) {
                    consider(std::move(revision.line), candidate.revisions_cost + revision.cost);
                }
            }
            beam = take_best();
            const bool improved = !beam.empty() && beam.front().cost() < best.cost() - 1e-6;
            if (improved) best = beam.front();
            idle = improved ? 0 : idle + 1;
        }
        return best.explanation;
    }

private:
    std::vector<Candidate> take_best() {
        std::vector<Candidate> best;
        best.swap(found_);
        std::ranges::stable_sort(best, {}, &Candidate::cost);
        if (best.size() > beam_width) best.erase(best.begin() + beam_width, best.end());
        return best;
    }

    const CostModel& costs_;
    std::unordered_map<std::uint64_t, double> cheapest_way_;
    std::vector<Candidate> found_;
};

}  // namespace

Explanation explain(const std::vector<Line>& lines, const CostModel& costs) {
    Search search(costs);
    for (const Line& line : lines) search.consider(line, 0);
    return search.run();
}

}  // namespace kiroku
