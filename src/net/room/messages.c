#include "messages.h"

#include "base/hash.h"
#include "net/timing.h"

uint32_t card_id_hash(const char *id, size_t length) {
    return (uint32_t)hash_bytes(HASH_START, id, length);
}

void choices_write(ByteWriter *writer, const Choices *choices) {
    write_count(writer, choices->ready_for);
    write_count(writer, choices->countdown_ms);
    write_count(writer, choices->tick_limit);
    write_optional(writer, choices->watch);
    write_count(writer, choices->last_ending);
    write_count(writer, choices->people);
    for (int32_t i = 0; i < max_i32(choices->people, 1); i++) {
        const PersonChoice *person = &choices->persons[i];
        write_text(writer, person->name);
        write_count(writer, person->deck.count);
        for (int32_t card = 0; card < person->deck.count; card++) {
            write_u32(writer, person->deck.cards[card]);
        }
    }
}

bool choices_read(ByteReader *reader, Choices *choices) {
    *choices = (Choices){.ready_for = read_count(reader)};
    choices->countdown_ms = read_below(reader, NET_MAX_COUNTDOWN_MS + 1);
    choices->tick_limit = read_tick(reader);
    choices->watch = read_optional(reader, WATCH_ANY + 1);
    choices->last_ending = read_count(reader);
    choices->people = read_below(reader, NET_MAX_PEOPLE + 1);
    for (int32_t i = 0; i < max_i32(choices->people, 1); i++) {
        PersonChoice *person = &choices->persons[i];
        read_text(reader, person->name, sizeof person->name);
        person->deck.count = read_below(reader, MAX_DECK + 1);
        for (int32_t card = 0; card < person->deck.count; card++) {
            person->deck.cards[card] = read_u32(reader);
        }
    }
    return !reader->failed;
}

void whereabouts_write(ByteWriter *writer, const Whereabouts *whereabouts) {
    write_count(writer, whereabouts->member);
    write_count(writer, whereabouts->people);
    write_count(writer, whereabouts->match);
    write_u8(writer, whereabouts->seats);
    write_u8(writer, whereabouts->second);
    write_flag(writer, whereabouts->is_host);
    write_flag(writer, whereabouts->is_owner);
}

Whereabouts whereabouts_read(ByteReader *reader) {
    Whereabouts whereabouts = {.member = read_below(reader, MAX_MEMBERS)};
    whereabouts.people = read_below(reader, NET_MAX_PEOPLE + 1);
    whereabouts.match = read_count(reader);
    whereabouts.seats = (SeatSet)read_below(reader, seat_bit(MAX_SEATS));
    whereabouts.second = (SeatSet)read_below(reader, seat_bit(MAX_SEATS));
    whereabouts.is_host = read_flag(reader);
    whereabouts.is_owner = read_flag(reader);
    return whereabouts;
}

static void room_format_write(ByteWriter *writer, const RoomFormat *play) {
    write_count(writer, (int32_t)play->format);
    write_count(writer, play->best_of / 2);
    write_flag(writer, play->bans);
}

static RoomFormat room_format_read(ByteReader *reader) {
    RoomFormat play = {.format = (Format)read_below(reader, FORMAT_KNOCKOUT + 1)};
    play.best_of = 2 * read_below(reader, MAX_BEST_OF / 2 + 1) + 1;
    play.bans = read_flag(reader);
    return play;
}

void scoreline_write(ByteWriter *writer, const Scoreline *scoreline) {
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        write_count(writer, scoreline->wins[side]);
    }
    write_count(writer, scoreline->draws);
}

// Crowns stay behind: only a tournament decides by them, and it counts its own.
Scoreline scoreline_read(ByteReader *reader) {
    Scoreline scoreline = {.draws = 0};
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        scoreline.wins[side] = read_below(reader, INT32_MAX / 8);
    }
    scoreline.draws = read_below(reader, INT32_MAX / 8);
    return scoreline;
}

void tournament_part_write(ByteWriter *writer, const TournamentPart *part) {
    write_count(writer, part->size);
    write_count(writer, part->offset);
}

