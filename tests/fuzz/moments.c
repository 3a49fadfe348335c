#include "fuzz/moments.h"

#include "fuzz/fuzz.h"
#include "fuzz/small_content.h"
#include "match/feed.h"
#include "net/rogue.h"
#include "net/room/client.h"
#include "net/room/server.h"
#include "net/table/client.h"
#include "net/table/server.h"

enum {
    CHECKSUM_SIZE = 8,
    MOST_FRAMES = 600, // on the way to a moment
    SHORT_WAIT_MS = 2000,
    SHORT_MATCH = 20, // ticks
};

typedef bool Arrival(const LiveGame *game);

static void watch(void *context, const Machine *from, const Machine *to, const uint8_t *bytes,
                  size_t size) {
    (void)from;
    (void)to;
    REQUIRE(size <= NET_MAX_PACKET && size > CHECKSUM_SIZE);
    if (bytes[0] <= GREETING_CALL) {
        Packet *seen = &((LiveGame *)context)->greetings[bytes[0]];
        write_bytes(packet_start(seen), bytes, size - CHECKSUM_SIZE);
    }
}

static const TableClient *guests_table(const LiveGame *game) {
    return machine_client(game->lan->guest)->table;
}

static bool hello_is_sent(const LiveGame *game) {
    return game->lan->guest->bytes_sent > 0;
}

static bool join_is_sent(const LiveGame *game) {
    return game->greetings[GREETING_JOIN].writer.size > 0;
}

static bool is_welcomed(const LiveGame *game) {
    return rogue_connection(game->lan->guest, game->lan->host) != NULL;
}

static bool is_in_lobby(const LiveGame *game) {
    return machine_view(game->lan->guest)->stage == ROOM_LOBBY;
}

static bool is_seated(const LiveGame *game) {
    return guests_table(game) != NULL && guests_table(game)->seated;
}

static bool has_first_block(const LiveGame *game) {
    return is_seated(game) && guests_table(game)->fetch.bytes.size > 0;
}

static bool is_counting_down(const LiveGame *game) {
    return machine_table(game->lan->guest)->countdown_ms > 0;
}

static bool is_playing(const LiveGame *game) {
    const Machine *guest = game->lan->guest;
    return guest->match != NULL && machine_state(guest)->tick >= SHORT_MATCH - 1;
}

static bool is_finished(const LiveGame *game) {
    return machine_view(game->lan->guest)->stage == ROOM_FINISHED;
}

static bool has_stand_in(const LiveGame *game) {
    return machine_table(game->lan->host)->stand_ins != 0;
}

static bool is_out_of_step(const LiveGame *game) {
    return rogue_table(game->lan->host)->desync.found;
}

static void run_until(LiveGame *game, Arrival *has_arrived) {
    for (int32_t frames = 0; !has_arrived(game); frames++) {
        REQUIRE(frames < MOST_FRAMES);
        lan_run(game->lan, MOMENT_FRAME_MS / 2);
    }
}

// In long frames, which is quicker.
static void pass_time(Lan *lan, int32_t milliseconds) {
    for (int32_t i = 0; i < lan->machine_count; i++) {
        lan->machines[i]->frame_us = US_PER_SECOND / 2;
    }
    lan_run(lan, milliseconds);
    for (int32_t i = 0; i < lan->machine_count; i++) {
        lan->machines[i]->frame_us = ms_to_us(MOMENT_FRAME_MS);
        lan->machines[i]->next_frame_us = lan->now_us + i;
    }
}

static void settle(LiveGame *game) {
    lan_run(game->lan, 10 * MOMENT_FRAME_MS);
}

// It keeps its connection, and says nothing more of its own accord.
static void lose_guest(LiveGame *game) {
    game->lan->guest->asleep = true;
    pass_time(game->lan, NET_CLAIM_MS + 1000);
}

static void stand_in(LiveGame *game) {
    lose_guest(game);
    room_client_ask_table(machine_client(game->lan->host), ASK_SEAT_BOT);
    run_until(game, has_stand_in);
    game->lan->guest->asleep = false;
}

static void nearly_forfeit(LiveGame *game) {
    game->lan->guest->asleep = true;
    lan_run(game->lan, SHORT_WAIT_MS - MOMENT_FRAME_MS);
}

static void fall_out_of_step(LiveGame *game) {
    Match *match = game->lan->guest->match;
    match_run_tick(match, &(CommandList){1, {{.kind = COMMAND_EMOTE, .seat = 1}}});
    run_until(game, is_out_of_step);
}

static void restart(LiveGame *game, Machine *machine) {
    machine_kill(machine, WHOLE);
    REQUIRE(machine_rejoin(machine, NULL));
    run_until(game, is_seated);
}

static void rejoin_guest(LiveGame *game) {
    restart(game, game->lan->guest);
}

static void restore_host(LiveGame *game) {
    restart(game, game->lan->host);
    while (rogue_connection(game->lan->host, game->lan->guest) == NULL) {
        lan_run(game->lan, MOMENT_FRAME_MS);
    }
}

typedef struct {
    Arrival *arrival;
    void (*then)(LiveGame *game); // may be NULL
    MachineOptions options;
    Role third; // ROLE_HOST for none
    bool own_rules, locked;
} Recipe;

#define AT_ONCE .skip_lobby = true, .players = 2
#define KNOCKOUT .party = true, .unattended = true, .play.format = FORMAT_KNOCKOUT

