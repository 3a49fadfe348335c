// The four ways into a network game.
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "content/rules_text.h"
#include "internal.h"
#include "online/host_port.h"
#include "os/clock.h"
#include "os/system.h"

enum {
    // Longer than the usual wait, since a room keeps the ending for whoever forfeited.
    REJOIN_OFFERED_SECONDS = 10 * 60,
    PARTY_OFFERED_SECONDS = 12 * 60 * 60, // to its host, who alone can bring it back
    JOURNAL_AGE_SLACK = 6, // seconds: a running game touches its journal only so often
};

static bool write_journal(void *context, int32_t file, JournalWrite write, const uint8_t *bytes,
                          size_t size) {
    Online *online = context;
    Error cause;
    const bool written =
        journal_files_write(&online->journals, online->profile, file, write, bytes, size, &cause);
    if (!written) {
        profile_warn_of_write(online->profile, &cause);
    }
    return written;
}

static bool write_members(void *online, int32_t file, JournalWrite write, const uint8_t *bytes,
                          size_t size) {
    return write_journal(online, MEMBERS_JOURNAL + file, write, bytes, size);
}

static DealStamp stamp_deal(void *context, bool first) {
    const Online *online = context;
    const SecretKey random = secret_key_random();
    ByteReader reader = reader_over(random.bytes, KEY_SIZE);
    return (DealStamp){first && online->has_seed ? online->seed : read_u64(&reader),
                       os_wall_seconds()};
}

static uint64_t built_in_rules_hash(const Content *content) {
    if (content->pack.size == 0) {
        return content->rules_hash;
    }
    Faults faults = {0};
    Content *built_in = content_load((DataSource){0}, &faults);
    const uint64_t hash = built_in != NULL ? built_in->rules_hash : 0;
    content_free(built_in);
    return hash;
}

static StationServices services_of(Online *online, const OnlineOptions *options) {
    return (StationServices){
        .member = {.transport = &online->udp.transport,
                   .journal = {online, write_members},
                   .lender = {online, online_open_match},
                   .rules = &options->content->rules,
                   .pack = content_pack(options->content),
                   .built_in_rules_hash = built_in_rules_hash(options->content),
                   .auto_ready = options->skip_lobby,
                   .unattended = options->unattended,
                   .countdown_ms = options->countdown_ms,
                   .tick_limit = options->tick_limit},
        .room = {.journal = {online, write_journal},
                 .context = online,
                 .stamp = stamp_deal,
                 .finished = online_keep_match},
    };
}

// Without a socket or a station yet.
static Online *prepare(const OnlineOptions *options, Error *error) {
    if (options->password != NULL && strlen(options->password) >= NET_PASSWORD_SIZE) {
        error_set(error, "a password has at most %d bytes", NET_PASSWORD_SIZE - 1);
        return NULL;
    }
    Online *online = keys_start() ? calloc(1, sizeof *online) : NULL;
    if (online == NULL) {
        error_set(error, "the system is out of memory or of random numbers");
        return NULL;
    }
    online->content = options->content;
    online->profile = options->profile;
    online->clock_ms = options->clock_ms;
    online->has_player = options->has_player;
    online->player = options->player;
    online->invites = options->invite;
    online->invite_out = options->invite_out;
    online->has_seed = options->has_seed;
    online->seed = options->seed;
    strncat(online->password, options->password != NULL ? options->password : "",
            NET_PASSWORD_SIZE - 1);
    return online;
}

// The game if it is ready, and otherwise NULL.
static Online *deliver(Online *online, bool ready) {
    if (!ready) {
        online_close(online);
        return NULL;
    }
    online_follow_station(online);
    // A restored room opens its port again.
    const RoomServer *room = online->station.server;
    if (room != NULL && (online->invites || room_server_outside_port(room) != 0)) {
        online_invite(online);
    }
    return online;
}

static uint16_t chosen_port(const OnlineOptions *options) {
    return options->port != 0 ? options->port : DEFAULT_PORT;
}

