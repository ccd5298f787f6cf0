#include "engine/team/serve.hpp"

#include "engine/devices/device_keeper.hpp"
#include "engine/team/messages.hpp"
#include "engine/team/post_office.hpp"

namespace zugwarp::engine {
namespace {

/// While so many reports are unanswered, the entries wait here and only the deepest of them go later. So a slow link
/// carries fewer entries, and not older ones.
constexpr int most_unanswered = 8;

/// One search's traffic. The device's thread shares it, and may outlive the server if it hangs.
struct Link {
    enum : std::uint8_t { here, there };

    PostOffice office{2};
    std::atomic<int> unanswered = 0;
};

class Server {
public:
    Server(cluster::Ranks& ranks, const std::map<std::string, std::string>& own_options,
           const std::filesystem::path& program)
        : ranks_(ranks), own_options_(own_options), notifier_(listener()), keeper_(notifier_, program)
    {
    }

    void obey(const Order& order)
    {
        if (order.kind == Order::Kind::entries) {
            link_->office.post(Link::there, to_entries(order.entries));
            --link_->unanswered;
            return;
        }
        search_ = {};
        if (order.kind == Order::Kind::prepare)
            ranks_.send(0, cluster::pack(prepare(order)));
        if (order.kind == Order::Kind::clear)
            keeper_.clear();
        if (order.task) {
            link_ = std::make_shared<Link>();
            search_ = std::jthread(std::bind_front(&Server::search, this, order.serial, *order.task));
        }
    }

private:
    Listener listener()
    {
        Listener listener;
        listener.on_message = [this](const Message& message) { remarks_.push_back(message.text); };
        return listener;
    }

    Reply prepare(const Order& order)
    {
        Reply reply{.serial = order.serial};
        try {
            for (const auto& [name, value] : order.options)
                if (!own_options_.contains(name))
                    set_option(settings_, name, value);
            for (const auto& [name, value] : own_options_)
                set_option(settings_, name, value);
            DeviceRequest request = device_request(settings_, true);
            request.takes_one = true;
            keeper_.prepare(request);
            const ReadyDevice device = ready_device();
            reply.device = device.share();
            reply.device.rank = ranks_.rank();
            reply.speed = static_cast<std::uint64_t>(device.speed);
            reply.network = network_checksum(request);
        } catch (const std::exception& error) {
            reply.failure = error.what();
        }
        keeper_.work().wait_until_idle();
        reply.remarks = std::exchange(remarks_, {});
        return reply;
    }

    [[nodiscard]] ReadyDevice ready_device() const
    {
        keeper_.work().wait_until_idle();
        if (keeper_.devices().empty())
            throw std::runtime_error("it has no working device");
        return keeper_.devices().front();
    }

    void search(std::uint64_t serial, const Task& task, const std::stop_token& stop)
    {
        device::SearchLimits limits = task.limits;
        limits.tablebases = tablebase_use(settings_);
        limits.tablebases.men = task.tablebase_men;
        if (task.shares)
            limits.courier = {[link = link_](const auto& entries) { link->office.post(Link::here, entries); },
                              [link = link_] { return link->office.fetch(Link::here); }};
        Reply last{.serial = serial, .is_last = true};
        const auto report = [&](const device::Snapshot& snapshot) {
            last.snapshot = snapshot;
            if (link_->unanswered < most_unanswered) {
                ++link_->unanswered;
                Reply reply{.serial = serial};
                reply.snapshot = snapshot;
                reply.entries = to_words(link_->office.fetch(Link::there));
                ranks_.send(0, cluster::pack(reply));
            }
            return Clock::time_point::max();
        };
        DeviceThread* device = nullptr;
        try {
            device = ready_device().thread;
            device->search(game_of(task), limits, stop, report, [] { return false; });
            keeper_.settle();
        } catch (const std::exception& failure) {
            last.failure = failure.what();
            if (device != nullptr)
                keeper_.drop(failure.what(), *device);
        }
        ranks_.send(0, cluster::pack(last));
    }

    cluster::Ranks& ranks_;
    const std::map<std::string, std::string>& own_options_;
    Settings settings_;
    std::vector<std::string> remarks_; ///< The keeper's, while it has work.
    Notifier notifier_;
    DeviceKeeper keeper_;
    std::shared_ptr<Link> link_ = std::make_shared<Link>();
    std::jthread search_;
};

} // namespace

void serve_searches(cluster::Ranks& ranks, const std::map<std::string, std::string>& own_options,
                    const std::filesystem::path& program)
{
    Server server(ranks, own_options, program);
    for (;;)
        server.obey(cluster::unpack<Order>(ranks.receive().bytes));
}

} // namespace zugwarp::engine
