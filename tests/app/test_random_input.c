// 100,000 seeded random input events through every screen. The sanitizers are the judges, and the
// test itself checks that every screen was reached and that each still draws.
//
// Random text is typed as addresses, so this program is linked with memory_udp.c.
#include <string.h>

#include "app/app_rig.h"
#include "app/expedition/trip.h"
#include "app/frame/frame.h"
#include "app/offline.h"
#include "app/openers.h"
#include "app/random_input.h"
#include "base/utf8.h"
#include "support/shipped.h"
#include "support/testing.h"

enum {
    SEED = 2718,
    EVENTS = 100000,
    PARTY_EVENTS = 16000,
    WATCHING_EVENTS = 4000,
    RUN_EVENTS = 1500,
    RUN_EPISODE_EVENTS = 50,
    WATCHING_EPISODE_EVENTS = 100,
    EPISODE_EVENTS = 500,
    HELD_EVENTS = 50, // the first of those
    DRAW_EVERY = 25,
};

static const char *const screen_names[] = {
    "mods",   "title",   "play",    "settings", "help",       "join",       "connecting", "lobby",
    "battle", "console", "sandbox", "replays",  "record",     "viewer",     "statistics", "decks",
    "ladder", "puzzles", "servers", "server",   "big screen", "expedition",
};

typedef struct {
    Rig rig;
    Rng rng;
    Profile *peer_profile;
    Online *peer;             // a bot at the other end
    bool projects;            // goes to the big screen whenever it is in the lobby
    void (*opener)(App *app); // of the episode's first screen, or NULL
    const char *opened;
    RandomInput input;
    int32_t events_on[COUNT_OF(screen_names)];
} Monkey;

static Monkey monkey_with_peer(void) {
    Monkey monkey = {.rig = rig_open()};
    monkey.peer_profile = profile_open(scratch_path(&monkey.rig.scratch, "peer").text, NULL);
    monkey.rig.app->options.discover = DISCOVER_LOOPBACK;
    return monkey;
}

static void close_with_peer(Monkey *monkey) {
    online_leave(monkey->peer);
    profile_close(monkey->peer_profile);
    rig_close(&monkey->rig);
}

static void look(Monkey *monkey) {
    const Canvas *canvas = app_draw(monkey->rig.app);
    assert_in_range(canvas->count, 1, MAX_MARKS - 1);
    random_input_aim(&monkey->input, &monkey->rng, canvas);
}

static void act(Monkey *monkey) {
    const InputEvent event = random_input_next(&monkey->input, &monkey->rng);
    app_handle(monkey->rig.app, &event);
}

static OnlineOptions peer_options(const Monkey *monkey) {
    return (OnlineOptions){.content = shipped_content(),
                           .profile = monkey->peer_profile,
                           .persons = {{.name = "Peer"}},
                           .discover = DISCOVER_LOOPBACK,
                           .skip_lobby = true,
                           .has_player = true,
                           .player.level = BOT_EASY};
}

static void start_network_game(Monkey *monkey) {
    App *app = monkey->rig.app;
    const OnlineOptions options = peer_options(monkey);
    const int32_t way = rng_below(&monkey->rng, 3);
    if (way == 0) {
        assert_true(network_host(app, mode_choice_current(app), false, NULL));
        monkey->peer = online_join(&options, "127.0.0.1", NULL);
        monkey->projects = rng_chance(&monkey->rng, 50);
    } else if (way == 1) {
        monkey->peer = online_host(&options, NULL);
        assert_true(network_join(app, "127.0.0.1", rng_chance(&monkey->rng, 50), NULL));
    } else {
        assert_true(network_watch(app, "127.0.0.1", NULL));
    }
}

static void start_offline_match(Monkey *monkey) {
    const Rules *rules = monkey->rig.app->rules;
    const Mode *mode = &rules->modes[rng_below(&monkey->rng, rules->mode_count)];
    const Company company = (Company)rng_below(&monkey->rng, mode->seats == MAX_SEATS ? 3 : 2);
    const OfflineRequest request = {.choice = mode_choice_named(rules, mode->id, ""),
                                    .seating = offline_seating(mode, company, BOT_EASY)};
    assert_true(offline_start(monkey->rig.app, &request));
    // Now and then it is left to end by itself, for the result screen.
    rig_run_ms(&monkey->rig, rng_chance(&monkey->rng, 12) ? 200000 : 4000);
}