static const Recipe recipes[MOMENT_COUNT] = {
    [MOMENT_HELLO_SENT] = {.arrival = hello_is_sent},
    [MOMENT_JOIN_SENT] = {.arrival = join_is_sent},
    [MOMENT_WELCOMED] = {.arrival = is_welcomed},
    [MOMENT_LOBBY] = {.arrival = is_in_lobby, settle, .third = ROLE_SPECTATOR},
    [MOMENT_TEAMS_LOBBY] = {.arrival = is_in_lobby, settle, {.mode = SMALL_TEAMS}, ROLE_GUEST},
    [MOMENT_PARTY] = {.arrival = is_in_lobby, settle, {.party = true}, ROLE_GUEST},
    [MOMENT_SEATED] = {.arrival = is_seated, NULL, {AT_ONCE}},
    [MOMENT_FETCHING_RULES] = {.arrival = has_first_block, NULL, {AT_ONCE}, .own_rules = true},
    [MOMENT_COUNTDOWN] = {.arrival = is_counting_down, NULL, {AT_ONCE, .countdown_ms = 100}},
    [MOMENT_PLAYING] = {.arrival = is_playing, NULL, {AT_ONCE}},
    [MOMENT_WATCHED] = {.arrival = is_playing, NULL, {AT_ONCE}, ROLE_SPECTATOR},
    [MOMENT_TEAMS] = {.arrival = is_playing, NULL, {AT_ONCE, .mode = SMALL_TEAMS}},
    [MOMENT_LAST_TICKS] = {.arrival = is_playing, NULL, {AT_ONCE, .tick_limit = SHORT_MATCH + 10}},
    [MOMENT_FINISHED] = {.arrival = is_finished, NULL, {AT_ONCE, .tick_limit = SHORT_MATCH}},
    [MOMENT_GUEST_ABSENT] = {.arrival = is_playing, lose_guest, {AT_ONCE}},
    [MOMENT_MATE_ABSENT] = {.arrival = is_playing, lose_guest, {AT_ONCE, .mode = SMALL_TEAMS}},
    [MOMENT_STOOD_IN] = {.arrival = is_playing, stand_in, {AT_ONCE, .mode = SMALL_TEAMS}},
    [MOMENT_BEFORE_FORFEIT] = {.arrival = is_playing,
                               nearly_forfeit,
                               {AT_ONCE, .wait_ms = SHORT_WAIT_MS}},
    [MOMENT_OUT_OF_STEP] = {.arrival = is_playing, fall_out_of_step, {AT_ONCE}},
    [MOMENT_GUEST_REJOINING] = {.arrival = is_playing, rejoin_guest, {AT_ONCE}},
    [MOMENT_HOST_RESTORED] = {.arrival = is_playing, restore_host, {AT_ONCE}},
    [MOMENT_PARTY_MATCH] = {.arrival = is_playing,
                            NULL,
                            {AT_ONCE, .party = true, .unattended = true},
                            ROLE_SPECTATOR},
    [MOMENT_TOURNAMENT] = {.arrival = is_playing, NULL, {AT_ONCE, KNOCKOUT}},
    [MOMENT_BETWEEN_ROUNDS] = {.arrival = is_finished,
                               NULL,
                               {AT_ONCE, KNOCKOUT, .play.best_of = 3, .tick_limit = SHORT_MATCH}},
    [MOMENT_WRONG_PASSWORD] = {.arrival = hello_is_sent, .locked = true},
};

// Other than the members', and more than one block of a header.
static const Rules *own_rules(void) {
    static Rules rules;
    if (rules.mode_count == 0) {
        rules = small_content()->rules;
        for (; rules.mode_count < 8; rules.mode_count++) {
            rules.modes[rules.mode_count] = rules.modes[0];
            rules.modes[rules.mode_count].id[0] = (char)('a' + rules.mode_count);
        }
    }
    return &rules;
}

static Machine *add(Lan *lan, MachineOptions options, Role role) {
    options.role = role;
    Machine *machine = lan_add(lan, options);
    machine->frame_us = ms_to_us(MOMENT_FRAME_MS);
    machine->next_frame_us = lan->machine_count * ms_to_us(MOMENT_FRAME_MS) / 4;
    return machine;
}

// By keys, since hashing a password is slow.
static RoomPass lock(RoomServer *room) {
    settings_choose_password(room, &(PasswordKey){true, secret_key_random()});
    RoomPass pass = room_server_host_pass(room);
    pass.seed = secret_key_random();
    pass.address = (NetAddress){HOST_IP, DEFAULT_PORT};
    pass.password.set = true;
    return pass;
}

void *moment_build(int32_t moment) {
    const Recipe *recipe = &recipes[moment];
    LiveGame *game = calloc(1, sizeof *game);
    REQUIRE(game != NULL);
    Lan *lan = lan_create(1, (LinkShape){0});
    game->lan = lan;
    lan->content = small_content();
    lan->tap = watch;
    lan->tap_context = game;
    MachineOptions options = recipe->options;
    options.rules = recipe->own_rules ? own_rules() : NULL;
    add(lan, options, ROLE_HOST);
    RoomPass pass;
    if (recipe->locked) {
        pass = lock(lan->host->station.server);
        options.pass = &pass;
    }
    add(lan, options, ROLE_GUEST);
    if (recipe->third != ROLE_HOST) {
        add(lan, options, recipe->third);
    }
    game->searcher = add(lan, options, ROLE_STRANGER);
    browser_start(&game->browser, &game->searcher->transport, lan->host->address, 0);
    browser_ask(&game->browser, 0);
    run_until(game, recipe->arrival);
    if (recipe->then != NULL) {
        recipe->then(game);
    }
    return game;
}

void moment_destroy(void *game) {
    lan_destroy(((LiveGame *)game)->lan);
    free(game);
}

const Worlds game_moments = {MOMENT_COUNT, moment_build, moment_destroy};
