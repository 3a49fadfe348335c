// Who is in a room: members' places, and how they come and go.
#include "server.h"

void member_set_stage(const RoomServer *room, Member *member, MemberStage stage) {
    member->stage = stage;
    member->since_us = room->time.now_us;
}

Member *members_find(RoomServer *room, const PublicKey *key) {
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        if (member->stage != MEMBER_NONE && !member->is_bot &&
            public_keys_equal(&member->key, key)) {
            return member;
        }
    }
    return NULL;
}

static bool has_result_to_come(const RoomServer *room, const Member *member) {
    bool has = member_is_at_table(member) ||
               tournament_entrant_of(&room->tournament, member_number(room, member)) != NONE;
    for (int32_t i = 0; i < room->table_count; i++) {
        const RoomMatch *match = room->tables[i].match;
        for (int32_t seat = 0; match != NULL && seat < MAX_SEATS; seat++) {
            has |= match->players[seat].member == member;
        }
    }
    return has;
}

// An unused one, or else that of whoever went longest ago and is owed nothing.
static Member *take_place(RoomServer *room) {
    Member *place = NULL;
    for (int32_t i = HOST_MEMBER + 1; i < MAX_MEMBERS; i++) {
        Member *member = &room->members[i];
        if (member->stage == MEMBER_NONE) {
            room->member_count = max_i32(room->member_count, i + 1);
            place = member;
            break;
        }
        if (member->stage == MEMBER_GONE && member != room->owner &&
            (place == NULL || member->since_us < place->since_us) &&
            !has_result_to_come(room, member)) {
            place = member;
        }
    }
    if (place != NULL) {
        member_stand_up(place);
        *place = (Member){.delivered_lines = room->chat.count,
                          .link = {NONE, NONE},
                          .journaled = place->journaled};
    }
    return place;
}

Member *members_connect(RoomServer *room, Connection *connection, const PublicKey *key) {
    Member *member = members_find(room, key);
    member = member != NULL ? member : take_place(room);
    if (member == NULL) {
        return NULL;
    }
    listener_close(room->listener, member->connection);
    member->key = *key;
    member->connection = connection;
    member->briefing = (Briefing){.next_line = member->delivered_lines};
    if (member->stage != MEMBER_IN) {
        member_set_stage(room, member, MEMBER_APPLYING);
    }
    if (member->participant != NULL) {
        participant_reconnect(member->participant, &room->time);
    }
    return member;
}

Member *members_add_bot(RoomServer *room, BotLevel level) {
    Member *bot = take_place(room);
    if (bot != NULL) {
        member_set_stage(room, bot, MEMBER_IN);
        bot->is_bot = true;
        bot->level = level;
        bot->people = 1;
        names_give(room, bot, NULL);
        room_note_change(room);
    }
    return bot;
}

// It keeps its connection, and its place at a table whose ending it lacks.
static void withdraw(RoomServer *room, Member *member, MemberStage stage) {
    if (member_is_player(member) && !member->is_bot) {
        chat_note(room, "%s left.", member->names[0]);
    } else if (member->stage == MEMBER_IN) {
        room_report(room, "%s left.", member->names[0]);
    }
    chairs_withdraw(room, member);
    if (!member_is_at_table(member)) {
        member_stand_up(member);
    }
    member->people = 0;
    member_set_stage(room, member, stage);
    room_note_change(room);
}

void member_drop(RoomServer *room, Member *member) {
    withdraw(room, member, member->admitted_once || member->is_bot ? MEMBER_GONE : MEMBER_NONE);
    listener_close(room->listener, member->connection);
    member->connection = NULL;
}

static void leave_match(RoomServer *room, Member *member) {
    if (member_is_at_table(member) && !match_has_started(member->match)) {
        matches_call_off(room, member->match->table);
    } else if (member_is_at_table(member)) {
        participant_resign(member->participant, false);
    }
    member_stand_up(member);
}

void member_leave(RoomServer *room, Member *member, bool may_return) {
    if (may_return && member_is_at_table(member)) {
        participant_step_away(member->participant);
    } else if (!may_return || !room_tournament_needs(room, member)) {
        leave_match(room, member);
        member_drop(room, member);
    }
}

void member_dismiss(RoomServer *room, Member *member, Dismissal why) {
    member->removed |= why == DISMISS_REMOVED;
    leave_match(room, member);
    withdraw(room, member, MEMBER_DISMISSED);
    Packet message;
    write_count(net_message_start(&message, NET_DISMISS), (int32_t)why);
    if (member->connection != NULL) {
        connection_post(member->connection, &message);
    }
}
