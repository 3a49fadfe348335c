// What members ask of a room. What a screen could not have foreseen is refused with a reason.
#include <string.h>

#include "server.h"

enum {
    AFTER_BAN_MS = 20000 // at least, before a pairing starts unasked
};

static bool is_owners(RoomRequestKind kind) {
    return kind < REQUEST_SWAP;
}

static void choose_match(RoomServer *room, const Member *owner, const RoomRequest *request) {
    const Rules *rules = &room->rules;
    const int32_t mode = rules_find_mode(rules, request->mode_id);
    if (mode == NONE || (!room->settings.party && matches_live(room) > 0)) {
        return;
    }
    if (room_tournament_is_running(room) && rules->modes[mode].seats != room->settings.seat_count) {
        chat_refuse(owner, "The tournament needs a mode for %d players.",
                    room->settings.seat_count);
        return;
    }
    const int32_t arena = rules_find_arena(rules, request->arena_id);
    const bool fits = arena != NONE && mode_has_arena(&rules->modes[mode], arena);
    settings_choose_match(room, mode, fits ? arena : rules->modes[mode].arenas[0], request->delay);
}

static void allow_spectators(RoomServer *room, bool allowed) {
    room->settings.spectators_allowed = allowed;
    room_note_change(room);
    for (int32_t i = 0; i < room->member_count && !allowed; i++) {
        Member *member = &room->members[i];
        if (admission_is_onlooker(room, member) && !member_is_at_table(member)) {
            member_dismiss(room, member, DISMISS_NO_SPECTATORS);
        }
    }
}

// Players agree to a match with their hands hidden or not, so it cannot change under them.
static void open_hands(RoomServer *room, const Member *owner, bool allowed) {
    if (allowed && matches_live(room) > 0) {
        chat_refuse(owner, "Hands can be opened only while no match is being played.");
    } else if (allowed != room->settings.open_hands) {
        room->settings.open_hands = allowed;
        chat_note(room, "%s", allowed ? "Watchers now see the hands." : "Hands are hidden again.");
        settings_revise_all(room);
    }
}

static bool may_plan(const RoomServer *room, const Member *owner) {
    return !room_tournament_is_running(room) || chat_refuse(owner, "A tournament is under way.");
}

static void choose_format(RoomServer *room, const Member *owner, const RoomFormat *play) {
    if (!may_plan(room, owner) || (!room->settings.party && play->format != FORMAT_FREE_PLAY)) {
        return;
    }
    for (int32_t i = 0; i < room->table_count; i++) {
        if (play->best_of != room->settings.play.best_of) {
            room->tables[i].scoreline = (Scoreline){0};
        }
        if (!play->bans) {
            chairs_lift_bans(room, &room->tables[i]);
        }
    }
    // Or the tournament would begin with the first guest, or the first bot.
    room->quick_start &= play->format == room->settings.play.format;
    room->settings.play = *play;
    settings_revise_all(room);
}

static void start_tournament(RoomServer *room, const Member *owner) {
    if (room->settings.play.format != FORMAT_FREE_PLAY && may_plan(room, owner) &&
        !room_tournament_start(room)) {
        chat_refuse(owner, "A tournament needs two %s. Add a bot, or wait for a friend.",
                    room->settings.seat_count > SIDE_COUNT ? "teams" : "players");
    }
}

// NULL after a refusal.
static Member *add_bot(RoomServer *room, const Member *owner, BotLevel level) {
    int32_t masters = 0;
    for (int32_t i = 0; i < room->member_count; i++) {
        const Member *member = &room->members[i];
        masters += member_is_player(member) && member->is_bot && member->level == BOT_MASTER;
    }
    if (level == BOT_MASTER && masters == ROOM_MAX_MASTERS) {
        chat_refuse(owner, "A room has at most %d master bots.", ROOM_MAX_MASTERS);
        return NULL;
    }
    Member *bot = admission_has_space(room) ? members_add_bot(room, level) : NULL;
    if (bot == NULL) {
        chat_refuse(owner, "This room has its %d players.", ROOM_MAX_PLAYERS);
    }
    return bot;
}

