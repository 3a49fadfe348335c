#include "messages.h"

#include <string.h>

#include "base/hash.h"

uint32_t card_id_hash(const char *id, size_t length) {
    return (uint32_t)hash_bytes(HASH_START, id, length);
}

void choices_write(ByteWriter *writer, const Choices *choices) {
    write_count(writer, choices->ready_for);
    write_count(writer, choices->countdown_ms);
    write_count(writer, choices->tick_limit);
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

void standing_write(ByteWriter *writer, const Standing *standing) {
    write_flag(writer, standing->is_host);
    write_u8(writer, standing->seats);
    write_u8(writer, standing->second);
    write_count(writer, standing->table);
}

Standing standing_read(ByteReader *reader) {
    Standing standing = {.is_host = read_flag(reader)};
    standing.seats = (SeatSet)read_below(reader, seat_bit(MAX_SEATS));
    standing.second = (SeatSet)read_below(reader, seat_bit(MAX_SEATS));
    standing.table = read_count(reader);
    return standing;
}

static void write_settings(ByteWriter *writer, const RoomSettings *settings) {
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
    write_count(writer, settings->wait_ms);
    write_u64(writer, settings->rules_hash);
}

static void read_settings(ByteReader *reader, RoomSettings *settings) {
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
    settings->wait_ms = read_below(reader, NET_MAX_WAIT_MS + 1);
    settings->rules_hash = read_u64(reader);
}

static void write_seat(ByteWriter *writer, const RoomSeat *seat) {
    write_count(writer, (int32_t)seat->occupant);
    write_text(writer, seat->name);
    write_count(writer, (int32_t)seat->level);
    write_flag(writer, seat->is_host);
    write_flag(writer, seat->ready);
    write_flag(writer, seat->silent);
    write_flag(writer, seat->deck_replaced);
    write_count(writer, seat->wins);
    write_count(writer, seat->ping_ms - NONE);
}

static void read_seat(ByteReader *reader, RoomSeat *seat) {
    seat->occupant = (Occupant)read_below(reader, OCCUPANT_BOT + 1);
    read_text(reader, seat->name, sizeof seat->name);
    seat->level = (BotLevel)read_below(reader, BOT_LEVEL_COUNT);
    seat->is_host = read_flag(reader);
    seat->ready = read_flag(reader);
    seat->silent = read_flag(reader);
    seat->deck_replaced = read_flag(reader);
    seat->wins = read_count(reader);
    seat->ping_ms = read_count(reader) + NONE;
}

void room_state_write(ByteWriter *writer, const RoomState *state) {
    write_count(writer, state->revision);
    write_settings(writer, &state->settings);
    for (int32_t seat = 0; seat < state->settings.seat_count; seat++) {
        write_seat(writer, &state->seats[seat]);
    }
    write_count(writer, state->draws);
    write_count(writer, state->spectators);
    write_flag(writer, state->playing);
}

bool room_state_read(ByteReader *reader, RoomState *state) {
    *state = (RoomState){.revision = read_count(reader)};
    read_settings(reader, &state->settings);
    for (int32_t seat = 0; seat < state->settings.seat_count; seat++) {
        read_seat(reader, &state->seats[seat]);
    }
    state->draws = read_count(reader);
    state->spectators = read_count(reader);
    state->playing = read_flag(reader);
    return read_whole(reader);
}

void request_write(ByteWriter *writer, const RoomRequest *request) {
    write_count(writer, (int32_t)request->kind);
    switch (request->kind) {
    case REQUEST_MATCH:
        write_text(writer, request->mode_id);
        write_text(writer, request->arena_id);
        write_count(writer, request->delay);
        break;
    case REQUEST_PASSWORD:
        // Not as text, which a reader would clean: a password is its bytes.
        write_bytes(writer, request->password, strlen(request->password));
        break;
    case REQUEST_SPECTATORS:
        write_flag(writer, request->allowed);
        break;
    case REQUEST_BOT:
    case REQUEST_CLEAR:
    case REQUEST_SWAP:
        write_count(writer, request->seat);
        write_count(writer, request->other_seat);
        write_count(writer, (int32_t)request->level);
        break;
    }
}

bool request_read(ByteReader *reader, RoomRequest *request) {
    *request = (RoomRequest){.kind = (RoomRequestKind)read_below(reader, REQUEST_SWAP + 1)};
    const size_t left = min_size(reader_left(reader), NET_PASSWORD_SIZE - 1);
    switch (request->kind) {
    case REQUEST_MATCH:
        read_text(reader, request->mode_id, sizeof request->mode_id);
        read_text(reader, request->arena_id, sizeof request->arena_id);
        request->delay = read_below(reader, NET_MAX_DELAY + 1);
        break;
    case REQUEST_PASSWORD:
        memcpy(request->password, read_bytes(reader, left), left);
        break;
    case REQUEST_SPECTATORS:
        request->allowed = read_flag(reader);
        break;
    case REQUEST_BOT:
    case REQUEST_CLEAR:
    case REQUEST_SWAP:
        request->seat = read_below(reader, MAX_SEATS);
        request->other_seat = read_below(reader, MAX_SEATS);
        request->level = (BotLevel)read_below(reader, BOT_LEVEL_COUNT);
        break;
    }
    return read_whole(reader);
}

void chat_line_write(ByteWriter *writer, const ChatLine *line) {
    write_count(writer, line->seat - NONE);
    write_text(writer, line->name);
    write_text(writer, line->text);
}

bool chat_line_read(ByteReader *reader, ChatLine *line) {
    line->seat = read_below(reader, MAX_SEATS - NONE) + NONE;
    read_text(reader, line->name, sizeof line->name);
    read_text(reader, line->text, sizeof line->text);
    return read_whole(reader);
}
