#include "engine/referee/roles.hpp"

namespace kiroku {
namespace {

/// Whatever is not named here is the director's.
class PlayersRights {
public:
    explicit PlayersRights(const TableView& view) : view_(view), result_(view.record.result) {}

    bool operator()(command::Pass /*pass*/) const { return !result_; }
    bool operator()(command::Accept /*accept*/) const { return !result_; }
    bool operator()(command::Resume /*resume*/) const { return !result_; }
    bool operator()(command::NewGame /*new_game*/) const { return result_.has_value(); }
    bool operator()(const command::Mend& mend) const { return (*this)(mend.edit); }
    bool operator()(const Edit& edit) const { return !result_ && std::holds_alternative<edit::ToggleDead>(edit); }

    /// It also answers "Who won?".
    bool operator()(command::Resign /*resign*/) const { return !result_ || view_.prompt.kind == Prompt::Kind::who_won; }

    /// They may agree that a flag has fallen.
    bool operator()(const command::SetResult& set) const {
        return set.result.kind == Result::Kind::time && view_.prompt.kind == Prompt::Kind::flag &&
               view_.prompt.colour == opponent(set.result.winner);
    }

    bool operator()(const Settings& settings) const {
        return std::ranges::all_of(settings,
                                   [](const auto& item) { return is_for_comfort(setting_named(item.first)); });
    }

    template <typename Other>
    bool operator()(const Other& /*command*/) const {
        return false;
    }

private:
    const TableView& view_;
    const std::optional<Result>& result_;
};

}  // namespace

bool may_order(Role role, const Command& command, const TableView& view) {
    return role == Role::player ? std::visit(PlayersRights(view), command) : role != Role::guest;
}

}  // namespace kiroku
