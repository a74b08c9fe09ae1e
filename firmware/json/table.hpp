#pragma once

#include "engine/referee/roles.hpp"
#include "firmware/json/values.hpp"

namespace kiroku {

/// Whom an answer is for.
struct Viewer {
    Role role = Role::member;
    Language language;
};

/// As much of a live game as the viewer may see, with its clock as it stands at `now`.
[[nodiscard]] Json json_of(const TableView& view, GameId game, int revision, Seconds now, Viewer viewer = {});

/// The settings, as the page lays out its forms.
[[nodiscard]] Json forms_json(Language language);

}  // namespace kiroku
