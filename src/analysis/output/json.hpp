// What the outputs that are JSON, or hold it, share.
#pragma once

#include "analysis/output/wording.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace zugwarp::analysis {

using Json = nlohmann::ordered_json;

inline Json to_json(const Score& score)
{
    return {{score.mate ? "mate" : "cp", score.mate.value_or(score.centipawns)}, {"bound", name_of(score.bound)}};
}

/// To that many parts of one, or null.
inline Json rounded(std::optional<double> number, double parts)
{
    return number ? Json(std::round(*number * parts) / parts) : Json();
}

inline std::optional<double> accuracy_of(const Step& step)
{
    return step.loss ? std::optional(move_accuracy(*step.loss)) : std::nullopt;
}

inline std::optional<double> seconds_left(const Step& step)
{
    return step.clock ? std::optional(step.clock->count()) : std::nullopt;
}

inline void add_mark(Json& object, const Mark& mark)
{
    if (mark.solved)
        object["solved"] = *mark.solved;
    if (mark.points)
        object["points"] = *mark.points;
}

inline void add_verdicts(Json& object, const Step& step)
{
    if (step.outcome)
        object["outcome"] = name_of(*step.outcome);
    if (step.judgement != Judgement::none)
        object["judgement"] = text_of(step.judgement).name;
    if (step.explanation.kind != MistakeKind::none)
        object["kind"] = name_of(step.explanation.kind);
}

/// An object without its braces, so that a lead and a rest can make one. It may stand inside an HTML script.
inline std::string members_of(const Json& object)
{
    std::string text = object.dump(-1, ' ', false, Json::error_handler_t::replace);
    for (std::size_t at = 0; (at = text.find('<', at)) != std::string::npos;)
        text.replace(at, 1, "\\u003c");
    return text.substr(1, text.size() - 2);
}

} // namespace zugwarp::analysis
