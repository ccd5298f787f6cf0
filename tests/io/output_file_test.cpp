#include "io/output_file.hpp"
#include "support/catch.hpp"
#include "support/scratch_file.hpp"

using namespace zugwarp::io;
using namespace zugwarp::testing;
using Catch::Matchers::ContainsSubstring;
namespace fs = std::filesystem;

namespace {

struct Folder : ScratchFile {
    Folder()
    {
        fs::create_directory(path);
        std::ofstream(file) << "old content";
    }

    [[nodiscard]] auto entries() const { return std::distance(fs::directory_iterator(path), {}); }

    fs::path file = path / "file";
};

} // namespace

TEST_CASE("A replacement takes effect only at its commit, through links and with the mode", "[io]")
{
    const Folder folder;
    const bool has_second_name = GENERATE(false, true);
    const std::string text = GENERATE("new", "new and longer content");
    const auto mode = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_read;
    fs::permissions(folder.file, mode);
    fs::create_symlink("file", folder.path / "link");
    if (has_second_name)
        fs::create_hard_link(folder.file, folder.path / "second");

    for (const bool commits : {false, true}) {
        {
            OutputFile output(folder.path / "link");
            output.replace();
            output.write(text);
            CHECK(fs::status(output.draft_path()).permissions() == mode);
            CHECK(read_file(folder.file) == "old content");
            if (commits)
                output.commit();
            CHECK_THROWS_WITH(OutputFile(folder.file), ContainsSubstring("in use"));
        }
        CHECK(read_file(folder.path / (has_second_name ? "second" : "file")) == (commits ? text : "old content"));
        CHECK(fs::is_symlink(folder.path / "link"));
        CHECK(fs::status(folder.file).permissions() == mode);
        CHECK(folder.entries() == (has_second_name ? 3 : 2));
    }
}

TEST_CASE("A claim that is never used leaves no trace", "[io]")
{
    const Folder folder;
    fs::create_symlink("absent", folder.path / "link");
    for (const char* name : {"file", "new", "link"})
        CHECK(OutputFile(folder.path / name).is_regular());
    CHECK(folder.entries() == 2);
    CHECK(read_file(folder.file) == "old content");

    OutputFile(folder.path / "link").append(0);
    CHECK(fs::is_empty(folder.path / "absent"));
}

TEST_CASE("A link in the draft's place is not followed", "[io]")
{
    const Folder folder;
    OutputFile output(folder.path / "other");
    fs::create_symlink("file", output.draft_path());
    output.replace();
    output.write("new");
    output.commit();
    CHECK(read_file(folder.file) == "old content");
    CHECK(read_file(folder.path / "other") == "new");
}

TEST_CASE("A device is written to by any number of runs, and never replaced", "[io]")
{
    OutputFile first("/dev/null");
    OutputFile second("/dev/null");
    first.replace();
    first.write("text");
    first.commit();
    CHECK(fs::is_character_file("/dev/null"));
    CHECK_THROWS_WITH(OutputFile("/dev/full").write("text"), ContainsSubstring("No space"));
}