static void open_played_match(Monkey *monkey, bool statistics) {
    App *app = monkey->rig.app;
    LogHeader header = {.seed = rng_next(&monkey->rng),
                        .players = {match_bot_player(BOT_RANDOM), match_bot_player(BOT_RANDOM)}};
    assert_true(deck_deal(app->rules, &(DealRequest){.seed = header.seed}, &header.setup, NULL));
    Match *match = match_create(app->rules, &header, NULL);
    assert_non_null(match);
    for (Ticks left = rng_below(&monkey->rng, 3000); left > 0; left--) {
        match_step(match);
    }
    replay_show(app, (ReplaySource){.match = match, .statistics = statistics});
    match_destroy(match);
}

static void go_home(Rig *rig) {
    app_go_home(rig->app);
    rig_run_ms(rig, 0);
    online_leave(rig->app->online);
    rig->app->online = NULL;
}

static void clear_the_stage(Monkey *monkey, int32_t number) {
    App *app = monkey->rig.app;
    go_home(&monkey->rig);
    online_leave(monkey->peer);
    monkey->peer = NULL;
    monkey->projects = false;
    monkey->opener = NULL;
    app->bindings = bindings_default();
    // The network keeps real time. A stream for each episode keeps that from changing the others.
    monkey->rng = rng_stream(SEED, (uint64_t)number);
}

static void open_server(App *app) {
    assert_true(server_open(app, "127.0.0.1", false, NULL));
}

static void open_servers(App *app) {
    servers_open(app, true);
}

static void drop_a_mod(App *app) {
    mods_open(app, "mods/winter");
}

// Random input alone would mostly wander back to the title, so each episode starts somewhere else.
static void start_episode(Monkey *monkey, int32_t number) {
    static void (*const openers[])(App *) = {
        play_setup_open, settings_open, help_open,   join_open,   sandbox_open,
        replays_open,    record_open,   decks_open,  ladder_open, puzzles_open,
        tutorial_open,   open_servers,  open_server, drop_a_mod,  expedition_open,
    };
    App *app = monkey->rig.app;
    clear_the_stage(monkey, number);
    if (number % 4 == 0) {
        start_offline_match(monkey);
    } else if (number % 8 == 1) {
        start_network_game(monkey);
    } else if (number % 16 == 2) {
        open_played_match(monkey, number % 32 == 2);
    } else {
        monkey->opener = openers[rng_below(&monkey->rng, COUNT_OF(openers))];
        monkey->opener(app);
    }
    rig_run_ms(&monkey->rig, 0);
    monkey->opened = app_screen_name(app);
}

// Many keys leave a screen at once, so each gets its share of events by being opened again.
static void lead_back(Monkey *monkey, int32_t event_of_episode) {
    App *app = monkey->rig.app;
    const char *name = app_screen_name(app);
    if (monkey->projects && app->online != NULL && strcmp(name, "lobby") == 0) {
        big_screen_open(app);
        rig_run_ms(&monkey->rig, 0);
    } else if (monkey->opener != NULL && event_of_episode < HELD_EVENTS &&
               strcmp(name, monkey->opened) != 0) {
        go_home(&monkey->rig);
        monkey->opener(app);
        rig_run_ms(&monkey->rig, 0);
    }
}

static void count_screen(Monkey *monkey) {
    // The pages of a run have a test of their own.
    const char *name = trip_is_open(&monkey->rig) ? "expedition" : app_screen_name(monkey->rig.app);
    for (int32_t i = 0; i < COUNT_OF(screen_names); i++) {
        if (strcmp(name, screen_names[i]) == 0) {
            monkey->events_on[i]++;
            return;
        }
    }
    fail_msg("add the screen \"%s\" to this test", name);
}

TEST(no_input_breaks_any_screen) {
    Monkey monkey = monkey_with_peer();
    for (int32_t i = 0; i < EVENTS; i++) {
        if (i % EPISODE_EVENTS == 0) {
            start_episode(&monkey, i / EPISODE_EVENTS);
        }
        lead_back(&monkey, i % EPISODE_EVENTS);
        if (i % DRAW_EVERY == 0) {
            look(&monkey);
        }
        count_screen(&monkey);
        act(&monkey);
        if (i % 4 == 0) {
            rig_run_ms(&monkey.rig, 33);
        }
        if (monkey.peer != NULL) {
            online_update(monkey.peer);
        }
    }
    for (int32_t i = 0; i < COUNT_OF(screen_names); i++) {
        if (monkey.events_on[i] < 100) {
            fail_msg("only %d events reached \"%s\"", (int)monkey.events_on[i], screen_names[i]);
        }
    }
    close_with_peer(&monkey);
}

