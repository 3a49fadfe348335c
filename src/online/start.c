// The four ways into a network game.
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "internal.h"
#include "os/clock.h"
#include "os/system.h"

enum {
    // The opponent waits for two minutes, but may have been away itself.
    REJOIN_OFFERED_SECONDS = 10 * 60
};

static void send_datagram(void *context, Address to, const uint8_t *bytes, size_t size) {
    const Online *online = context;
    wire_send(&online->wire, to, bytes, size);
}

static bool write_journal(void *context, JournalWrite write, const uint8_t *bytes, size_t size) {
    Online *online = context;
    Error cause;
    const bool written =
        journal_file_write(&online->journal, online->profile, write, bytes, size, &cause);
    if (!written) {
        profile_warn_of_write(online->profile, &cause);
    }
    return written;
}

static NetIo io_of(Online *online) {
    return (NetIo){online, send_datagram, write_journal};
}

static uint64_t built_in_rules_hash(const Content *content) {
    if (content->source.folder == NULL) {
        return content->rules_hash;
    }
    Faults faults = {0};
    Content *built_in = content_load((DataSource){0}, &faults);
    const uint64_t hash = built_in != NULL ? built_in->rules_hash : 0;
    content_free(built_in);
    return hash;
}

// Without a socket or a session yet.
static Online *prepare(const OnlineOptions *options, NetRole role, NetConfig *config,
                       Error *error) {
    if (options->password != NULL && strlen(options->password) >= NET_PASSWORD_SIZE) {
        error_set(error, "a password has at most %d bytes", NET_PASSWORD_SIZE - 1);
        return NULL;
    }
    *config = (NetConfig){
        .role = role,
        .name = options->name != NULL ? options->name : profile_settings(options->profile)->name,
        .password = options->password,
        .discover = options->discover,
        .skip_lobby = options->skip_lobby,
        .countdown_ms = options->countdown_ms,
        .tick_limit = options->tick_limit,
        .rules = &options->content->rules,
        .built_in_rules_hash = built_in_rules_hash(options->content),
    };
    uint64_t seed = options->seed;
    Online *online = calloc(1, sizeof *online);
    if (online == NULL || !os_random_bytes(config->secret, sizeof config->secret) ||
        (!options->has_seed && !os_random_bytes(&seed, sizeof seed))) {
        error_set(error, "the system is out of memory or of random numbers");
        free(online);
        return NULL;
    }
    online->profile = options->profile;
    online->wire.discover = options->discover;
    online->game = (NetMatch){
        .seed = seed,
        .has_bot = options->has_bot,
        .bot = options->bot,
        .on_match = online_on_match,
        .context = online,
    };
    return online;
}

// The game if it is ready, and otherwise NULL.
static Online *deliver(Online *online, bool ready) {
    if (!ready) {
        online_close(online);
        return NULL;
    }
    return online;
}

static Online *open_session(const OnlineOptions *options, NetRole role, uint16_t port,
                            Error *error) {
    NetConfig config;
    Online *online = prepare(options, role, &config, error);
    if (online == NULL) {
        return NULL;
    }
    online->wire.socket = udp_open(port, error);
    if (online->wire.socket == NULL) {
        return deliver(online, false);
    }
    const NetIo io = io_of(online);
    online->game.session = net_create(&config, &io, os_clock_us());
    if (online->game.session == NULL) {
        return deliver(online, error_set(error, "out of memory"));
    }
    net_set_deck(online->game.session, options->deck);
    return online;
}

static uint16_t chosen_port(const OnlineOptions *options) {
    return options->port != 0 ? options->port : DEFAULT_PORT;
}

Online *online_host(const OnlineOptions *options, Error *error) {
    const Rules *rules = &options->content->rules;
    int32_t arena = rules->modes[options->mode].arenas[0];
    if (options->arena != NULL && options->arena[0] != '\0' &&
        !rules_parse_arena(rules, options->mode, options->arena, &arena, error)) {
        return NULL;
    }
    Online *online = open_session(options, NET_HOST, chosen_port(options), error);
    if (online != NULL) {
        const Ticks delay = options->delay > 0 ? options->delay : NET_DEFAULT_DELAY;
        net_set_match(online->game.session, rules, options->content->rules_hash, options->mode,
                      arena, options->delay_from_ping ? NET_DELAY_FROM_PING : delay);
        net_allow_spectators(online->game.session, !options->no_spectators);
    }
    return online;
}

static Online *visit(const OnlineOptions *options, NetRole role, const char *address,
                     Error *error) {
    TypedAddress host;
    if (!address_parse(address, chosen_port(options), &host, error)) {
        return NULL;
    }
    Online *online = open_session(options, role, 0, error);
    if (online == NULL) {
        return NULL;
    }
    online->host = host;
    if (host.name[0] == '\0') {
        net_connect(online->game.session, host.address);
        return online;
    }
    online->lookup = lookup_start(host.name);
    return deliver(online,
                   online->lookup != NULL || error_set(error, "cannot look up %s", host.name));
}