static int32_t list_persons(const OnlineOptions *options, RoomPerson persons[NET_MAX_PEOPLE]) {
    memcpy(persons, options->persons, sizeof options->persons);
    if (persons[0].name == NULL) {
        persons[0].name = profile_settings(options->profile)->name;
    }
    return options->two_people ? 2 : 1;
}

static bool choose_room(const OnlineOptions *options, RoomOptions *room, Error *error) {
    const Rules *rules = &options->content->rules;
    const Ticks delay = options->delay > 0 ? options->delay : NET_DEFAULT_DELAY;
    const bool from_ping = options->delay_from_ping ||
                           ((options->invite || options->server != NULL) && options->delay == 0);
    const bool has_bot = options->has_player && options->player.command == NULL;
    *room = (RoomOptions){
        .rules = rules,
        .mode = options->mode,
        .arena = rules->modes[options->mode].arenas[0],
        .pack = content_pack(options->content),
        .delay = from_ping ? NET_DELAY_FROM_PING : delay,
        .password = options->password,
        .no_spectators = options->no_spectators,
        .wait_ms = options->wait_seconds * 1000,
        .play = options->play,
        .party = options->party || options->play.format != FORMAT_FREE_PLAY,
        .quick_start = options->skip_lobby,
        .players = options->players,
        .bot = has_bot ? options->player.level : BOT_NORMAL,
    };
    return online_check_players(&rules->modes[options->mode], options->play.format,
                                options->players, error) &&
           (options->arena == NULL || options->arena[0] == '\0' ||
            rules_parse_arena(rules, options->mode, options->arena, &room->arena, error));
}

// With an order it goes to the front desk of a server first.
static Online *visit(const OnlineOptions *options, bool watches, const char *address,
                     const DeskOrder *order, Error *error) {
    JoinTarget to;
    Online *online = online_parse_target(address, chosen_port(options), &to, error)
                         ? prepare(options, error)
                         : NULL;
    if (online == NULL || !udp_transport_open(&online->udp, 0, options->discover, error)) {
        return deliver(online, false);
    }
    const StationServices services = services_of(online, options);
    RoomPerson persons[NET_MAX_PEOPLE];
    const int32_t people = list_persons(options, persons);
    online->target = to;
    online->station.client =
        room_client_create(&services.member, persons, watches ? 0 : people, online_now_us(online));
    if (online->station.client == NULL) {
        return deliver(online, error_set(error, "out of memory"));
    }
    room_client_set_choosing(online->station.client, options->chooses_decks);
    if (options->typed_deck != NULL && !watches) {
        online_type_deck(online, options->typed_deck, options->mode);
    }
    if (order != NULL) {
        online->quick = order->kind == ORDER_QUICK;
        online->desk = desk_client_create(&online->udp.transport, order, error);
        if (online->desk == NULL) {
            return deliver(online, false);
        }
    }
    if (to.host.name[0] == '\0') {
        online_connect(online);
        return online;
    }
    online->lookup = lookup_start(to.host.name);
    return deliver(online,
                   online->lookup != NULL || error_set(error, "cannot look up %s", to.host.name));
}

Online *online_host(const OnlineOptions *options, Error *error) {
    RoomOptions room;
    if (!choose_room(options, &room, error)) {
        return NULL;
    }
    if (options->server != NULL) {
        const DeskOrder order = {.kind = ORDER_OPEN,
                                 .room = room,
                                 .listed = options->listed,
                                 .has_seed = options->has_seed,
                                 .seed = options->seed};
        return visit(options, false, options->server, &order, error);
    }
    Online *online = prepare(options, error);
    if (online == NULL || !host_port_open(&online->udp, options->port, options->discover, error)) {
        return deliver(online, false);
    }
    room.port = online_port(online);
    const StationServices services = services_of(online, options);
    RoomPerson persons[NET_MAX_PEOPLE];
    const int32_t people = list_persons(options, persons);
    return deliver(online, station_host(&online->station, &services, &room, persons, people,
                                        online_now_us(online), error));
}

