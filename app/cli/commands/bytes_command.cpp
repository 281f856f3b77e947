#include "app/cli/commands/command.hpp"
#include "exporters/assembler/source_reader.hpp"
#include "exporters/files/file_io.hpp"

namespace lutin::cli {
namespace {

Status runBytes(const Invocation& call) {
    const std::string output = call.values("output").back();
    if (isSameFile(output, call.operands[0]))
        return call.fail({.cause = "would be overwritten by its own bytes"});
    return call.finish(sourceBytes(call.operands[0]).and_then([&](const Bytes& bytes) {
        return updateFiles({{output, bytes}});
    }));
}

} // namespace

Command bytesCommand() {
    return {"bytes",
            {"FILE.asm"},
            "Write the data that an assembler source defines",
            {{.name = "output", .value = "FILE.bin", .help = "The file to write", .required = true}},
            runBytes};
}

} // namespace lutin::cli
