#include "engine/referee/question.hpp"

namespace kiroku {

Analysis analyse(const Question& question) {
    switch (question.kind) {
        case Question::Kind::estimate: return estimate_of(question.board);
        case Question::Kind::second_look: return look_again(question.evidence);
        case Question::Kind::life_and_death: break;
    }
    return study_life_and_death(question.board);
}

}  // namespace kiroku