Online *online_join(const OnlineOptions *options, const char *address, Error *error) {
    DeskOrder order = {.kind = ORDER_QUICK};
    if (options->quick_mode != NULL) {
        utf8_copy_clean(order.mode_id, sizeof order.mode_id, options->quick_mode);
    }
    return visit(options, false, address, options->quick_mode != NULL ? &order : NULL, error);
}

Online *online_watch(const OnlineOptions *options, const char *address, Error *error) {
    return visit(options, true, address, NULL, error);
}

// A match's file that cannot be read is left empty, and the room judges whether it can do without.
static bool read_room(const Online *online, OsBytes files[ROOM_JOURNALS], SavedJournals *saved,
                      Error *error) {
    for (int32_t i = 0; i < ROOM_JOURNALS; i++) {
        const OsPath path = journal_file_path(&online->journals.place, i);
        if (os_file_read(path.text, MAX_JOURNAL_BYTES, &files[i], error) != OS_OK && i == 0) {
            return false;
        }
        saved->room[i] = (JournalBytes){files[i].bytes, files[i].size};
    }
    return true;
}

static bool restore(Online *online, const OnlineOptions *options, const OsBytes *member,
                    int64_t age, Error *error) {
    online->takes_part = true;
    const StationServices services = services_of(online, options);
    SavedJournals saved = {
        .member = {member->bytes, member->size},
        .age_ms = (int32_t)min_i64(max_i64(age - JOURNAL_AGE_SLACK, 0) * 1000, NET_MAX_WAIT_MS)};
    JournalSummary summary;
    OsBytes room[ROOM_JOURNALS] = {0};
    uint16_t port = 0;
    bool ready = room_client_read_journal(member->bytes, member->size, &summary, error) &&
                 (!summary.is_host || (read_room(online, room, &saved, error) &&
                                       room_journal_port(saved.room[0], &port, error)));
    ready = ready &&
            (summary.is_host ? host_port_reopen(&online->udp, port, options->discover, error)
                             : udp_transport_open(&online->udp, 0, options->discover, error)) &&
            station_restore(&online->station, &services, &saved, online_now_us(online), error);
    for (int32_t i = 0; i < ROOM_JOURNALS; i++) {
        os_bytes_free(&room[i]);
    }
    return ready;
}

Online *online_rejoin(const OnlineOptions *options, Error *error) {
    OsPath place;
    int64_t age = 0;
    if (!journal_files_find(options->profile, &place, &age)) {
        error_set(error, "%s",
                  journal_files_are_in_use(options->profile)
                      ? "another copy of the game is still in this profile's network match"
                      : "there is no unfinished network match to rejoin");
        return NULL;
    }
    Online *online = prepare(options, error);
    OsBytes member = {0};
    Error cause;
    const bool ready = online != NULL && journal_files_claim(&online->journals, &place, error) &&
                       os_file_read(place.text, MAX_JOURNAL_BYTES, &member, error) == OS_OK &&
                       (restore(online, options, &member, age, &cause) ||
                        error_set(error, "%s: %s", os_path_name(place.text), cause.message));
    os_bytes_free(&member);
    return deliver(online, ready);
}

bool online_can_rejoin(const Profile *profile, JournalSummary *summary) {
    OsPath place;
    int64_t age = 0;
    OsBytes journal = {0};
    const bool found = journal_files_find(profile, &place, &age) && age < PARTY_OFFERED_SECONDS &&
                       os_file_read(place.text, MAX_JOURNAL_BYTES, &journal, NULL) == OS_OK &&
                       journal.size > 0;
    if (!found || !room_client_read_journal(journal.bytes, journal.size, summary, NULL)) {
        *summary = (JournalSummary){0};
    }
    os_bytes_free(&journal);
    return found && (age < REJOIN_OFFERED_SECONDS || (summary->party && summary->is_host));
}
