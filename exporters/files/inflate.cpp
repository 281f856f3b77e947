#include "exporters/files/inflate.hpp"

#include <zlib.h>

namespace lutin {

Result<Bytes> inflated(ByteView packed, std::size_t size) {
    constexpr std::size_t bestRatio = 1032;
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    if (size > packed.size() * bestRatio)
        return failure("its compressed data is too short for {} bytes", size);
    Bytes bytes(size + 1); // the spare byte shows a stream that is too long
    z_stream stream{};
    stream.next_in = const_cast<Bytef*>(packed.data()); // zlib only reads it
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(bytes.size());
    const int status = inflateInit2(&stream, zlibOrGzip) == Z_OK ? inflate(&stream, Z_FINISH) : Z_MEM_ERROR;
    inflateEnd(&stream);
    if (stream.total_out > size)
        return failure("its compressed data holds more than the {} bytes that it should", size);
    if (status != Z_STREAM_END)
        return failure("its compressed data is damaged");
    if (stream.total_out < size)
        return failure("its compressed data holds {} bytes, and should hold {}", stream.total_out, size);
    bytes.pop_back();
    return bytes;
}

} // namespace lutin