static Member *find_idle_bot(RoomServer *room, BotLevel level) {
    for (int32_t i = 0; i < room->member_count; i++) {
        Member *bot = &room->members[i];
        if (member_is_player(bot) && bot->is_bot && bot->level == level && bot->table == NULL &&
            !room_tournament_needs(room, bot)) {
            return bot;
        }
    }
    return NULL;
}

static void remove_member(RoomServer *room, const Member *owner, Member *member) {
    if (member == NULL || member == owner || member->stage != MEMBER_IN) {
        return;
    }
    // In a party a person may have to be removed at any time.
    if (member_is_playing(member) && (member->is_bot || !room->settings.party)) {
        chat_refuse(owner, "%s is playing.", member->names[0]);
    } else if (member->is_bot) {
        member_drop(room, member);
    } else {
        member_dismiss(room, member, DISMISS_REMOVED);
    }
}

static void seat_bot(RoomServer *room, const Member *owner, const RoomRequest *request) {
    RoomTable *table = &room->tables[owner->shown];
    const Chair *chair = &table->chairs[request->seat];
    if (!chairs_can_change(table) || request->seat >= table->seat_count ||
        chair->occupant == OCCUPANT_PERSON) {
        return;
    }
    remove_member(room, owner, chair->member);
    Member *bot = find_idle_bot(room, request->level);
    bot = bot != NULL ? bot : add_bot(room, owner, request->level);
    if (bot != NULL) {
        chairs_seat(room, table, request->seat, bot, 0);
    }
}

static void swap_seats(RoomServer *room, const Member *member, const RoomRequest *request) {
    RoomTable *table = &room->tables[member->shown];
    const bool is_own_move = table->chairs[request->seat].member == member &&
                             table->chairs[request->other_seat].occupant == OCCUPANT_NONE;
    if (chairs_can_change(table) && (member == room->owner || is_own_move) &&
        max_i32(request->seat, request->other_seat) < table->seat_count) {
        chairs_swap(room, table, request->seat, request->other_seat);
    }
}

// Whether `member` can go to a friendly match. The asker is told why not.
static bool is_free(const RoomServer *room, const Member *member, const Member *asker) {
    if (!member_is_player(member) || member_is_playing(member)) {
        return member != asker && chat_refuse(asker, "%s cannot play now.", member->names[0]);
    }
    return !room_tournament_needs(room, member) ||
           chat_refuse(asker, "%s still in the tournament.",
                       member == asker ? "You are" : message_of("%s is", member->names[0]).text);
}

static void sit(RoomServer *room, Member *member, const RoomRequest *request) {
    RoomTable *table = &room->tables[request->table];
    if (request->table >= room->table_count || !is_free(room, member, member)) {
        return;
    }
    if (room->settings.party && chairs_empty(table) == 0) {
        chairs_give_way(room, table);
    }
    const bool as_asked =
        request->seat < table->seat_count && table->chairs[request->seat].occupant == OCCUPANT_NONE;
    const int32_t seat = as_asked ? request->seat : chairs_first_empty(table);
    if (member->table == table && !as_asked) {
        return;
    }
    if (seat == NONE || !chairs_can_change(table)) {
        chat_refuse(member, "Table %d has no free seat.", request->table + 1);
    } else {
        chairs_seat_member(room, table, seat, member);
    }
}

// A bot would accept at once, and walk out on whoever it sits with.
static bool has_other_company(const Member *bot, const Member *challenger) {
    bool has = false;
    for (int32_t seat = 0; bot->table != NULL && seat < MAX_SEATS; seat++) {
        const Chair *chair = &bot->table->chairs[seat];
        has |= chair->occupant == OCCUPANT_PERSON && chair->member != challenger;
    }
    return has;
}

