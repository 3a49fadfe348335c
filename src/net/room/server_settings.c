// What the owner chooses for a room, and the delay that follows from it.
#include "base/utf8.h"
#include "content/rules_text.h"
#include "server.h"

enum {
    // Beyond the way from one player to another, room for a frame and two lost packets.
    DELAY_MARGIN_MS = 100,
    LEAST_CHOSEN_DELAY = 4,
};

void settings_revise_all(RoomServer *room) {
    for (int32_t i = 0; i < room->table_count; i++) {
        RoomTable *table = &room->tables[i];
        settings_follow_pings(room, table);
        room_revise(room, table);
    }
}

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
    chairs_update(room);
    settings_revise_all(room);
}

void settings_choose_password(RoomServer *room, const PasswordKey *password) {
    room->password = *password;
    room->settings.locked = password->set;
    listener_set_password(room->listener, password);
    room_note_change(room);
}

// A command crosses half of its own player's round trip, and half of each other's.
Ticks settings_ping_delay(const RoomServer *room, const RoomTable *table) {
    int32_t longest_ms = NONE;
    int32_t second_ms = 0;
    for (int32_t i = 0; i < room->member_count; i++) {
        const Member *member = &room->members[i];
        const bool counts = table != NULL ? member->table == table : member_is_player(member);
        if (counts && !member_is_host(room, member) && member->connection != NULL &&
            connection_ping_ms(member->connection) != NONE) {
            const int32_t peak_ms = connection_ping_peak_ms(member->connection);
            second_ms = max_i32(second_ms, min_i32(longest_ms, peak_ms));
            longest_ms = max_i32(longest_ms, peak_ms);
        }
    }
    const int32_t needed_ms = (longest_ms + second_ms) / 2 + DELAY_MARGIN_MS;
    return longest_ms == NONE ? 0
                              : clamp_i32(needed_ms * TICKS_PER_SECOND / 1000 + 1,
                                          LEAST_CHOSEN_DELAY, NET_MAX_DELAY);
}

void settings_follow_pings(const RoomServer *room, RoomTable *table) {
    if (table->match == NULL) {
        const Ticks allowed = room->settings.delay_from_ping ? settings_ping_delay(room, table) : 0;
        table->delay = allowed > 0 ? allowed : room->settings.delay;
    }
}
