// A room's life, and its update: datagrams in, decisions, datagrams out.
#include "server.h"

#include <stdlib.h>
#include <string.h>

enum {
    VERSION_NOTE_EVERY_MS = 5000,
    CALL_EVERY_MS = 500,
};

static GameState game_state(const RoomServer *room) {
    if (tables_have_started(room)) {
        return GAME_PLAYING;
    }
    bool open = chairs_empty(room) > 0;
    for (int32_t seat = 0; seat < room->settings.seat_count; seat++) {
        const Member *member = room->chairs[seat].member;
        open |= member != NULL && member_silence_ms(room, member) > SEAT_HELD_MS;
    }
    return open ? GAME_OPEN : GAME_FULL;
}

static void describe(void *context, Announcement *announcement) {
    const RoomServer *room = context;
    announcement->state = game_state(room);
    announcement->spectators_allowed = room->settings.spectators_allowed;
    memcpy(announcement->name, room->members[HOST_MEMBER].names[0], PLAYER_NAME_SIZE);
    memcpy(announcement->mode_id, room->settings.mode_id, ID_SIZE);
    memcpy(announcement->mode, room->settings.mode, TITLE_SIZE);
}

static bool knows(void *context, const PublicKey *key) {
    const Member *member = members_find(context, key);
    return member != NULL && member->admitted_once;
}

static void note_wrong_version(void *context, const Versions *theirs) {
    RoomServer *room = context;
    if (!tables_are_playing(room) &&
        take_turn(&room->time, &room->chat.next_version_note_us, VERSION_NOTE_EVERY_MS)) {
        chat_note(room, "%s", versions_explain("A visitor", theirs).text);
    }
}

RoomServer *room_assemble(const SecretKey *seed, const RoomServices *services, int64_t now_us) {
    RoomServer *room = calloc(1, sizeof *room);
    if (room == NULL) {
        return NULL;
    }
    room->services = *services;
    room->time.now_us = now_us;
    room->seed = *seed;
    room->journal.sink = services->journal;
    room->member_count = 1;
    room->members[HOST_MEMBER] = (Member){.stage = MEMBER_GONE,
                                          .key = key_pair_from(seed, PAIR_OF_MEMBER).public_key,
                                          .admitted_once = true};
    const KeyPair pair = key_pair_from(seed, PAIR_OF_ROOM);
    room->listener =
        listener_create(&pair, &(ListenerHooks){room, describe, knows, note_wrong_version});
    if (room->listener == NULL) {
        free(room);
        return NULL;
    }
    return room;
}

RoomServer *room_server_create(const RoomOptions *options, const RoomServices *services,
                               int64_t now_us, Error *error) {
    const SecretKey seed = secret_key_random();
    RoomServer *room = room_assemble(&seed, services, now_us);
    if (room == NULL || !settings_choose_password(room, options->password)) {
        room_server_destroy(room);
        error_set(error, "out of memory");
        return NULL;
    }
    room->port = options->port;
    room->rules = *options->rules;
    room->quick_start = options->quick_start;
    room->players = options->players;
    room->bot = options->bot;
    room->settings.spectators_allowed = !options->no_spectators;
    room->settings.wait_ms = options->wait_ms > 0 ? options->wait_ms : NET_DEFAULT_WAIT_MS;
    settings_choose_match(room, options->mode, options->arena, options->delay);
    return room;
}

void room_server_destroy(RoomServer *room) {
    if (room == NULL) {
        return;
    }
    for (int32_t i = 0; i < room->member_count; i++) {
        sitter_destroy(room->members[i].sitter);
    }
    for (int32_t i = 0; i < KEPT_TABLES; i++) {
        table_server_destroy(room->tables[i]);
    }
    listener_destroy(room->listener);
    journal_free(&room->journal);
    free(room);
}

RoomPass room_server_host_pass(const RoomServer *room) {
    return (RoomPass){.seed = room->seed,
                      .room_known = true,
                      .room = key_pair_from(&room->seed, PAIR_OF_ROOM).public_key};
}

void room_note_change(RoomServer *room) {
    room->bulletin.stale = true;
    room->journal_stale = true;
}

void room_revise(RoomServer *room) {
    room->revision =
        room->incarnation * INCARNATION_STEP + room->revision % (INCARNATION_STEP - 1) + 1;
    room_note_change(room);
}

// A line is sent again on a new connection, in case it was lost with the old one.
static void hear_line(RoomServer *room, Member *member, ByteReader *message) {
    const uint32_t serial = read_u32(message);
    char text[NET_CHAT_SIZE];
    read_text(message, text, sizeof text);
    if (read_whole(message) && (!member->has_said || member->last_said - serial >= UNSAID_LINES)) {
        member->has_said = true;
        member->last_said = serial;
        chat_say(room, member, text);
    }
}

