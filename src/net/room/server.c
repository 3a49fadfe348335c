// A room's life, and its update: datagrams in, decisions, datagrams out.
#include "server.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum {
    VERSION_NOTE_EVERY_MS = 5000,
    CALL_EVERY_MS = 500,
};

static GameState game_state(const RoomServer *room) {
    const RoomTable *table = &room->tables[0];
    if (!room->settings.party && match_has_started(table->match)) {
        return GAME_PLAYING;
    }
    bool open = admission_has_space(room);
    for (int32_t seat = 0; seat < table->seat_count && !room->settings.party; seat++) {
        const Member *member = table->chairs[seat].member;
        open |= member != NULL && member_silence_ms(room, member) > SEAT_HELD_MS;
    }
    return open ? GAME_OPEN : GAME_FULL;
}

static const char *owner_name(const RoomServer *room) {
    return room->owner != NULL ? room->owner->names[0] : "";
}

static void describe(void *context, Announcement *announcement) {
    const RoomServer *room = context;
    announcement->state = game_state(room);
    announcement->spectators_allowed = room->settings.spectators_allowed;
    utf8_copy_clean(announcement->name, PLAYER_NAME_SIZE, owner_name(room));
    memcpy(announcement->mode_id, room->settings.mode_id, ID_SIZE);
    memcpy(announcement->mode, room->settings.mode, TITLE_SIZE);
    announcement->mods = room->settings.mods;
}

static bool knows(void *context, const PublicKey *key) {
    const Member *member = members_find(context, key);
    return member != NULL && member->admitted_once;
}

