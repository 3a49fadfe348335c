// Which match each member is shown, when it is not playing.
#include "server.h"

static bool may_watch(const RoomServer *room, const Member *member) {
    return member->stage == MEMBER_IN && !member->is_bot && member->table == NULL &&
           (room->settings.spectators_allowed || member == room->owner);
}

// Whoever has no seat in a room of one table has come to watch it.
static int32_t wanted_table(const RoomServer *room, const Member *member) {
    if (!may_watch(room, member)) {
        return NONE;
    }
    return room->settings.party ? member->choices.watch : 0;
}

// The latest to begin, which has the most left to see.
static int32_t find_any_table(const RoomServer *room) {
    const RoomMatch *latest = NULL;
    for (int32_t i = 0; i < room->table_count; i++) {
        const RoomMatch *match = room->tables[i].match;
        if (match != NULL && (latest == NULL || match->dealt_us > latest->dealt_us)) {
            latest = match;
        }
    }
    return latest != NULL ? table_number(room, latest->table) : NONE;
}

int32_t watch_table_of(const RoomServer *room, const Member *member) {
    const int32_t wanted = wanted_table(room, member);
    if (wanted != WATCH_ANY) {
        return wanted;
    }
    const bool is_watching = member->match != NULL && participant_seats(member->participant) == 0;
    return is_watching ? table_number(room, member->match->table) : NONE;
}

// The host of one table is given the ending again after a crash, since its own program may not have
// counted it and has nothing else to show.
static bool has_seen_it_out(const RoomServer *room, const Member *member) {
    const RoomMatch *match = member->match;
    if (participant_seats(member->participant) != 0) {
        return participant_is_done(member->participant) &&
               (room->settings.party || !member_is_host(room, member) ||
                match->table->match != NULL);
    }
    // The end of a match may give its watcher a seat, before the last ticks have got there.
    const bool is_called_by_end = match->scored && member->table != NULL;
    if (room->settings.party && !is_called_by_end &&
        watch_table_of(room, member) != table_number(room, match->table)) {
        return true;
    }
    // One who lags is cut short only for the sake of another match.
    return match->scored &&
           (participant_is_done(member->participant) ||
            (matches_live(room) > 0 && !participant_is_awaited(member->participant, &room->time)));
}

static void show_in(RoomServer *room, Member *member) {
    if (member->match != NULL && has_seen_it_out(room, member)) {
        member_stand_up(member);
        room_note_change(room);
    }
    const int32_t wanted = member->match == NULL ? wanted_table(room, member) : NONE;
    const int32_t table = wanted == WATCH_ANY ? find_any_table(room) : wanted;
    if (table == NONE) {
        return;
    }
    member->shown = table;
    if (room->tables[table].match != NULL) {
        member_sit_in(member, room->tables[table].match, 0);
        room->news.stale = true;
    }
}

void watch_update(RoomServer *room) {
    for (int32_t i = 0; i < room->member_count; i++) {
        show_in(room, &room->members[i]);
    }
}