static void step_towards(Rig *rig, const char *page) {
    const bool wants_end = strcmp(page, "ending") == 0 || strcmp(page, "past runs") == 0;
    const bool in_run = !trip_is_on(rig, "expedition");
    if (in_run && (wants_end || trip_is_on(rig, "ending"))) {
        rig_key(rig, KEY_ESCAPE);
    } else if (in_run && strcmp(page, "kit") == 0) {
        rig_key(rig, KEY_D);
    } else if (in_run) {
        trip_step(rig);
    } else if (rig_shows(rig, "Set out")) {
        rig_click_text(rig, strcmp(page, "past runs") == 0 ? "Past runs" : "Set out");
    } else if (wants_end) {
        rig_focus_text(rig, "Go on with your run");
        rig_key(rig, KEY_RIGHT);
        rig_key(rig, KEY_ENTER);
        rig_click_text(rig, "End the run");
    } else {
        rig_click_text(rig, "Go on with your run");
    }
}

// Random play wins no battles, so each burst is led to its page.
static void start_on_a_page_of_a_run(Rig *rig, int32_t number) {
    static const char *const pages[] = {"passage", "map",  "kit",    "briefing",  "battle",
                                        "offers",  "swap", "ending", "past runs", "expedition"};
    const char *page = pages[number % COUNT_OF(pages)];
    app_go_home(rig->app);
    rig->app->frame->alert_count = 0;
    rig->app->frame->toasts.count = 0;
    app_set_margin(rig->app, 0);
    expedition_open(rig->app);
    rig_run_ms(rig, 0);
    for (int32_t steps = 0; !trip_is_on(rig, page); steps++) {
        assert_true(steps < 200);
        step_towards(rig, page);
    }
    app_set_margin(rig->app, number % 3 * MAX_WING_COLUMNS * DOTS / 2);
}

TEST(no_input_breaks_a_run) {
    Monkey monkey = {.rig = rig_open(), .rng = rng_stream(SEED, 0)};
    for (int32_t i = 0, episode = 0; i < RUN_EVENTS; i++) {
        if (i % RUN_EPISODE_EVENTS == 0 || !trip_is_open(&monkey.rig)) {
            start_on_a_page_of_a_run(&monkey.rig, episode++);
        }
        if (i % 10 == 0) {
            look(&monkey);
        }
        act(&monkey);
        rig_run_ms(&monkey.rig, 33);
    }
    rig_close(&monkey.rig);
}

static void run_party(Monkey *monkey, int32_t frames) {
    for (int32_t frame = 0; frame < frames; frame++) {
        rig_run_ms(&monkey->rig, 33);
        online_update(monkey->peer);
    }
}

// With bots, bans and a guest who challenges, and more often than not a tournament.
static void start_party(Monkey *monkey, int32_t number) {
    App *app = monkey->rig.app;
    clear_the_stage(monkey, number);
    OnlineOptions options = peer_options(monkey);
    options.skip_lobby = false;
    options.unattended = true;
    options.clock_ms = &app->now_ms;
    utf8_copy_clean(profile_settings(app->profile)->mode, ID_SIZE,
                    number % 3 == 0 ? "teams" : "royale");
    assert_true(
        app_open(app, (Route){.to = ROUTE_HOST, .network.choice = mode_choice_current(app)}));
    monkey->peer = online_join(&options, "127.0.0.1", NULL);
    const RoomRequest requests[] = {
        {.kind = REQUEST_ADD_BOT, .level = BOT_EASY},
        {.kind = REQUEST_ADD_BOT, .level = BOT_EASY},
        {.kind = REQUEST_ADD_BOT, .level = BOT_EASY},
        {.kind = REQUEST_FORMAT, .play = {(Format)(number % 4), 3, true}},
        {.kind = REQUEST_START},
    };
    for (int32_t i = 0; i < COUNT_OF(requests); i++) {
        run_party(monkey, 4);
        room_client_request(online_client(app->online), &requests[i]);
    }
    room_client_request(online_client(monkey->peer), &(RoomRequest){.kind = REQUEST_CHALLENGE});
}

