// The module zugwarp._native. ../zugwarp/_native.pyi describes it.
#include "device/runtime/workspace.hpp"
#include "errors.hpp"
#include "positions.hpp"
#include "scorer.hpp"
#include "session.hpp"
#include "stream.hpp"

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>

namespace zugwarp::python {
namespace {

namespace nb = nanobind;
using namespace std::chrono_literals;
using Searcher = Session<Stream>;
using Evaluator = Session<Scorer>;

/// A message may quote part of a character, or a file's name.
nb::object to_text(std::string_view text)
{
    return nb::steal(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace"));
}

nb::list to_texts(const std::vector<std::string>& texts)
{
    nb::list list;
    for (const std::string& text : texts)
        list.append(to_text(text));
    return list;
}

std::string to_path(const nb::bytes& path)
{
    return {path.c_str(), path.size()};
}

void translate(const std::exception_ptr& thrown, void*)
{
    const auto raise = [](const char* module, const char* name, const auto&... arguments) {
        const nb::object type = nb::module_::import_(module).attr(name);
        PyErr_SetObject(type.ptr(), nb::make_tuple(arguments...).ptr());
    };
    try {
        std::rethrow_exception(thrown);
    } catch (const BadPosition& error) {
        raise("zugwarp._errors", "PositionError", error.index, to_text(error.text), to_text(error.what()));
    } catch (const opencl::Error& error) {
        raise("zugwarp._errors", "DeviceError", to_text(error.what()));
    } catch (const std::invalid_argument& error) {
        raise("builtins", "ValueError", to_text(error.what()));
    }
}

/// A `team_size` of 0 shares the workers out among this many positions.
std::unique_ptr<Stream> open_stream(Hardware& hardware, device::BatchSetup setup, std::size_t positions,
                                    const std::stop_token& stop)
{
    const nnue::Network network = read_network(hardware.network_file);
    const std::vector<opencl::DeviceInfo> devices = hardware.devices();
    if (setup.team_size == 0)
        setup.team_size = std::max<std::size_t>(device::resident_workers(devices.front()) / positions, 1);
    std::vector<std::unique_ptr<device::Batch>> batches;
    for (const opencl::DeviceInfo& info : devices) {
        // The CPU drivers' threads read the environment at every launch. They crash if a variable is added meanwhile,
        // as by `import numpy` in the loop over the results.
        setup.runs_ahead = info.kind != opencl::DeviceKind::cpu;
        // A team that outnumbers a lesser device's workers would take turns there, and hold up the rest.
        if (batches.empty() || setup.team_size <= device::resident_workers(info))
            batches.push_back(std::make_unique<device::Batch>(info, hardware.choose_lanes(info, stop), setup, network));
    }
    return std::make_unique<Stream>(std::move(batches));
}

void open_searcher(Searcher* self, const nb::bytes& program, const std::string& device, const nb::bytes& network,
                   const nb::bytes& syzygy, std::optional<std::uint64_t> nodes, std::optional<unsigned> depth,
                   std::optional<double> time, unsigned multipv, unsigned workers_per_position, std::size_t positions)
{
    device::BatchSetup setup;
    setup.nodes = nodes;
    setup.depth = depth;
    if (time)
        setup.time = std::chrono::round<std::chrono::nanoseconds>(Seconds(*time));
    setup.lines = multipv;
    setup.team_size = workers_per_position;
    const std::string folders = to_path(syzygy);
    new (self) Searcher({to_path(program), device, to_path(network), {}, {}},
                        [&](Hardware& hardware, const std::stop_token& stop) {
                            setup.tablebases.tablebases = hardware.tablebases = syzygy::Tablebases::open(folders);
                            return open_stream(hardware, setup, std::max<std::size_t>(positions, 1), stop);
                        });
}

bool feed(const Searcher& searcher, const nb::iterator& boards, std::uint64_t first_index)
{
    Stream& stream = searcher.work();
    PositionReader reader(boards, first_index);
    const Clock::time_point end = Clock::now() + 5ms;
    for (std::size_t room = stream.room(); room > 0 && Clock::now() < end; --room) {
        if (!reader.advance())
            return false;
        stream.add(reader.question());
    }
    return true;
}

nb::tuple to_row(const Result& result)
{
    nb::list lines;
    for (const ResultLine& line : result.lines)
        lines.append(nb::make_tuple(nb::bytes(line.moves.data(), line.moves.size()), line.score.centipawns,
                                    line.score.mate, static_cast<int>(line.score.bound), line.depth, line.seldepth,
                                    nb::make_tuple(line.chances.win, line.chances.draw, line.chances.loss)));
    const auto outcome = result.outcome ? std::optional(static_cast<int>(*result.outcome)) : std::nullopt;
    return nb::make_tuple(result.fen, result.is_whites_move, result.is_chess960, result.nodes, outcome,
                          nb::tuple(lines));
}

nb::list take(const Searcher& searcher, bool is_input_over)
{
    Stream& stream = searcher.work();
    const auto patience = is_input_over || stream.room() == 0 || !stream.runs_ahead() ? signal_interval : 0ms;
    nb::list rows;
    for (const Result& result : without_gil([&] { return stream.take(patience); }))
        rows.append(to_row(result));
    return rows;
}

void open_evaluator(Evaluator* self, const nb::bytes& program, const std::string& device, const nb::bytes& network,
                    const std::optional<std::string>& lanes)
{
    const auto forced = lanes ? std::optional(device::parse_lane_build(*lanes)) : std::nullopt;
    new (self) Evaluator({to_path(program), device, to_path(network), forced, {}},
                         [](Hardware& hardware, const std::stop_token& stop) {
                             const nnue::Network weights = read_network(hardware.network_file);
                             const opencl::DeviceInfo info = hardware.devices().front();
                             return std::make_unique<Scorer>(info, hardware.choose_lanes(info, stop), weights);
                         });
}

nb::tuple score(const Evaluator& evaluator, const nb::iterator& boards, std::uint64_t first_index,
                std::optional<bool> is_for_white)
{
    constexpr std::size_t clock_interval = 64;
    Scorer& scorer = evaluator.work();
    PositionReader reader(boards, first_index);
    std::vector<std::string> fens;
    bool has_more = true;
    const Clock::time_point end = Clock::now() + 100ms;
    while (fens.size() < scorer.capacity() && (fens.size() % clock_interval != 0 || Clock::now() < end)) {
        has_more = reader.advance();
        if (!has_more)
            break;
        fens.push_back(reader.fen());
    }

    std::optional<chess::Colour> side;
    if (is_for_white)
        side = *is_for_white ? chess::Colour::white : chess::Colour::black;
    const std::vector<std::int32_t> scores = without_gil([&] { return scorer.score(fens, first_index, side); });
    return nb::make_tuple(nb::bytes(scores.data(), std::span(scores).size_bytes()), has_more);
}

template <typename Kind>
nb::class_<Kind> bind_session(nb::module_& module, const char* name)
{
    return nb::class_<Kind>(module, name)
        .def("close", &Kind::close)
        .def_prop_ro("is_idle", &Kind::is_idle)
        .def("take_remarks", [](Kind& session) { return to_texts(session.take_remarks()); });
}

void bind(nb::module_& module)
{
    using namespace nb::literals;
    // A daemon thread, or a forked child, may rightly hold a session to the end.
    nb::set_leak_warnings(false);
    nb::register_exception_translator(translate);

    module.attr("VERSION") = ZUGWARP_VERSION;
    module.attr("MAX_DEPTH") = device::max_depth;
    module.attr("MAX_LINES") = device::max_lines;
    module.attr("MAX_WORKERS") = device::max_workers;
    module.def(
        "check_network", [](const nb::bytes& path) { read_network(to_path(path)); }, "path"_a);
    module.def(
        "check_tablebases",
        [](const nb::bytes& folders) {
            return to_texts(syzygy::Tablebases::open(to_path(folders))->take_complaints());
        },
        "folders"_a);

    bind_session<Searcher>(module, "Searcher")
        .def("__init__", open_searcher, "program"_a, "device"_a, "network"_a, "syzygy"_a, "nodes"_a.none(),
             "depth"_a.none(), "time"_a.none(), "multipv"_a, "workers_per_position"_a, "positions"_a)
        .def("feed", feed, "boards"_a, "first_index"_a)
        .def("take", take, "is_input_over"_a)
        .def_prop_ro("pending", [](const Searcher& searcher) { return searcher.work().pending(); });

    bind_session<Evaluator>(module, "Evaluator")
        .def("__init__", open_evaluator, "program"_a, "device"_a, "network"_a, "lanes"_a = nb::none())
        .def("score", score, "boards"_a, "first_index"_a, "pov"_a.none());
}

} // namespace
} // namespace zugwarp::python

NB_MODULE(_native, module)
{
    zugwarp::python::bind(module);
}
