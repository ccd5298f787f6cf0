#include "cli/flags/tablebases.hpp"

#include "cli/terminal/output.hpp"

namespace zugwarp::cli {

void add_syzygy_flag(Flags& flags, std::string& folders)
{
    flags.add_text("--syzygy", "FOLDERS", folders,
                   "Tablebases, joined as in PATH (default: the built-in ones, of four men)");
}

std::shared_ptr<const syzygy::Tablebases> open_tablebases(const std::string& folders)
{
    auto tablebases = syzygy::Tablebases::open(folders);
    remark_on(*tablebases);
    return tablebases;
}

void remark_on(const syzygy::Tablebases& tablebases)
{
    for (const std::string& complaint : tablebases.take_complaints())
        remark(complaint);
}

} // namespace zugwarp::cli
