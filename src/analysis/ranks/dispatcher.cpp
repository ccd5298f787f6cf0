#include "analysis/ranks/dispatcher.hpp"

#include "chess/fen.hpp"
#include "cluster/reserve.hpp"
#include "cluster/system/system.hpp"

namespace zugwarp::analysis {
namespace {

Questions questions_in(const Chunk& chunk)
{
    const formats::MainLine& line = chunk.record->main_line;
    const auto moves = std::span(line.moves).first(chunk.end_ply - 1);
    return {
        chunk.base_id, Purpose::first_search, chess::to_fen(line.start), {moves.begin(), moves.end()}, chunk.first_ply};
}

Questions question_of(const DealtRecheck& recheck)
{
    Questions question = questions_in({recheck.record, recheck.ply, recheck.ply + 1});
    if (recheck.move)
        question.moves.push_back(recheck.move);
    question.first_ply = question.moves.size();
    question.base_id = recheck.id - question.first_ply;
    question.purpose = purpose_of(recheck);
    return question;
}

} // namespace

Dispatcher::Dispatcher(cluster::Ranks& ranks) : ranks_(ranks)
{
    for (int rank = 0; const std::vector<Offer>& offers : ranks.gather(std::vector<Offer>())) {
        first_devices_.push_back(devices_.size());
        for (std::size_t place = 0; place < offers.size(); ++place)
            devices_.push_back({offers[place], rank, place});
        ++rank;
    }
}

std::size_t Dispatcher::workers() const
{
    std::size_t workers = 0;
    for (const RemoteDevice& device : devices_)
        workers += device.workers;
    return workers;
}

void Dispatcher::announce(const SearchPlan& plan)
{
    ranks_.broadcast(std::vector{plan.setup.team_size, plan.least_workers});
}

Helpers Dispatcher::start()
{
    Helpers helpers{0, [this](Window& window) { run(window); }};
    const auto teams = ranks_.gather(std::vector<unsigned>());
    for (RemoteDevice& device : devices_)
        helpers.teams += device.teams = teams.at(device.rank).at(device.place);
    ranks_.broadcast(true);
    return helpers;
}

void Dispatcher::run(Window& window)
{
    cluster::name_this_thread();
    for (; !window.is_closed(); std::this_thread::sleep_for(cluster::message_interval)) {
        while (const std::optional<cluster::Message> message = ranks_.receive({})) {
            auto results = cluster::unpack<Results>(message->bytes);
            RemoteDevice& device = devices_.at(first_devices_.at(message->from) + results.device);
            device.positions += window.accept(std::move(results.answers));
            device.quota = {results.quota, results.deeper_quota};
        }
        for (RemoteDevice& device : devices_)
            top_up(device, window);
    }
}

void Dispatcher::top_up(RemoteDevice& device, Window& window)
{
    const auto room = [&](bool is_deeper) {
        return device.quota.at(is_deeper) - std::min(device.quota.at(is_deeper), device.dealt.at(is_deeper));
    };
    Assignment assignment{device.place, {}};
    for (const DealtRecheck& recheck : window.deal_rechecks(room(true))) {
        assignment.questions.push_back(question_of(recheck));
        ++device.dealt.back();
    }
    for (const Chunk& chunk : window.deal(room(false))) {
        assignment.questions.push_back(questions_in(chunk));
        device.dealt.front() += chunk.end_ply - chunk.first_ply;
    }
    if (!assignment.questions.empty())
        ranks_.send(device.rank, cluster::pack(assignment));
}

} // namespace zugwarp::analysis
