// Follows the members: takes their choices, and admits, drops and gives up on them in time.
#include "server.h"

enum {
    APPLY_WITHIN_MS = 10000,
    ONLOOKER_KEPT_MS = 10000, // of silence
    PLAYER_KEPT_MS = 30000,   // likewise, between matches
};

void attendance_take_choices(RoomServer *room, Member *member, const Choices *choices) {
    const Choices before = member->choices;
    member->choices = *choices;
    member->briefing.has_choices = true;
    room->news.stale = true;
    // Its word that it was done may have been lost in a crash, and it would count the match again.
    if (room->settings.party && member_is_at_table(member) && member->match->scored &&
        table_server_settings(member->match->server)->number <= choices->last_ending) {
        member_stand_up(member);
    }
    if (member->stage != MEMBER_IN) {
        return;
    }
    if (!admission_follow_people(room, member) && choices->people != before.people) {
        chat_refuse(member,
                    room->settings.party ? "This room has its %d players."
                                         : "All %d seats are taken.",
                    room->settings.party ? ROOM_MAX_PLAYERS : room->settings.seat_count);
    }
    names_give(room, member, &before);
    room->journal.stale |= room->settings.party;
}

// Its match decides how long a player is waited for.
static bool is_given_up(const RoomServer *room, const Member *member) {
    const int32_t absence_ms = member_absence_ms(room, member);
    if (absence_ms <= (member->people > 0 ? PLAYER_KEPT_MS : ONLOOKER_KEPT_MS) ||
        (member_is_at_table(member) && !member->match->scored)) {
        return false;
    }
    return absence_ms > room->settings.wait_ms || !room_tournament_needs(room, member);
}

static void follow_member(RoomServer *room, Member *member) {
    const bool is_spare_bot = member->is_bot && !room->settings.party && member->table == NULL;
    if (is_spare_bot || is_given_up(room, member)) {
        member_drop(room, member);
    } else if (!member->is_bot) {
        admission_follow_people(room, member);
    }
}

// Whoever has been in the room for longest. The one who opened it is given time to arrive.
static void hand_room_on(RoomServer *room) {
    const Member *owner = room->owner;
    if (!room->settings.dedicated || owner == NULL || owner->stage != MEMBER_GONE ||
        (owner->names[0][0] == '\0' && ms_since(&room->time, owner->since_us) < PLAYER_KEPT_MS)) {
        return;
    }
    Member *heir = NULL;
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        if (member->stage == MEMBER_IN && !member->is_bot &&
            (heir == NULL || member->since_us < heir->since_us)) {
            heir = member;
        }
    }
    if (heir != NULL) {
        room->owner = heir;
        chat_note(room, "The room is %s's now.", heir->names[0]);
        room_note_change(room);
    }
}

void attendance_update(RoomServer *room) {
    const bool is_open = room->settings.dedicated || room->members[HOST_MEMBER].stage == MEMBER_IN;
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        const int32_t stage_ms = ms_since(&room->time, member->since_us);
        switch (member->stage) {
        case MEMBER_APPLYING:
            // The host has the first seat.
            if (member->briefing.has_choices && (i == HOST_MEMBER || is_open)) {
                admission_judge(room, member);
            } else if (stage_ms > APPLY_WITHIN_MS) {
                member_drop(room, member);
            }
            break;
        case MEMBER_IN:
            follow_member(room, member);
            break;
        case MEMBER_DISMISSED:
            if (member->connection == NULL || connection_is_delivered(member->connection) ||
                stage_ms > NET_LINGER_MS) {
                member_drop(room, member);
            }
            break;
        case MEMBER_NONE:
        case MEMBER_GONE:
            break;
        }
    }
    hand_room_on(room);
}