TournamentPart tournament_part_read(ByteReader *reader) {
    TournamentPart part = {.size = read_below(reader, MAX_TOURNAMENT_BYTES + 1)};
    part.offset = read_below(reader, part.size + 1);
    return part;
}

void room_settings_write(ByteWriter *writer, const RoomSettings *settings) {
    write_text(writer, settings->mode_id);
    write_text(writer, settings->mode);
    write_text(writer, settings->arena_id);
    write_text(writer, settings->arena);
    write_count(writer, settings->seat_count);
    write_flag(writer, settings->own_decks);
    write_flag(writer, settings->delay_from_ping);
    write_count(writer, settings->delay);
    write_flag(writer, settings->locked);
    write_flag(writer, settings->spectators_allowed);
    write_flag(writer, settings->open_hands);
    room_format_write(writer, &settings->play);
    write_count(writer, settings->wait_ms);
    write_u64(writer, settings->rules_hash);
    write_count(writer, settings->pack_size);
    if (settings->pack_size > 0) {
        write_u64(writer, settings->pack_hash);
        mod_list_write(writer, &settings->mods, MOD_LIST_BYTES);
    }
    write_flag(writer, settings->party);
    write_flag(writer, settings->dedicated);
}

void room_settings_read(ByteReader *reader, RoomSettings *settings) {
    read_text(reader, settings->mode_id, sizeof settings->mode_id);
    read_text(reader, settings->mode, sizeof settings->mode);
    read_text(reader, settings->arena_id, sizeof settings->arena_id);
    read_text(reader, settings->arena, sizeof settings->arena);
    settings->seat_count = read_below(reader, MAX_SEATS + 1);
    reader->failed |= settings->seat_count != SIDE_COUNT && settings->seat_count != MAX_SEATS;
    settings->own_decks = read_flag(reader);
    settings->delay_from_ping = read_flag(reader);
    settings->delay = read_below(reader, NET_MAX_DELAY + 1);
    settings->locked = read_flag(reader);
    settings->spectators_allowed = read_flag(reader);
    settings->open_hands = read_flag(reader);
    settings->play = room_format_read(reader);
    settings->wait_ms = read_below(reader, NET_MAX_WAIT_MS + 1);
    settings->rules_hash = read_u64(reader);
    settings->pack_size = read_below(reader, MAX_PACK_BYTES + 1);
    if (settings->pack_size > 0) {
        settings->pack_hash = read_u64(reader);
        mod_list_read(reader, &settings->mods);
    }
    settings->party = read_flag(reader);
    settings->dedicated = read_flag(reader);
}

static void write_seat(ByteWriter *writer, const RoomSeat *seat) {
    write_count(writer, (int32_t)seat->occupant);
    write_optional(writer, seat->member);
    write_text(writer, seat->name);
    write_count(writer, (int32_t)seat->level);
    write_flag(writer, seat->is_owner);
    write_flag(writer, seat->ready);
    write_flag(writer, seat->silent);
    write_flag(writer, seat->deck_replaced);
    write_flag(writer, seat->deck_banned);
    write_text(writer, seat->ban);
    write_count(writer, seat->wins);
    write_optional(writer, seat->ping_ms);
}

static void read_seat(ByteReader *reader, RoomSeat *seat) {
    seat->occupant = (Occupant)read_below(reader, OCCUPANT_BOT + 1);
    seat->member = read_optional(reader, MAX_MEMBERS);
    read_text(reader, seat->name, sizeof seat->name);
    seat->level = (BotLevel)read_below(reader, BOT_LEVEL_COUNT);
    seat->is_owner = read_flag(reader);
    seat->ready = read_flag(reader);
    seat->silent = read_flag(reader);
    seat->deck_replaced = read_flag(reader);
    seat->deck_banned = read_flag(reader);
    read_text(reader, seat->ban, sizeof seat->ban);
    seat->wins = read_count(reader);
    seat->ping_ms = read_optional(reader, INT16_MAX);
}

