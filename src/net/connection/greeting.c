#include "net/greeting.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

#include "base/version.h"

enum {
    CHECKSUM_SIZE = crypto_shorthash_siphash24_BYTES
};

static void checksum(const uint8_t *bytes, size_t size, uint8_t sum[CHECKSUM_SIZE]) {
    static const uint8_t public_key[crypto_shorthash_siphash24_KEYBYTES] = "glpyh\0\0\0royale\0";
    crypto_shorthash_siphash24(sum, bytes, size, public_key);
}

ByteWriter *greeting_start(Packet *packet, GreetingKind kind) {
    write_u8(packet_start(packet), (uint8_t)kind);
    return &packet->writer;
}

void greeting_finish(Packet *packet, size_t size) {
    ByteWriter *writer = &packet->writer;
    while (writer->size + CHECKSUM_SIZE < size) {
        write_u8(writer, 0);
    }
    uint8_t sum[CHECKSUM_SIZE];
    checksum(packet->bytes, writer->size, sum);
    write_bytes(writer, sum, sizeof sum);
    assert(!writer->failed);
}

void greeting_send(Packet *packet, size_t size, NetPath to) {
    greeting_finish(packet, size);
    net_path_send(to, packet->bytes, packet->writer.size);
}

int32_t greeting_open(const NetDatagram *datagram, ByteReader *body) {
    if (datagram->size <= CHECKSUM_SIZE || datagram->size > NET_MAX_PACKET) {
        return 0;
    }
    const size_t summed = datagram->size - CHECKSUM_SIZE;
    uint8_t sum[CHECKSUM_SIZE];
    checksum(datagram->bytes, summed, sum);
    *body = reader_over(datagram->bytes + 1, summed - 1);
    return memcmp(sum, datagram->bytes + summed, sizeof sum) == 0 ? datagram->bytes[0] : 0;
}

void versions_write_ours(ByteWriter *writer) {
    write_u16(writer, NET_PROTOCOL_VERSION);
    write_u16(writer, SIM_ENGINE_VERSION);
    write_text(writer, GAME_VERSION);
}

Versions versions_read(ByteReader *reader) {
    Versions versions = {0};
    versions.protocol = read_u16(reader);
    versions.engine = read_u16(reader);
    read_text(reader, versions.game, sizeof versions.game);
    return versions;
}

bool versions_match_ours(const Versions *theirs) {
    return theirs->protocol == NET_PROTOCOL_VERSION && theirs->engine == SIM_ENGINE_VERSION;
}

Message versions_explain(const char *who, const Versions *theirs) {
    return message_of(
        "%s has version %s (protocol %d, engine %d); you have %s (protocol %d, engine %d).", who,
        theirs->game, theirs->protocol, theirs->engine, GAME_VERSION, NET_PROTOCOL_VERSION,
        SIM_ENGINE_VERSION);
}

void announcement_write(ByteWriter *writer, const Announcement *announcement) {
    write_u64(writer, announcement->id);
    write_count(writer, (int32_t)announcement->state);
    write_flag(writer, announcement->locked);
    write_flag(writer, announcement->spectators_allowed);
    write_text(writer, announcement->name);
    write_text(writer, announcement->mode_id);
    write_text(writer, announcement->mode);
    const ModList *mods = &announcement->mods;
    if (mods->count > 0 || mods->replaced) {
        mod_list_write(writer, mods, PROBE_SIZE - CHECKSUM_SIZE - writer->size);
    }
}

Announcement announcement_read(ByteReader *reader) {
    Announcement announcement = {.id = read_u64(reader)};
    announcement.state = (GameState)read_below(reader, GAME_PLAYING + 1);
    announcement.locked = read_flag(reader);
    announcement.spectators_allowed = read_flag(reader);
    read_text(reader, announcement.name, sizeof announcement.name);
    read_text(reader, announcement.mode_id, sizeof announcement.mode_id);
    read_text(reader, announcement.mode, sizeof announcement.mode);
    // Protocol 1 ends here, and a later one may go on in another way.
    ByteReader rest = *reader;
    mod_list_read(&rest, &announcement.mods);
    return announcement;
}
