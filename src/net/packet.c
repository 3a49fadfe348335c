#include "packet.h"

#include <assert.h>

ByteWriter *packet_start(Packet *packet, PacketKind kind) {
    packet->writer = writer_over(packet->bytes, sizeof packet->bytes);
    write_u8(&packet->writer, (uint8_t)kind);
    return &packet->writer;
}

void packet_pad(Packet *packet, size_t size) {
    while (packet->writer.size + PACKET_TAG_SIZE < size) {
        write_u8(&packet->writer, 0);
    }
}

size_t packet_seal(Packet *packet, Key key) {
    write_u64(&packet->writer, siphash(key, packet->bytes, packet->writer.size));
    assert(!packet->writer.failed);
    return packet->writer.size;
}

bool packet_open(const uint8_t *bytes, size_t size, Key key, ByteReader *body) {
    if (size <= PACKET_TAG_SIZE || size > NET_MAX_PACKET) {
        return false;
    }
    const size_t tagged = size - PACKET_TAG_SIZE;
    ByteReader tag = reader_over(bytes + tagged, PACKET_TAG_SIZE);
    *body = reader_over(bytes + 1, tagged - 1);
    return read_u64(&tag) == siphash(key, bytes, tagged);
}

bool packet_read_whole(const ByteReader *body) {
    return !body->failed && reader_left(body) == 0;
}