Online *online_join(const OnlineOptions *options, const char *address, Error *error) {
    return visit(options, NET_GUEST, address, error);
}

Online *online_watch(const OnlineOptions *options, const char *address, Error *error) {
    return visit(options, NET_SPECTATOR, address, error);
}

// The opponent still sends to the old port. If that is taken, any other will do, since our own
// packets tell it the new one.
static bool reopen_socket(Online *online, const JournalSummary *summary, Error *error) {
    char *rest = NULL;
    const uint16_t port = (uint16_t)strtoul(summary->note, &rest, 10);
    if (rest[0] == ' ' && rest[1] != '\0') {
        os_path_join(&online->replay, profile_replays_folder(online->profile),
                     os_path_name(rest + 1), NULL);
    }
    online->wire.socket = udp_open(port, NULL);
    if (online->wire.socket == NULL) {
        online->wire.socket = udp_open(0, error);
    }
    return online->wire.socket != NULL;
}

static bool resume_match(Online *online, const JournalSummary *summary, Error *error) {
    OsBytes log = {0};
    os_file_read(online->replay.text, MAX_LOG_BYTES, &log, NULL);
    online->replay_size = log.size;
    const bool resumed = net_match_resume(&online->game, summary, log.bytes, log.size, error);
    os_bytes_free(&log);
    return resumed;
}

// A rematch is to be like the match that was rejoined, as far as this program's rules allow.
static void restore_choices(Online *online, const Content *content) {
    const Match *match = online->game.match;
    const Rules *played = match_rules(match);
    const SimSetup *setup = &match_header(match)->setup;
    const Rules *rules = &content->rules;
    const int32_t mode = max_i32(rules_find_mode(rules, played->modes[setup->mode].id), 0);
    int32_t arena = rules->modes[mode].arenas[0];
    const int32_t same_arena = rules_find_arena(rules, played->arenas[setup->arena].id);
    arena = mode_has_arena(&rules->modes[mode], same_arena) ? same_arena : arena;
    net_set_match(online->game.session, rules, content->rules_hash, mode, arena,
                  match_header(match)->delay);

    Deck deck = {.count = played->modes[setup->mode].deck_size};
    memcpy(deck.cards, setup->seats[online_status(online)->seat].deck, sizeof deck.cards);
    char ids[DECK_IDS_SIZE];
    deck_to_ids(played, &deck, ids);
    net_set_deck(online->game.session, ids);
}

static bool restore(Online *online, const NetConfig *config, const OsBytes *journal, Error *error) {
    JournalSummary summary;
    if (!net_read_journal(journal->bytes, journal->size, &summary, error) ||
        !reopen_socket(online, &summary, error)) {
        return false;
    }
    const NetIo io = io_of(online);
    online->game.session =
        net_restore(config, &io, journal->bytes, journal->size, os_clock_us(), error);
    return online->game.session != NULL && resume_match(online, &summary, error);
}

Online *online_rejoin(const OnlineOptions *options, Error *error) {
    OsPath path;
    int64_t age = 0;
    if (!journal_file_find(options->profile, &path, &age)) {
        error_set(error, "%s",
                  journal_file_is_in_use(options->profile)
                      ? "another copy of the game is still in this profile's network match"
                      : "there is no unfinished network match to rejoin");
        return NULL;
    }
    NetConfig config;
    Online *online = prepare(options, NET_GUEST, &config, error);
    OsBytes journal = {0};
    Error cause;
    const bool ready = online != NULL && journal_file_claim(&online->journal, &path, error) &&
                       os_file_read(path.text, NET_MAX_JOURNAL_BYTES, &journal, error) == OS_OK &&
                       (restore(online, &config, &journal, &cause) ||
                        error_set(error, "%s: %s", os_path_name(path.text), cause.message));
    os_bytes_free(&journal);
    if (ready) {
        restore_choices(online, options->content);
    }
    return deliver(online, ready);
}

bool online_can_rejoin(const Profile *profile, char opponent[PLAYER_NAME_SIZE]) {
    OsPath path;
    int64_t age = 0;
    OsBytes journal = {0};
    JournalSummary summary;
    const bool can = journal_file_find(profile, &path, &age) && age < REJOIN_OFFERED_SECONDS &&
                     os_file_read(path.text, NET_MAX_JOURNAL_BYTES, &journal, NULL) == OS_OK &&
                     net_read_journal(journal.bytes, journal.size, &summary, NULL);
    if (can) {
        memcpy(opponent, summary.opponent, PLAYER_NAME_SIZE);
    }
    os_bytes_free(&journal);
    return can;
}

bool online_parse_delay(const char *text, Ticks *delay) {
    uint64_t ticks = NET_DELAY_FROM_PING;
    if (!text_equal_ignoring_case(text, "auto") &&
        (!text_to_u64(text, &ticks) || ticks < 1 || ticks > NET_MAX_DELAY)) {
        return false;
    }
    *delay = (Ticks)ticks;
    return true;
}