static void take_message(RoomServer *room, Member *member, ByteReader *message) {
    const uint8_t kind = read_u8(message);
    const bool is_in = member->stage == MEMBER_IN;
    Choices choices;
    RoomRequest request;
    if (kind == NET_LEAVE) {
        member_leave(room, member, read_flag(message));
    } else if (kind == NET_CHOICES && choices_read(message, &choices)) {
        member_take_choices(room, member, &choices);
    } else if (is_in && kind == NET_SAY) {
        hear_line(room, member, message);
    } else if (is_in && kind == NET_REQUEST && request_read(message, &request)) {
        settings_take_request(room, member, &request);
    } else if (message_is_for_table(kind) && member->sitter != NULL) {
        sitter_take_message(member->sitter, kind, message, &room->time);
        room->journal_stale |= kind == NET_DONE;
    }
}

static Member *member_on(RoomServer *room, const Connection *connection) {
    for (int32_t i = 0; i < room->member_count; i++) {
        if (room->members[i].connection == connection) {
            return &room->members[i];
        }
    }
    return NULL;
}

static void take_event(RoomServer *room, ListenerEvent *event) {
    Member *member = event->is_new ? members_connect(room, event->connection, &event->member)
                                   : member_on(room, event->connection);
    if (member == NULL) {
        listener_close(room->listener, event->connection);
        return;
    }
    if (member->sitter != NULL && reader_left(&event->payload) > 0) {
        sitter_take_payload(member->sitter, &event->payload, &room->time);
    }
    ByteReader message;
    while (member->connection != NULL && connection_take(member->connection, &message)) {
        take_message(room, member, &message);
    }
}

static void receive(RoomServer *room, const Transport *transport) {
    ListenerEvent event;
    for (int32_t i = 0; transport != NULL && i < MAX_DATAGRAMS_PER_UPDATE &&
                        listener_receive(room->listener, transport, &room->time, &event);
         i++) {
        if (event.connection != NULL) {
            take_event(room, &event);
        }
    }
}

static void flush(RoomServer *room, Member *member, bool calls) {
    Connection *connection = member->connection;
    if (connection == NULL) {
        if (calls && member->stage == MEMBER_IN && member != &room->members[HOST_MEMBER]) {
            listener_call(room->listener, (NetPath){room->services.transports[0], member->address});
        }
        return;
    }
    if (member->stage == MEMBER_IN) {
        news_send(room, member);
    }
    if (member->stage == MEMBER_IN && member->sitter != NULL && !sitter_is_done(member->sitter)) {
        sitter_flush(member->sitter, connection, &room->time);
    } else if (connection_is_due(connection, URGENCY_IDLE, &room->time)) {
        connection_flush(connection, (Payload){0}, &room->time);
    }
}

void room_server_update(RoomServer *room, int64_t now_us) {
    net_time_advance(&room->time, now_us);
    for (int32_t i = 0; i < ROOM_TRANSPORTS; i++) {
        receive(room, room->services.transports[i]);
    }
    members_update(room);
    deal_when_ready(room);
    tables_update(room);
    news_update(room);
    room_journal_update(room);
    const bool calls = take_turn(&room->time, &room->next_call_us, CALL_EVERY_MS);
    for (int32_t i = 0; i < room->member_count; i++) {
        flush(room, &room->members[i], calls);
    }
}

void room_server_close(RoomServer *room, bool may_return) {
    const bool returns = may_return && room->journal.kept && tables_have_started(room);
    if (!returns) {
        room_journal_end(room);
    }
    Packet message;
    write_count(net_message_start(&message, NET_DISMISS),
                returns ? DISMISS_HOST_AWAY : DISMISS_CLOSED);
    for (int32_t i = 0; i < room->member_count; i++) {
        Connection *connection = room->members[i].connection;
        if (connection != NULL) {
            connection_post(connection, &message);
            connection_flush_last(connection, &room->time);
        }
    }
}

void room_server_concede(RoomServer *room) {
    Sitter *sitter = room->members[HOST_MEMBER].sitter;
    if (sitter != NULL && tables_have_started(room)) {
        sitter_resign(sitter, true);
    }
}

bool room_server_is_settled(const RoomServer *room, bool patient) {
    bool settled = !tables_are_playing(room);
    for (int32_t i = 0; i < room->member_count; i++) {
        const Member *member = &room->members[i];
        settled &= member->sitter == NULL || !sitter_is_awaited(member->sitter, &room->time) ||
                   (!patient && member_silence_ms(room, member) >= SILENT_MS);
    }
    return settled;
}

bool room_server_keeps_journal(const RoomServer *room) {
    return room->journal.kept;
}

const Rules *room_server_rules(const RoomServer *room) {
    return &room->rules;
}
