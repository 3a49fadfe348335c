// The room's pack of mods, and its way to the members who ask for it. The room reads its frame and
// nothing else.
#include <stdlib.h>
#include <string.h>

#include "server.h"

enum {
    // The channel keeps its order, so whatever else a member is told may wait for so many pieces.
    PIECES_AT_ONCE = 16,
    // For all members together. Beside a match they must leave its players the host's line.
    BYTES_PER_SECOND = 1024 * 1024,
    BYTES_PER_SECOND_BESIDE_A_MATCH = 64 * 1024,
    CREDIT_MS = 50,
};

bool room_pack_take(RoomServer *room, PackBytes bytes, Error *error) {
    Pack pack;
    if (!pack_read(bytes, &pack, error)) {
        return false;
    }
    room->settings.pack_size = (int32_t)bytes.size;
    room->settings.pack_hash = pack_hash(bytes);
    room->settings.mods = mod_list_of(&pack);
    if (bytes.size == 0) {
        return true;
    }
    room->pack.bytes = malloc(bytes.size);
    if (room->pack.bytes == NULL) {
        return error_set(error, "out of memory");
    }
    memcpy(room->pack.bytes, bytes.bytes, bytes.size);
    return true;
}

PackBytes room_pack_bytes(const RoomServer *room) {
    return (PackBytes){room->pack.bytes, (size_t)room->settings.pack_size};
}

Match *room_pack_create_match(const RoomServer *room, const LogHeader *header, Error *error) {
    Pack pack;
    Text looks = {0};
    Match *match = NULL;
    pack_read(room_pack_bytes(room), &pack, NULL);
    pack_write_looks(&pack, &looks);
    if (looks.failed) {
        error_set(error, "out of memory");
    } else {
        match = match_create_with_looks(&room->rules, pack_bytes_of(&looks), header, error);
    }
    text_free(&looks);
    return match;
}

// Once on each connection, so that asking again and again costs the room nothing.
void room_pack_hear(const RoomServer *room, Member *member, ByteReader *message) {
    const int32_t offset = read_below(message, room->settings.pack_size);
    if (read_whole(message) && !member->briefing.wants_pack) {
        member->briefing.wants_pack = true;
        member->briefing.pack_sent = offset;
    }
}

static bool post_piece(RoomServer *room, Member *member) {
    const int32_t offset = member->briefing.pack_sent;
    const int32_t size = min_i32(room->settings.pack_size - offset, PACK_PIECE_BYTES);
    Packet message;
    ByteWriter *writer = net_message_start(&message, NET_PACK);
    write_count(writer, offset);
    write_bytes(writer, room->pack.bytes + offset, (size_t)size);
    if (!connection_post(member->connection, &message)) {
        return false;
    }
    const int32_t rate =
        matches_live(room) > 0 ? BYTES_PER_SECOND_BESIDE_A_MATCH : BYTES_PER_SECOND;
    member->briefing.pack_sent += size;
    room->pack.paid_us =
        max_i64(room->pack.paid_us, room->time.now_us) + (int64_t)size * US_PER_SECOND / rate;
    return true;
}

void room_pack_send(RoomServer *room, Member *member) {
    const Briefing *briefing = &member->briefing;
    const int64_t until_us = room->time.now_us + ms_to_us(CREDIT_MS);
    for (int32_t i = 0; i < PIECES_AT_ONCE && briefing->wants_pack &&
                        briefing->pack_sent < room->settings.pack_size &&
                        room->pack.paid_us < until_us && post_piece(room, member);
         i++) {
    }
}