static void challenge(RoomServer *room, Member *member, Member *other) {
    if (!room->settings.party || other == member || !is_free(room, member, member) ||
        !is_free(room, other, member)) {
        return;
    }
    if (other->is_bot && has_other_company(other, member)) {
        chat_refuse(member, "%s has a game at table %d.", other->names[0],
                    table_number(room, other->table) + 1);
        return;
    }
    if (!other->is_bot && other->challenged != member) {
        member->challenged = other;
        member->challenged_us = room->time.now_us;
        room->news.stale = true;
        return;
    }
    chairs_vacate(room, other);
    chairs_vacate(room, member);
    RoomTable *table = chairs_find_unused(room);
    if (table == NULL) {
        chat_refuse(member, "All %d tables are in use.", ROOM_MAX_TABLES);
        return;
    }
    // The challenger has blue.
    chairs_seat_member(room, table, other->is_bot ? SIDE_RED : SIDE_BLUE, other);
    chairs_seat_member(room, table, other->is_bot ? SIDE_BLUE : SIDE_RED, member);
}

static void decline(RoomServer *room, const Member *member, Member *challenger) {
    if (challenger->challenged == member) {
        challenger->challenged = NULL;
        chat_refuse(challenger, "%s would rather not play now.", member->names[0]);
        room->news.stale = true;
    }
}

static void stand(RoomServer *room, Member *member) {
    if (member->challenged != NULL) {
        member->challenged = NULL;
        room->news.stale = true;
    } else if (member->table == NULL || chairs_can_change(member->table)) {
        chairs_withdraw(room, member);
    } else if (member_is_at_table(member) && participant_has_resigned(member->participant)) {
        member_stand_up(member);
        chairs_withdraw(room, member);
    }
}

static void ban(RoomServer *room, const Member *member, const RoomRequest *request) {
    RoomTable *table = &room->tables[member->shown];
    Chair *chair = &table->chairs[request->seat];
    if (rules_find_card(&room->rules, request->card_id) == NONE) {
        chat_refuse(member, "This room's rules do not have that card.");
    } else if (room->settings.play.bans && room->settings.own_decks && table->match == NULL &&
               chair->member == member && chair->ban[0] == '\0') {
        memcpy(chair->ban, request->card_id, ID_SIZE);
        // The others may want another deck now.
        room_revise(room, table);
        table->called_us =
            max_i64(table->called_us, room->time.now_us - ms_to_us(READY_WITHIN_MS - AFTER_BAN_MS));
    }
}

void requests_take(RoomServer *room, Member *member, const RoomRequest *request) {
    if (is_owners(request->kind) && member != room->owner) {
        return;
    }
    Member *other = &room->members[request->member];
    switch (request->kind) {
    case REQUEST_MATCH:
        choose_match(room, member, request);
        break;
    case REQUEST_PASSWORD:
        settings_choose_password(room, &request->password_key);
        break;
    case REQUEST_SPECTATORS:
        allow_spectators(room, request->allowed);
        break;
    case REQUEST_OPEN_HANDS:
        open_hands(room, member, request->allowed);
        break;
    case REQUEST_FORMAT:
        choose_format(room, member, &request->play);
        break;
    case REQUEST_START:
        start_tournament(room, member);
        break;
    case REQUEST_STOP:
        room_tournament_stop(room);
        break;
    case REQUEST_BOT:
        seat_bot(room, member, request);
        break;
    case REQUEST_ADD_BOT:
        if (room->settings.party) {
            add_bot(room, member, request->level);
        }
        break;
    case REQUEST_CLEAR:
        remove_member(room, member, room->tables[member->shown].chairs[request->seat].member);
        break;
    case REQUEST_REMOVE:
        remove_member(room, member, other);
        break;
    case REQUEST_SWAP:
        swap_seats(room, member, request);
        break;
    case REQUEST_SIT:
        sit(room, member, request);
        break;
    case REQUEST_QUEUE:
        if (room->settings.party && is_free(room, member, member)) {
            chairs_enqueue(room, member);
        }
        break;
    case REQUEST_CHALLENGE:
        challenge(room, member, other);
        break;
    case REQUEST_DECLINE:
        decline(room, member, other);
        break;
    case REQUEST_STAND:
        stand(room, member);
        break;
    case REQUEST_BAN:
        ban(room, member, request);
        break;
    }
}