static void note_wrong_version(void *context, const Versions *theirs) {
    RoomServer *room = context;
    if ((room->settings.party || matches_live(room) == 0) &&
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
    room->away_us = now_us;
    room->seed = *seed;
    room->journal.file.sink = services->journal;
    for (int32_t i = 0; i < ROOM_MATCHES; i++) {
        room->matches[i].journal = (Journal){.sink = services->journal, .file = 1 + i};
    }
    for (int32_t i = 0; i < ROOM_MAX_TABLES; i++) {
        room->tables[i].pairing = NONE;
    }
    room->member_count = 1;
    room->members[HOST_MEMBER] = (Member){.stage = MEMBER_GONE,
                                          .since_us = now_us,
                                          .key = key_pair_from(seed, PAIR_OF_MEMBER).public_key,
                                          .admitted_once = true};
    const KeyPair pair = key_pair_from(seed, PAIR_OF_ROOM);
    room->listener =
        listener_create(&pair, &(ListenerHooks){room, describe, knows, note_wrong_version});
    if (room->listener == NULL) {
        free(room);
        return NULL;
    }
    if (services->handshakes != NULL) {
        listener_share_allowance(room->listener, services->handshakes);
    }
    return room;
}

static bool find_password(const RoomOptions *options, const SecretKey *seed, PasswordKey *key) {
    if (options->password_key != NULL) {
        *key = *options->password_key;
        return true;
    }
    const PublicKey salt = key_pair_from(seed, PAIR_OF_ROOM).public_key;
    return password_key_from(options->password, &salt, key);
}

RoomServer *room_server_create(const RoomOptions *options, const RoomServices *services,
                               int64_t now_us, Error *error) {
    const SecretKey seed = options->seed != NULL ? *options->seed : secret_key_random();
    PasswordKey password;
    RoomServer *room =
        find_password(options, &seed, &password) ? room_assemble(&seed, services, now_us) : NULL;
    if (room == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    room->port = options->port;
    room->rules = *options->rules;
    room->quick_start = options->quick_start;
    room->players = options->players;
    room->bot = options->bot;
    room->table_count = options->party ? ROOM_MAX_TABLES : 1;
    room->owner = options->dedicated && options->owner == NULL ? NULL : &room->members[HOST_MEMBER];
    if (options->owner != NULL) {
        room->members[HOST_MEMBER].key = *options->owner;
    }
    room->settings = (RoomSettings){
        .spectators_allowed = !options->no_spectators,
        .play = options->play,
        .wait_ms = options->wait_ms > 0 ? options->wait_ms : NET_DEFAULT_WAIT_MS,
        .party = options->party,
        .dedicated = options->dedicated,
    };
    room->settings.play.best_of = max_i32(options->play.best_of, 1);
    if (!room_pack_take(room, options->pack, error)) {
        room_server_destroy(room);
        return NULL;
    }
    settings_choose_password(room, &password);
    settings_choose_match(room, options->mode, options->arena, options->delay);
    return room;
}

void room_server_destroy(RoomServer *room) {
    if (room == NULL) {
        return;
    }
    for (int32_t i = 0; i < room->member_count; i++) {
        member_stand_up(&room->members[i]);
    }
    for (int32_t i = 0; i < ROOM_MATCHES; i++) {
        table_server_destroy(room->matches[i].server);
        journal_free(&room->matches[i].journal);
    }
    listener_destroy(room->listener);
    journal_free(&room->journal.file);
    news_free(room);
    text_free(&room->events);
    free(room->pack.bytes);
    free(room);
}

RoomPass room_server_host_pass(const RoomServer *room) {
    return (RoomPass){.seed = room->seed,
                      .room_known = true,
                      .room = key_pair_from(&room->seed, PAIR_OF_ROOM).public_key};
}

static void take_message(RoomServer *room, Member *member, ByteReader *message) {
    const uint8_t kind = read_u8(message);
    const bool is_in = member->stage == MEMBER_IN;
    Choices choices;
    RoomRequest request;
    if (kind == NET_LEAVE) {
        member_leave(room, member, read_flag(message));
    } else if (kind == NET_CHOICES && choices_read(message, &choices)) {
        member->briefing.is_choosing = read_flag(message);
        attendance_take_choices(room, member, &choices);
    } else if (is_in && kind == NET_SAY) {
        chat_hear(room, member, message);
    } else if (is_in && kind == NET_REQUEST && request_read(message, &request)) {
        requests_take(room, member, &request);
    } else if (kind == NET_WANT_PACK) {
        // One who was given up on asks along with the choices that get it in again.
        room_pack_hear(room, member, message);
    } else if (message_is_for_table(kind) && member->participant != NULL) {
        participant_take_message(member->participant, kind, message, &room->time);
        room->journal.stale |= kind == NET_DONE;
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
    if (member->participant != NULL && reader_left(&event->payload) > 0) {
        participant_take_payload(member->participant, &event->payload, &room->time);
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

// An ending waits for the member's choices, which may say that it has had it.
static bool has_match_to_send(const Member *member) {
    return member->stage == MEMBER_IN && member->participant != NULL &&
           !participant_is_done(member->participant) &&
           (member->briefing.has_choices || !member->match->scored);
}

static void flush(RoomServer *room, Member *member, bool calls) {
    Connection *connection = member->connection;
    if (connection == NULL) {
        if (calls && member->stage == MEMBER_IN && !member->is_bot &&
            !member_is_host(room, member)) {
            listener_call(room->listener, (NetPath){room->services.transports[0], member->address});
        }
        return;
    }
    if (member->stage == MEMBER_IN) {
        news_send(room, member);
    }
    if (has_match_to_send(member)) {
        participant_flush(member->participant, connection, &room->time);
    } else if (connection_is_due(connection, URGENCY_IDLE, &room->time)) {
        connection_flush(connection, (Payload){0}, &room->time);
    }
}

void room_server_update(RoomServer *room, int64_t now_us) {
    net_time_advance(&room->time, now_us);
    for (int32_t i = 0; i < ROOM_TRANSPORTS; i++) {
        receive(room, room->services.transports[i]);
    }
    outage_update(room);
    attendance_update(room);
    room_tournament_update(room);
    chairs_update(room);
    queue_update(room);
    deal_when_ready(room);
    matches_update(room);
    watch_update(room);
    news_update(room);
    room_journal_update(room);
    const bool calls = take_turn(&room->time, &room->next_call_us, CALL_EVERY_MS);
    for (int32_t i = 0; i < room->member_count; i++) {
        flush(room, &room->members[i], calls);
    }
}

void room_server_close(RoomServer *room, bool may_return) {
    bool unfinished = room->settings.dedicated || room_tournament_is_running(room);
    for (int32_t i = 0; i < room->table_count; i++) {
        unfinished |= match_has_started(room->tables[i].match);
    }
    const bool returns = may_return && room->journal.file.kept && unfinished;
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
    const Member *host = &room->members[HOST_MEMBER];
    if (match_has_started(host->match)) {
        participant_resign(host->participant, true);
    }
}

static bool is_awaited(const RoomServer *room, const Member *member, bool patient) {
    if (member->is_bot || (!patient && member_silence_ms(room, member) >= SILENT_MS)) {
        return false;
    }
    if (patient && member->stage == MEMBER_IN && !news_has_tournament(room, member)) {
        return true;
    }
    return member->participant != NULL && member->match->scored &&
           participant_is_awaited(member->participant, &room->time);
}

bool room_server_is_settled(const RoomServer *room, bool patient) {
    bool settled = patient ? matches_live(room) == 0 && !room_tournament_is_running(room)
                           : !member_is_playing(&room->members[HOST_MEMBER]);
    for (int32_t i = 0; i < room->member_count && settled; i++) {
        settled = !is_awaited(room, &room->members[i], patient);
    }
    return settled;
}

RoomSummary room_server_summary(const RoomServer *room) {
    RoomSummary summary = {.owner_name = owner_name(room),
                           .settings = &room->settings,
                           .players = admission_players(room),
                           .matches = matches_live(room),
                           .kept = matches_kept(room),
                           .has_space = admission_has_space(room)};
    for (int32_t i = 0; i < room->member_count; i++) {
        summary.programs += room->members[i].stage == MEMBER_IN && !room->members[i].is_bot ? 1 : 0;
    }
    return summary;
}

bool room_server_keeps_journal(const RoomServer *room) {
    return room->journal.file.kept;
}

const Rules *room_server_rules(const RoomServer *room) {
    return &room->rules;
}
