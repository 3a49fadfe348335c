// Notices when a party's silence is the room's own fault: it has slept, or its line is down.
#include "server.h"

enum {
    // Of the room's waits. They may truly all have gone, and then a tournament must still end.
    LONGEST_OUTAGE = 5
};

// NONE for whoever has no line to the room that could have broken.
static int32_t silence_on_line(const RoomServer *room, const Member *member) {
    const bool has_line =
        member->stage == MEMBER_IN && !member->is_bot && !member_is_host(room, member);
    return has_line ? member_silence_ms(room, member) : NONE;
}

// Nobody is heard, and at least two fell silent together, as all do with a restart. A server does
// not wait so, since it would keep every room that its members had walked away from.
static bool is_cut_off(const RoomServer *room) {
    int32_t least_ms = INT32_MAX;
    int32_t second_ms = INT32_MAX;
    for (int32_t i = 0; i < room->member_count; i++) {
        const int32_t silence_ms = silence_on_line(room, &room->members[i]);
        if (silence_ms != NONE) {
            second_ms = min_i32(second_ms, max_i32(least_ms, silence_ms));
            least_ms = min_i32(least_ms, silence_ms);
        }
    }
    return !room->settings.dedicated && least_ms >= SILENT_MS &&
           least_ms < LONGEST_OUTAGE * room->settings.wait_ms && second_ms - least_ms < SILENT_MS;
}

void outage_update(RoomServer *room) {
    if (!room->settings.party) {
        return;
    }
    const bool cut_off = is_cut_off(room);
    if (cut_off || room->time.woke) {
        room->away_us = room->time.now_us;
    }
    // A table notices a sleep by itself.
    for (int32_t i = 0; i < room->table_count && cut_off; i++) {
        if (room->tables[i].match != NULL) {
            table_server_excuse(room->tables[i].match->server);
        }
    }
}
