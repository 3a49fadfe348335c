#include "fuzz/overlay.h"

ByteReader overlay_read(ByteReader *input) {
    const size_t wanted = read_u8(input);
    const size_t size = min_size(wanted, reader_left(input));
    return reader_over(read_bytes(input, size), size);
}

void overlay(Packet *packet, ByteReader bytes, bool cut) {
    ByteWriter *writer = &packet->writer;
    size_t at = 1;
    for (; reader_left(&bytes) > 0; at++) {
        if (at >= writer->size) {
            write_u8(writer, 0);
        }
        packet->bytes[at] ^= read_u8(&bytes);
    }
    writer->size = cut ? at : writer->size;
}
