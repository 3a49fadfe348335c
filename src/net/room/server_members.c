// Who is in a room: members' places, their choices, and how they go.
#include "server.h"

enum {
    APPLY_WITHIN_MS = 10000,
    ONLOOKER_KEPT_MS = 10000, // of silence
    PLAYER_KEPT_MS = 30000,   // likewise, between matches
};

bool member_is_host(const RoomServer *room, const Member *member) {
    return member == &room->members[HOST_MEMBER] && !room->settings.dedicated;
}

bool member_is_player(const Member *member) {
    return member->stage == MEMBER_IN && member->people > 0;
}

void member_set_stage(const RoomServer *room, Member *member, MemberStage stage) {
    member->stage = stage;
    member->since_us = room->time.now_us;
}

int32_t member_silence_ms(const RoomServer *room, const Member *member) {
    if (member->is_bot || member_is_host(room, member)) {
        return 0;
    }
    const Connection *connection = member->connection;
    return ms_since(&room->time,
                    connection != NULL ? connection_heard_us(connection) : member->since_us);
}

int32_t member_absence_ms(const RoomServer *room, const Member *member) {
    return min_i32(member_silence_ms(room, member), ms_since(&room->time, room->away_us));
}

bool member_is_heard(const RoomServer *room, const Member *member) {
    return member->is_bot ||
           (member->connection != NULL && member_silence_ms(room, member) < SILENT_MS);
}

bool member_is_ready(const RoomServer *room, const Member *member) {
    return member->is_bot ||
           (member->table != NULL && member->choices.ready_for == member->table->revision &&
            member_is_heard(room, member));
}

bool member_is_playing(const Member *member) {
    return member->table != NULL && member->table->match != NULL;
}

bool member_is_at_table(const Member *member) {
    return member->participant != NULL && participant_seats(member->participant) != 0 &&
           !participant_is_done(member->participant);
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

void member_take_choices(RoomServer *room, Member *member, const Choices *choices) {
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

// It keeps its connection, and its place at a table whose ending it lacks.
static void withdraw(RoomServer *room, Member *member, MemberStage stage) {
    if (member_is_player(member) && !member->is_bot) {
        chat_note(room, "%s left.", member->names[0]);
    } else if (member->stage == MEMBER_IN) {
        room_report(room, "%s left.", member->names[0]);
    }
    queue_withdraw(room, member);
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
    } else if (!may_return || !contest_needs(room, member)) {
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

// Its match decides how long a player is waited for.
static bool is_given_up(const RoomServer *room, const Member *member) {
    const int32_t absence_ms = member_absence_ms(room, member);
    if (absence_ms <= (member->people > 0 ? PLAYER_KEPT_MS : ONLOOKER_KEPT_MS) ||
        (member_is_at_table(member) && !member->match->scored)) {
        return false;
    }
    return absence_ms > room->settings.wait_ms || !contest_needs(room, member);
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

void members_update(RoomServer *room) {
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