// A room draws its own lots, so chance alone does not reach each of its pages in every run.
static void start_on_a_page(Monkey *monkey, int32_t number) {
    static const struct {
        Format format;
        const char *clicks[3];
        const char *sight;
    } pages[] = {
        {FORMAT_FREE_PLAY, {NULL}, "A challenge!"},
        {FORMAT_FREE_PLAY, {"Decline", "Ban a card"}, "bans a card"},
        {FORMAT_FREE_PLAY, {"Decline", "Players (", "☼ Easy bot 2"}, "Challenge to a game"},
        {FORMAT_FREE_PLAY, {"Decline", "Tournament"}, "Card bans"},
        {FORMAT_WINNER_STAYS, {"Hall"}, "is free"},
        {FORMAT_ROUND_ROBIN, {"Players ("}, "Ping"},
        {FORMAT_KNOCKOUT, {"Tournament"}, " played"},
    };
    const int32_t page = number % COUNT_OF(pages);
    start_party(monkey, 4 * number + (int32_t)pages[page].format);
    monkey->rig.app->frame->alert_count = 0;
    app_set_margin(monkey->rig.app, 0); // a wing has the same names
    run_party(monkey, 30);
    for (int32_t i = 0; i < COUNT_OF(pages[page].clicks) && pages[page].clicks[i] != NULL; i++) {
        look(monkey);
        rig_click_text(&monkey->rig, pages[page].clicks[i]);
    }
    if (!rig_draws(&monkey->rig, pages[page].sight)) {
        rig_expect(&monkey->rig, pages[page].sight);
    }
}

TEST(no_input_breaks_a_party) {
    Monkey monkey = monkey_with_peer();
    App *app = monkey.rig.app;
    app->one_clock = true;
    for (int32_t i = 0, episode = 0; i < PARTY_EVENTS; i++) {
        if (i % EPISODE_EVENTS == 0 || app->online == NULL) {
            start_on_a_page(&monkey, episode++);
            app_set_margin(app, episode % 2 * MAX_WING_COLUMNS * DOTS);
        }
        if (i % DRAW_EVERY == 0) {
            look(&monkey);
        }
        act(&monkey);
        run_party(&monkey, i % 4 == 0);
    }
    close_with_peer(&monkey);
}

// The host looks on at a round robin, and now and then sees the guest give up.
static void start_watching(Monkey *monkey, int32_t number) {
    App *app = monkey->rig.app;
    start_party(monkey, 4 * number + FORMAT_ROUND_ROBIN);
    room_client_set_people(online_client(app->online), 0);
    run_party(monkey, 10);
    const RoomView *guest = online_view(monkey->peer);
    room_client_watch(online_client(app->online), guest->state.table);
    if (number % 4 == 3) {
        app_open(app, (Route){.to = ROUTE_BIG_SCREEN});
    }
    run_party(monkey, 20);
    if (number % 3 == 1) {
        room_client_ask_table(online_client(monkey->peer), ASK_RESIGN);
        run_party(monkey, 90);
    }
}

TEST(no_input_breaks_watching) {
    static const char *const sights[] = {"Next table", "Close", "Statistics",
                                         "Leave the big screen"};
    bool seen[COUNT_OF(sights)] = {false};
    Monkey monkey = monkey_with_peer();
    App *app = monkey.rig.app;
    app->one_clock = true;
    for (int32_t i = 0, episode = 0; i < WATCHING_EVENTS; i++) {
        if (i % WATCHING_EPISODE_EVENTS == 0 || app->online == NULL) {
            start_watching(&monkey, episode++);
            app_set_margin(app, episode % 2 * MAX_WING_COLUMNS * DOTS);
        }
        if (i % 10 == 0) {
            look(&monkey);
            for (int32_t sight = 0; sight < COUNT_OF(sights); sight++) {
                seen[sight] = seen[sight] || rig_draws(&monkey.rig, sights[sight]);
            }
        }
        act(&monkey);
        run_party(&monkey, i % 4 == 0);
    }
    for (int32_t sight = 0; sight < COUNT_OF(sights); sight++) {
        if (!seen[sight]) {
            fail_msg("no event led to \"%s\"", sights[sight]);
        }
    }
    close_with_peer(&monkey);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_input_breaks_any_screen),
        cmocka_unit_test(no_input_breaks_a_run),
        cmocka_unit_test(no_input_breaks_a_party),
        cmocka_unit_test(no_input_breaks_watching),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
