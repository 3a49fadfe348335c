// Who is in a room: connecting, admitting, naming and dropping members.
#include <string.h>

#include "base/utf8.h"
#include "server.h"

enum {
    APPLY_WITHIN_MS = 10000,
    SPECTATOR_KEPT_MS = 10000, // of silence
    PLAYER_KEPT_MS = 30000,    // likewise, between matches
};

static bool is_host(const RoomServer *room, const Member *member) {
    return member == &room->members[HOST_MEMBER];
}

static void set_stage(const RoomServer *room, Member *member, MemberStage stage) {
    member->stage = stage;
    member->since_us = room->time.now_us;
}

int32_t member_silence_ms(const RoomServer *room, const Member *member) {
    if (is_host(room, member)) {
        return 0;
    }
    const Connection *connection = member->connection;
    return ms_since(&room->time,
                    connection != NULL ? connection_heard_us(connection) : member->since_us);
}

bool member_is_at_table(const Member *member) {
    return member->sitter != NULL && sitter_seats(member->sitter) != 0 &&
           !sitter_is_done(member->sitter);
}

bool member_is_ready(const RoomServer *room, const Member *member) {
    return member->choices.ready_for == room->revision && member->connection != NULL &&
           member_silence_ms(room, member) < SILENT_MS;
}

static bool is_watching(const RoomServer *room, const Member *member) {
    return member->stage == MEMBER_IN && chairs_of(room, member) == 0 && !is_host(room, member);
}

int32_t members_watching(const RoomServer *room) {
    int32_t count = 0;
    for (int32_t i = 0; i < room->member_count; i++) {
        count += is_watching(room, &room->members[i]) ? 1 : 0;
    }
    return count;
}

Member *members_find(RoomServer *room, const PublicKey *key) {
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        if (member->stage != MEMBER_NONE && public_keys_equal(&member->key, key)) {
            return member;
        }
    }
    return NULL;
}

// An unused one, or else that of whoever went longest ago and is owed nothing.
static Member *find_place(RoomServer *room) {
    Member *place = NULL;
    for (int32_t i = HOST_MEMBER + 1; i < MAX_MEMBERS; i++) {
        Member *member = &room->members[i];
        if (member->stage == MEMBER_NONE) {
            room->member_count = max_i32(room->member_count, i + 1);
            return member;
        }
        if (member->stage == MEMBER_GONE && !member_is_at_table(member) &&
            (place == NULL || member->since_us < place->since_us)) {
            place = member;
        }
    }
    return place;
}

Member *members_connect(RoomServer *room, Connection *connection, const PublicKey *key) {
    Member *member = members_find(room, key);
    if (member == NULL) {
        member = find_place(room);
        if (member == NULL) {
            return NULL;
        }
        sitter_destroy(member->sitter);
        *member = (Member){.key = *key, .delivered_lines = room->chat.count};
    }
    listener_close(room->listener, member->connection);
    member->connection = connection;
    member->briefing = (Briefing){.next_line = member->delivered_lines};
    if (member->stage != MEMBER_IN) {
        set_stage(room, member, MEMBER_APPLYING);
    }
    if (member->sitter != NULL) {
        sitter_reconnect(member->sitter, &room->time);
    }
    return member;
}

static bool name_is_taken(const RoomServer *room, const char *own_place, const char *name) {
    bool taken = false;
    for (int32_t i = 0; i < room->member_count; i++) {
        const Member *other = &room->members[i];
        for (int32_t person = 0; other->stage == MEMBER_IN && person < NET_MAX_PEOPLE; person++) {
            taken |= other->names[person] != own_place && strcmp(other->names[person], name) == 0;
        }
    }
    return taken;
}

// Two players who never chose a name must still be told apart.
static void give_name(const RoomServer *room, Member *member, int32_t person) {
    const char *chosen = member->choices.persons[person].name;
    char *name = member->names[person];
    char stem[PLAYER_NAME_SIZE - sizeof " 99" + 1];
    utf8_copy_clean(name, PLAYER_NAME_SIZE, chosen[0] != '\0' ? chosen : "Player");
    utf8_copy_clean(stem, sizeof stem, name);
    for (int32_t number = 2; name_is_taken(room, name, name); number++) {
        utf8_copy_clean(name, PLAYER_NAME_SIZE, message_of("%s %d", stem, number).text);
    }
}

static void give_names(RoomServer *room, Member *member, const Choices *before) {
    for (int32_t person = 0; person < NET_MAX_PEOPLE; person++) {
        if (person >= max_i32(member->choices.people, 1)) {
            member->names[person][0] = '\0';
        } else if (before == NULL || member->names[person][0] == '\0' ||
                   strcmp(before->persons[person].name, member->choices.persons[person].name) !=
                       0) {
            give_name(room, member, person);
        }
    }
}

void member_take_choices(RoomServer *room, Member *member, const Choices *choices) {
    const Choices before = member->choices;
    member->choices = *choices;
    member->briefing.has_choices = true;
    room->bulletin.stale = true;
    if (member->stage == MEMBER_IN) {
        // Whoever came to watch was let in as a spectator, and stays one.
        member->choices.people = before.people == 0 ? 0 : max_i32(choices->people, 1);
        give_names(room, member, &before);
    }
}

