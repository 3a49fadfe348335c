// --benchmark party: the window hosts a full room, and plays at one of its tables. The guests are
// whole games too, on loopback, and take their turns between the host's frames.
#include "app/route.h"
#include "benchmark.h"
#include "os/clock.h"
#include "os/program.h"

enum {
    GUESTS = ROOM_MAX_PLAYERS - 1,
    FIRST_MEASURED_TICK = 30 * TICKS_PER_SECOND, // the fields are nearly empty before
    LONGEST_MS = 10 * 60 * 1000,
};

typedef struct {
    Profile *profiles[GUESTS];
    Online *games[GUESTS];
} Guests;

static OnlineOptions options_of(const App *app) {
    OnlineOptions options = app_online_options(app, true);
    options.discover = DISCOVER_OFF;
    options.unattended = true;
    return options;
}

static bool open_room(App *app, Error *error) {
    OnlineOptions options = options_of(app);
    options.play.format = FORMAT_ROUND_ROBIN;
    options.players = ROOM_MAX_PLAYERS;
    app->online = online_host(&options, error);
    return app->online != NULL &&
           app_open(app, (Route){.to = ROUTE_LOBBY, .network.skip_lobby = true});
}

static bool let_guests_in(const App *app, Guests *guests, Error *error) {
    OnlineOptions options = options_of(app);
    options.port = online_port(app->online);
    options.has_player = true;
    options.player.level = BOT_HARD;
    for (int32_t i = 0; i < GUESTS; i++) {
        OsPath folder;
        if (os_path_format(&folder, error, "%s/guest-%d", profile_folder(app->profile), (int)i)) {
            guests->profiles[i] = profile_open(folder.text, error);
        }
        options.profile = guests->profiles[i];
        guests->games[i] =
            options.profile != NULL ? online_join(&options, "127.0.0.1", error) : NULL;
        if (guests->games[i] == NULL) {
            return false;
        }
    }
    return true;
}

// Returns whether all of them are in a match.
static bool update_guests(const Guests *guests) {
    bool playing = true;
    for (int32_t i = 0; i < GUESTS; i++) {
        online_update(guests->games[i]);
        playing &= online_view(guests->games[i])->stage == ROOM_PLAYING;
    }
    return playing;
}

// Plays the host's seat. Returns whether its match is far enough on to be measured.
static bool play_as_host(App *app, Bot **bot, Ticks *thought_at) {
    const RoomView *view = online_view(app->online);
    if (view->stage != ROOM_PLAYING) {
        bot_destroy(*bot);
        *bot = NULL;
        return false;
    }
    Match *match = runner_match(online_runner(app->online));
    const SimState *state = match_state(match);
    if (*bot == NULL) {
        *bot = bot_create(match_rules(match), BOT_HARD, seats_first(view->table.seats), 1);
    }
    Command command;
    if (*bot != NULL && state->tick != *thought_at &&
        bot_think(*bot, state, match_history(match), match_delay(match), &command)) {
        match_submit(match, &command);
    }
    *thought_at = state->tick;
    return state->tick >= FIRST_MEASURED_TICK;
}

static bool measure(Loop *loop, const Guests *guests, Error *error) {
    App *app = loop->app;
    int32_t cpu_us[MEASURED_FRAMES];
    int32_t wall_us[MEASURED_FRAMES];
    int32_t count = 0;
    Bot *bot = NULL;
    Ticks thought_at = NONE;
    const int64_t first_ms = os_clock_ms();
    for (int32_t frame = 0; count < MEASURED_FRAMES && app->online != NULL &&
                            os_clock_ms() - first_ms < LONGEST_MS && !os_stop_requested();
         frame++) {
        const bool all_play = update_guests(guests);
        const bool counts = play_as_host(app, &bot, &thought_at) && all_play;
        const int64_t cpu_before = os_thread_cpu_us();
        const int64_t wall_before = os_clock_us();
        if (counts) {
            benchmark_hold_a_card(app, frame);
        }
        loop_frame(loop, os_clock_ms());
        cpu_us[count] = (int32_t)(os_thread_cpu_us() - cpu_before);
        wall_us[count] = (int32_t)(os_clock_us() - wall_before);
        count += counts ? 1 : 0;
        loop_rest(loop);
    }
    bot_destroy(bot);
    if (count < MEASURED_FRAMES) {
        return error_set(error, "could not keep %d matches running", ROOM_MAX_TABLES);
    }
    const FrameTimes cpu = benchmark_sum_up(cpu_us);
    printf("{\"frames\":%d,\"matches\":%d,\"median_us\":%d,\"p99_us\":%d,\"max_us\":%d,"
           "\"wall_p99_us\":%d}\n",
           MEASURED_FRAMES, ROOM_MAX_TABLES, (int)cpu.median_us, (int)cpu.p99_us, (int)cpu.max_us,
           (int)benchmark_sum_up(wall_us).p99_us);
    return true;
}

bool benchmark_party(Loop *loop, int64_t started_us, Error *error) {
    (void)started_us;
    benchmark_size_window(loop);
    Guests guests = {0};
    const bool measured = open_room(loop->app, error) && let_guests_in(loop->app, &guests, error) &&
                          measure(loop, &guests, error);
    for (int32_t i = 0; i < GUESTS; i++) {
        online_leave(guests.games[i]);
        profile_close(guests.profiles[i]);
    }
    return measured;
}
