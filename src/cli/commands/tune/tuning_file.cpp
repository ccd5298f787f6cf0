#include "cli/commands/tune/tuning_file.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace zugwarp::cli {
namespace {

constexpr int format_version = 1;
constexpr std::size_t largest_file = 1 << 20;

/// Throws `std::runtime_error` or a JSON exception if it is not a result under these conditions.
games::Tuning read_tuning(const Json& result, const Json& conditions)
{
    if (result.at("version") != format_version)
        throw std::runtime_error("it is of another version");
    const Json& earlier = result.at("conditions");
    for (const Json& change : Json::diff(earlier, conditions)) {
        const Json::json_pointer place(change["path"].get<std::string>());
        const auto value_in = [&](const Json& side) { return side.contains(place) ? side[place].dump() : "none"; };
        throw std::runtime_error(fmt::format("it was made with {} {}, and this run has {}", place.to_string().substr(1),
                                             value_in(earlier), value_in(conditions)));
    }

    games::Tuning tuning;
    for (std::size_t index = 0; const Json& name : conditions["only"]) {
        const Json& tunable = result.at("tunables").at(index++);
        if (tunable.at("name") != name)
            throw std::runtime_error("its list of tunables has been changed");
        tuning.values.push_back(tunable.at("tuned"));
        tuning.raised.push_back({tunable.at("games"), tunable.at("pentanomial")});
    }
    tuning.pairs = result.at("pairs");
    tuning.openings = result.at("openings");
    tuning.time = Seconds(result.at("seconds").get<double>());
    return tuning;
}

} // namespace

Json as_json(const games::TuningPlan& plan, const games::Tuning& tuning, const Json& conditions)
{
    std::vector<int> values = games::full_tuning(plan.player, plan.tunables);
    Json list = Json::array();
    for (std::size_t i = 0; i < plan.chosen.size(); ++i) {
        const double tuned = tuning.values[i];
        const auto elo = games::estimate_elo(tuning.raised[i]);
        list.push_back({{"name", plan.tunables[plan.chosen[i]].name},
                        {"start", std::exchange(values[plan.chosen[i]], static_cast<int>(std::lround(tuned)))},
                        {"tuned", tuned},
                        {"elo", elo.estimate},
                        {"elo_low", elo.low},
                        {"elo_high", elo.high},
                        {"games", tuning.raised[i].games},
                        {"pentanomial", tuning.raised[i].pentanomial}});
    }
    std::string settings;
    for (std::size_t i = 0; i < values.size(); ++i)
        if (values[i] != plan.tunables[i].value)
            settings += fmt::format("{}{}={}", settings.empty() ? "" : ",", plan.tunables[i].name, values[i]);
    return {{"version", format_version},      {"tunables", list},
            {"settings", settings},           {"pairs", tuning.pairs},
            {"seconds", tuning.time.count()}, {"openings", tuning.openings},
            {"conditions", conditions}};
}

TuningFile::TuningFile(const std::string& path, const Consent& consent, const Json& conditions) : file_(path)
{
    consent.check(file_);
    is_own_ = file_.is_regular() && (file_.size() == 0 || consent.resumes);
    if (consent.resumes && file_.size() > 0) {
        try {
            const Json result = Json::parse(io::Stream::of_file(path).peek(largest_file));
            earlier_ = read_tuning(result, conditions);
            // Saving would drop whatever a person has added.
            if (result.size() != as_json({}, {}, {}).size())
                throw std::runtime_error("it has fields that this program did not write");
        } catch (const Json::exception&) {
            throw io::Refusal(fmt::format("cannot resume {}: it is not a result of `zugwarp tune`", path));
        } catch (const std::runtime_error& error) {
            throw io::Refusal(fmt::format("cannot resume {}: {}", path, error.what()));
        }
    }
    file_.replace(); // If that cannot be done, now is the time to know.
}

bool TuningFile::save(const Json& result)
{
    try {
        file_.replace();
        file_.write(result.dump(2) + '\n');
        file_.commit();
        return true;
    } catch (const io::WriteError& error) {
        remark(error.what());
        return false;
    }
}

} // namespace zugwarp::cli