// It keeps its connection, and its place at a table whose ending it lacks.
static void withdraw(RoomServer *room, Member *member, MemberStage stage) {
    if (chairs_of(room, member) != 0) {
        chat_note(room, "%s left.", member->names[0]);
        chairs_vacate(room, member);
    }
    if (!member_is_at_table(member)) {
        sitter_destroy(member->sitter);
        member->sitter = NULL;
    }
    set_stage(room, member, stage);
    room->bulletin.stale = true;
}

static void drop(RoomServer *room, Member *member) {
    withdraw(room, member, member->admitted_once ? MEMBER_GONE : MEMBER_NONE);
    listener_close(room->listener, member->connection);
    member->connection = NULL;
}

static void leave_table(RoomServer *room, Member *member) {
    if (member_is_at_table(member) && !table_server_has_started(sitter_table(member->sitter))) {
        tables_call_off(room);
    } else if (member_is_at_table(member)) {
        sitter_resign(member->sitter, false);
    }
    sitter_destroy(member->sitter);
    member->sitter = NULL;
    room->journal_stale = true;
}

void member_leave(RoomServer *room, Member *member, bool may_return) {
    if (may_return && member_is_at_table(member)) {
        sitter_step_away(member->sitter);
    } else {
        leave_table(room, member);
        drop(room, member);
    }
}

void member_dismiss(RoomServer *room, Member *member, Dismissal why) {
    member->removed |= why == DISMISS_REMOVED;
    leave_table(room, member);
    withdraw(room, member, MEMBER_DISMISSED);
    Packet message;
    write_count(net_message_start(&message, NET_DISMISS), (int32_t)why);
    if (member->connection != NULL) {
        connection_post(member->connection, &message);
    }
}

static void admit(RoomServer *room, Member *member) {
    set_stage(room, member, MEMBER_IN);
    member->admitted_once = true;
    give_names(room, member, NULL);
    chairs_fit(room, member);
    if (chairs_of(room, member) != 0 && !is_host(room, member)) {
        chat_note(room, "%s joined.", member->names[0]);
        member->briefing.next_line = room->chat.count;
    }
    room->bulletin.stale = true;
}

// Returns false while it is too soon to say whether a seat's holder is still there.
static bool free_a_seat(RoomServer *room, const Member *applicant) {
    bool sure = true;
    for (int32_t seat = 0; seat < room->settings.seat_count && chairs_empty(room) == 0; seat++) {
        Member *holder = room->chairs[seat].member;
        if (holder == NULL || is_host(room, holder) || tables_have_started(room)) {
            continue;
        }
        const int32_t silence_ms = member_silence_ms(room, holder);
        if (silence_ms > SEAT_HELD_MS) {
            tables_call_off(room);
            drop(room, holder);
        }
        sure &= silence_ms < ms_since(&room->time, applicant->since_us);
    }
    return sure || chairs_empty(room) > 0;
}

static void judge(RoomServer *room, Member *member) {
    const bool is_owed = is_host(room, member) || member_is_at_table(member);
    const bool plays = !is_owed && member->choices.people > 0;
    const bool watches = !is_owed && !plays;
    if (member->removed) {
        member_dismiss(room, member, DISMISS_REMOVED);
    } else if (plays && !free_a_seat(room, member)) {
        return;
    } else if (plays && (chairs_empty(room) == 0 || tables_have_started(room))) {
        member_dismiss(room, member, DISMISS_SEATS_TAKEN);
    } else if (watches && !room->settings.spectators_allowed) {
        member_dismiss(room, member, DISMISS_NO_SPECTATORS);
    } else if (watches && members_watching(room) >= NET_MAX_SPECTATORS) {
        member_dismiss(room, member, DISMISS_SPECTATORS_FULL);
    } else {
        admit(room, member);
    }
}

static void keep_or_drop(RoomServer *room, Member *member) {
    const bool seated = chairs_of(room, member) != 0;
    if (member_is_at_table(member) &&
        table_server_outcome(sitter_table(member->sitter)) == OUTCOME_NONE) {
        return;
    }
    if (member_silence_ms(room, member) > (seated ? PLAYER_KEPT_MS : SPECTATOR_KEPT_MS)) {
        drop(room, member);
    } else if (!tables_are_playing(room)) {
        chairs_fit(room, member);
    }
}

void members_update(RoomServer *room) {
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        const int32_t stage_ms = ms_since(&room->time, member->since_us);
        switch (member->stage) {
        case MEMBER_APPLYING:
            // The host has the first seat.
            if (member->briefing.has_choices &&
                (i == HOST_MEMBER || room->members[HOST_MEMBER].stage == MEMBER_IN)) {
                judge(room, member);
            } else if (stage_ms > APPLY_WITHIN_MS) {
                drop(room, member);
            }
            break;
        case MEMBER_IN:
            keep_or_drop(room, member);
            break;
        case MEMBER_DISMISSED:
            if (member->connection == NULL || connection_is_delivered(member->connection) ||
                stage_ms > NET_LINGER_MS) {
                drop(room, member);
            }
            break;
        case MEMBER_NONE:
        case MEMBER_GONE:
            break;
        }
    }
}
