// What a room tells its members: its state, whole, whenever that changes, and the chat.
#include <string.h>

#include "base/utf8.h"
#include "server.h"

enum {
    LOOK_EVERY_MS = 250, // for what time alone changes
    PINGS_EVERY_MS = 1000,
};

static void add_line(RoomChat *chat, int32_t seat, const char *name, const char *text) {
    ChatLine *line = &chat->lines[chat->count % NET_CHAT_LINES];
    line->seat = seat;
    utf8_copy_clean(line->name, sizeof line->name, name);
    utf8_copy_clean(line->text, sizeof line->text, text);
    chat->count += chat->count < INCARNATION_STEP - 1 ? 1 : 0;
}

void chat_say(RoomServer *room, const Member *member, const char *text) {
    if (text[0] != '\0' && !tables_have_started(room)) {
        add_line(&room->chat, seats_first(chairs_of(room, member)), member->names[0], text);
    }
}

void chat_note(RoomServer *room, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const Message note = message_of_arguments(format, arguments);
    va_end(arguments);
    add_line(&room->chat, NONE, "", note.text);
}

static RoomSeat describe_seat(const RoomServer *room, const Chair *chair) {
    const Member *member = chair->member;
    RoomSeat seat = {.occupant = chair->occupant, .level = chair->level, .ping_ms = NONE};
    if (chair->occupant == OCCUPANT_BOT) {
        memcpy(seat.name, match_bot_player(chair->level).name, sizeof seat.name);
        seat.ready = true;
        seat.wins = chair->bot_wins;
    }
    if (member == NULL) {
        return seat;
    }
    memcpy(seat.name, member->names[chair->person], sizeof seat.name);
    seat.is_host = member == &room->members[HOST_MEMBER];
    seat.ready = member_is_ready(room, member);
    // In a match the table says who is absent.
    seat.silent = !tables_are_playing(room) && member_silence_ms(room, member) >= SILENT_MS;
    seat.deck_replaced = chair->deck_replaced;
    seat.wins = member->wins;
    seat.ping_ms = seat.is_host || seat.silent ? NONE : chair->ping_ms;
    return seat;
}

static void check_decks(RoomServer *room) {
    for (int32_t seat = 0; seat < room->settings.seat_count; seat++) {
        Chair *chair = &room->chairs[seat];
        int32_t deck[MAX_DECK];
        chair->deck_replaced = chair->member != NULL && room->settings.own_decks &&
                               chair->member->choices.persons[chair->person].deck.count > 0 &&
                               deal_deck_of(room, chair, deck) == 0;
    }
}

static void read_pings(RoomServer *room) {
    settings_follow_pings(room);
    for (int32_t seat = 0; seat < room->settings.seat_count; seat++) {
        Chair *chair = &room->chairs[seat];
        const Connection *connection = chair->member != NULL ? chair->member->connection : NULL;
        chair->ping_ms = connection != NULL ? connection_ping_ms(connection) : NONE;
    }
}

void news_update(RoomServer *room) {
    Bulletin *bulletin = &room->bulletin;
    const bool playing = tables_are_playing(room);
    if (!bulletin->stale &&
        (playing || !take_turn(&room->time, &bulletin->next_us, LOOK_EVERY_MS))) {
        return;
    }
    if (bulletin->stale) {
        bulletin->stale = false;
        check_decks(room);
    }
    if (!playing && take_turn(&room->time, &bulletin->next_pings_us, PINGS_EVERY_MS)) {
        read_pings(room);
    }
    RoomState state = {.revision = room->revision,
                       .settings = room->settings,
                       .draws = room->draws,
                       .spectators = members_watching(room),
                       .playing = playing};
    for (int32_t seat = 0; seat < room->settings.seat_count; seat++) {
        state.seats[seat] = describe_seat(room, &room->chairs[seat]);
    }
    Packet fresh;
    room_state_write(packet_start(&fresh), &state);
    if (fresh.writer.size != bulletin->bytes.writer.size ||
        memcmp(fresh.bytes, bulletin->bytes.bytes, fresh.writer.size) != 0) {
        write_bytes(packet_start(&bulletin->bytes), fresh.bytes, fresh.writer.size);
        bulletin->version++;
    }
}

static Standing standing_of(const RoomServer *room, const Member *member) {
    Standing standing = {.is_host = member == &room->members[HOST_MEMBER],
                         .seats = chairs_of(room, member)};
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        standing.second |= room->chairs[seat].person > 0 ? standing.seats & seat_bit(seat) : 0;
    }
    if (member->sitter != NULL) {
        standing.table = table_server_terms(sitter_table(member->sitter))->number;
    }
    return standing;
}

static void send_state(const RoomServer *room, Member *member) {
    const Bulletin *bulletin = &room->bulletin;
    Briefing *briefing = &member->briefing;
    const Standing standing = standing_of(room, member);
    const bool moved = standing.table != briefing->standing.table ||
                       standing.seats != briefing->standing.seats ||
                       standing.second != briefing->standing.second;
    // Lesser news waits until the last has arrived, so that a slow link gets only the latest.
    const bool is_due =
        briefing->state_version != bulletin->version &&
        (briefing->state_version == 0 || connection_is_delivered(member->connection));
    if (!moved && !is_due) {
        return;
    }
    Packet message;
    ByteWriter *writer = net_message_start(&message, NET_ROOM);
    standing_write(writer, &standing);
    write_bytes(writer, bulletin->bytes.bytes, bulletin->bytes.writer.size);
    if (connection_post(member->connection, &message)) {
        briefing->state_version = bulletin->version;
        briefing->standing = standing;
    }
}

static void send_chat(const RoomServer *room, Member *member) {
    const RoomChat *chat = &room->chat;
    int32_t *next = &member->briefing.next_line;
    if (connection_is_delivered(member->connection)) {
        member->delivered_lines = *next;
    }
    for (*next = max_i32(*next, chat->count - NET_CHAT_LINES); *next < chat->count; ++*next) {
        Packet message;
        ByteWriter *writer = net_message_start(&message, NET_CHAT);
        write_count(writer, room->incarnation * INCARNATION_STEP + *next + 1);
        chat_line_write(writer, &chat->lines[*next % NET_CHAT_LINES]);
        if (!connection_post(member->connection, &message)) {
            return;
        }
    }
}

void news_send(RoomServer *room, Member *member) {
    send_state(room, member);
    send_chat(room, member);
}