void room_state_write(ByteWriter *writer, const RoomState *state) {
    write_count(writer, state->revision);
    room_settings_write(writer, &state->settings);
    write_text(writer, state->owner_name);
    write_count(writer, state->table);
    for (int32_t seat = 0; seat < state->settings.seat_count; seat++) {
        write_seat(writer, &state->seats[seat]);
    }
    scoreline_write(writer, &state->scoreline);
    write_optional(writer, state->pairing);
    write_count(writer, state->starts_in_ms);
    write_count(writer, state->draws);
    write_count(writer, state->spectators);
    write_flag(writer, state->playing);
}

bool room_state_read(ByteReader *reader, RoomState *state) {
    *state = (RoomState){.revision = read_count(reader)};
    room_settings_read(reader, &state->settings);
    read_text(reader, state->owner_name, sizeof state->owner_name);
    state->table = read_below(reader, ROOM_MAX_TABLES);
    for (int32_t seat = 0; seat < state->settings.seat_count; seat++) {
        read_seat(reader, &state->seats[seat]);
    }
    state->scoreline = scoreline_read(reader);
    state->pairing = read_optional(reader, MAX_PAIRINGS);
    state->starts_in_ms = read_below(reader, READY_WITHIN_MS + 1);
    state->draws = read_count(reader);
    state->spectators = read_count(reader);
    state->playing = read_flag(reader);
    return read_whole(reader);
}

// Every kind has the small numbers, and three have more after them.
void request_write(ByteWriter *writer, const RoomRequest *request) {
    write_count(writer, (int32_t)request->kind);
    write_count(writer, request->table);
    write_count(writer, request->seat);
    write_count(writer, request->other_seat);
    write_count(writer, request->member);
    write_count(writer, (int32_t)request->level);
    write_flag(writer, request->allowed);
    room_format_write(writer, &request->play);
    if (request->kind == REQUEST_MATCH) {
        write_text(writer, request->mode_id);
        write_text(writer, request->arena_id);
        write_count(writer, request->delay);
    } else if (request->kind == REQUEST_PASSWORD) {
        password_key_write(writer, &request->password_key);
    } else if (request->kind == REQUEST_BAN) {
        write_text(writer, request->card_id);
    }
}

bool request_read(ByteReader *reader, RoomRequest *request) {
    *request = (RoomRequest){.kind = (RoomRequestKind)read_below(reader, REQUEST_BAN + 1)};
    request->table = read_below(reader, ROOM_MAX_TABLES);
    request->seat = read_below(reader, MAX_SEATS);
    request->other_seat = read_below(reader, MAX_SEATS);
    request->member = read_below(reader, MAX_MEMBERS);
    request->level = (BotLevel)read_below(reader, BOT_LEVEL_COUNT);
    request->allowed = read_flag(reader);
    request->play = room_format_read(reader);
    if (request->kind == REQUEST_MATCH) {
        read_text(reader, request->mode_id, sizeof request->mode_id);
        read_text(reader, request->arena_id, sizeof request->arena_id);
        request->delay = read_below(reader, NET_MAX_DELAY + 1);
    } else if (request->kind == REQUEST_PASSWORD) {
        request->password_key = password_key_read(reader);
    } else if (request->kind == REQUEST_BAN) {
        read_text(reader, request->card_id, sizeof request->card_id);
    }
    return read_whole(reader);
}

void chat_line_write(ByteWriter *writer, const ChatLine *line) {
    write_optional(writer, line->seat);
    write_text(writer, line->name);
    write_text(writer, line->text);
}

bool chat_line_read(ByteReader *reader, ChatLine *line) {
    line->seat = read_optional(reader, MAX_SEATS);
    read_text(reader, line->name, sizeof line->name);
    read_text(reader, line->text, sizeof line->text);
    return read_whole(reader);
}

bool burst_take(int64_t *paid_us, int32_t burst, int64_t now_us) {
    const int64_t then_us = max_i64(*paid_us, now_us) + US_PER_SECOND;
    if (then_us > now_us + (int64_t)burst * US_PER_SECOND) {
        return false;
    }
    *paid_us = then_us;
    return true;
}
