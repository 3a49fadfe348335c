// What the host chooses for a room, and the requests that carry it.
#include "base/utf8.h"
#include "content/rules_text.h"
#include "server.h"

enum {
    // Beyond the way from one player to another, room for a frame and two lost packets.
    DELAY_MARGIN_MS = 100,
    LEAST_CHOSEN_DELAY = 4,
};

void settings_choose_match(RoomServer *room, int32_t mode, int32_t arena, Ticks delay) {
    const Rules *rules = &room->rules;
    RoomSettings *settings = &room->settings;
    room->mode = mode;
    room->arena = arena;
    utf8_copy_clean(settings->mode_id, sizeof settings->mode_id, rules->modes[mode].id);
    utf8_copy_clean(settings->mode, sizeof settings->mode, rules->modes[mode].name);
    utf8_copy_clean(settings->arena_id, sizeof settings->arena_id, rules->arenas[arena].id);
    utf8_copy_clean(settings->arena, sizeof settings->arena, rules->arenas[arena].name);
    settings->seat_count = rules->modes[mode].seats;
    settings->own_decks = rules->modes[mode].deal == DEAL_OWN;
    settings->delay_from_ping = delay == NET_DELAY_FROM_PING;
    settings->delay = settings->delay_from_ping ? NET_DEFAULT_DELAY : min_i32(delay, NET_MAX_DELAY);
    settings->rules_hash = settings->rules_hash != 0 ? settings->rules_hash : rules_hash(rules);
    chairs_refit(room);
    room_revise(room);
}

bool settings_choose_password(RoomServer *room, const char *text) {
    const PublicKey key = key_pair_from(&room->seed, PAIR_OF_ROOM).public_key;
    PasswordKey password;
    if (!password_key_from(text, &key, &password)) {
        return false;
    }
    room->password = password;
    room->settings.locked = password.set;
    listener_set_password(room->listener, &password);
    room_note_change(room);
    return true;
}

static void choose_match(RoomServer *room, const RoomRequest *request) {
    const Rules *rules = &room->rules;
    const int32_t mode = rules_find_mode(rules, request->mode_id);
    if (mode != NONE) {
        const int32_t arena = rules_find_arena(rules, request->arena_id);
        const bool fits = arena != NONE && mode_has_arena(&rules->modes[mode], arena);
        settings_choose_match(room, mode, fits ? arena : rules->modes[mode].arenas[0],
                              request->delay);
    }
}

static void allow_spectators(RoomServer *room, bool allowed) {
    room->settings.spectators_allowed = allowed;
    room_note_change(room);
    for (int32_t i = 0; i < room->member_count && !allowed; i++) {
        Member *member = &room->members[i];
        if (i != HOST_MEMBER && member->stage == MEMBER_IN && chairs_of(room, member) == 0 &&
            !member_is_at_table(member)) {
            member_dismiss(room, member, DISMISS_NO_SPECTATORS);
        }
    }
}

static void clear_seat(RoomServer *room, int32_t seat) {
    Chair *chair = &room->chairs[seat];
    if (chair->occupant == OCCUPANT_BOT) {
        *chair = (Chair){0};
        room_revise(room);
    } else if (chair->member != NULL && chair->member != &room->members[HOST_MEMBER]) {
        member_dismiss(room, chair->member, DISMISS_REMOVED);
    }
}

static bool may_ask(const RoomServer *room, const Member *member, const RoomRequest *request) {
    const bool is_host = member == &room->members[HOST_MEMBER];
    if (request->kind == REQUEST_PASSWORD || request->kind == REQUEST_SPECTATORS) {
        return is_host;
    }
    if (tables_are_playing(room) ||
        max_i32(request->seat, request->other_seat) >= room->settings.seat_count) {
        return false;
    }
    return is_host ||
           (request->kind == REQUEST_SWAP && room->chairs[request->seat].member == member &&
            room->chairs[request->other_seat].occupant == OCCUPANT_NONE);
}

void settings_take_request(RoomServer *room, Member *member, const RoomRequest *request) {
    if (!may_ask(room, member, request)) {
        return;
    }
    switch (request->kind) {
    case REQUEST_MATCH:
        choose_match(room, request);
        break;
    case REQUEST_PASSWORD:
        if (!settings_choose_password(room, request->password)) {
            chat_note(room, "There was no memory to change the password.");
        }
        break;
    case REQUEST_SPECTATORS:
        allow_spectators(room, request->allowed);
        break;
    case REQUEST_BOT:
        if (room->chairs[request->seat].occupant != OCCUPANT_PERSON) {
            chairs_seat_bot(room, request->seat, request->level);
        }
        break;
    case REQUEST_CLEAR:
        clear_seat(room, request->seat);
        break;
    case REQUEST_SWAP:
        chairs_swap(room, request->seat, request->other_seat);
        break;
    }
}

// A command crosses half of its own player's round trip, and half of each other's.
void settings_follow_pings(RoomServer *room) {
    int32_t longest_ms = NONE;
    int32_t second_ms = 0;
    for (int32_t i = HOST_MEMBER + 1; i < room->member_count; i++) {
        const Member *member = &room->members[i];
        if (chairs_of(room, member) != 0 && member->connection != NULL &&
            connection_ping_ms(member->connection) != NONE) {
            const int32_t peak_ms = connection_ping_peak_ms(member->connection);
            second_ms = max_i32(second_ms, min_i32(longest_ms, peak_ms));
            longest_ms = max_i32(longest_ms, peak_ms);
        }
    }
    if (room->settings.delay_from_ping && longest_ms != NONE) {
        const int32_t needed_ms = (longest_ms + second_ms) / 2 + DELAY_MARGIN_MS;
        room->settings.delay =
            clamp_i32(needed_ms * TICKS_PER_SECOND / 1000 + 1, LEAST_CHOSEN_DELAY, NET_MAX_DELAY);
    }
}
