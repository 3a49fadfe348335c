// Two real windows, each on an X server of its own, play over loopback with real clicks.
// GLYPH_ROYALE_GUEST names another program for the guest, such as a script that starts wine.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "match/match.h"
#include "os/clock.h"
#include "os/folder.h"
#include "profile/library.h"
#include "replay/reader.h"
#include "sim/snapshot.h"
#include "support/child.h"
#include "support/port.h"
#include "support/scratch.h"
#include "support/shipped.h"
#include "support/testing.h"
#include "view/layout.h"

#define CELL_PIXELS "16"
#define TICKS "240"

enum {
    DOTS_PER_PIXEL = DOTS / 16,
    PATIENCE_SECONDS = 90,
    WORD_SIZE = 32,
};

// Troops that can be afforded at once, and that fit on either player's target.
static const char DECK[] = "knight,archers,goblins,skeletons,berserker,spear_goblins,bats,bomber";

// As each player sees the arena, so the guest's is reflected in the log.
static const Cell TARGETS[SIDE_COUNT] = {{9, 19}, {16, 20}};

typedef struct {
    Side side;
    Child server;
    char display[WORD_SIZE];
    OsPath profile;
    Child game;
    char window[WORD_SIZE];
} Player;

static Player sit_down(const Scratch *scratch, Side side) {
    Player player = {.side = side, .profile = scratch_path(scratch, side_name(side))};
    player.server = child_start(ARGUMENTS("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                                          "-screen", "0", "640x720x24"),
                                NULL);
    const int64_t deadline = os_clock_ms() + PATIENCE_SECONDS * INT64_C(1000);
    while (child_poll(&player.server) && strchr(player.server.out, '\n') == NULL) {
        assert_true(os_clock_ms() < deadline);
        os_sleep_ms(20);
    }
    assert_false(player.server.ended);
    (void)snprintf(player.display, sizeof player.display, "DISPLAY=:%ld",
                   strtol(player.server.out, NULL, 10));
    return player;
}

static Child xdotool(const Player *player, const char *const *arguments) {
    Child child = child_start(arguments, ARGUMENTS(player->display));
    child_wait(&child, PATIENCE_SECONDS);
    return child;
}

static void open_window(Player *player, const char *program, const char *flag, const char *value) {
    player->game = child_start(
        ARGUMENTS(program, "--profile", player->profile.text, "--discover", "off", "--cell",
                  CELL_PIXELS, "--ticks", TICKS, "--deck", DECK, flag, value,
                  player->side == SIDE_BLUE ? "--host" : NULL),
        ARGUMENTS(player->display, "SDL_VIDEODRIVER=x11", "SDL_AUDIODRIVER=dummy",
                  // libdbus leaks when it looks for a desktop session and finds none.
                  "DBUS_SESSION_BUS_ADDRESS=disabled:", "SDL_FRAMEBUFFER_ACCELERATION=0",
                  "SDL_RENDER_DRIVER=software"));
    const int64_t deadline = os_clock_ms() + PATIENCE_SECONDS * INT64_C(1000);
    while (player->window[0] == '\0') {
        if (!child_poll(&player->game) || os_clock_ms() > deadline) {
            fail_msg("%s has no window: %s", side_name(player->side), player->game.err);
        }
        os_sleep_ms(100);
        Child search = xdotool(
            player, ARGUMENTS("xdotool", "search", "--onlyvisible", "--name", "^Glyph Royale"));
        (void)snprintf(player->window, sizeof player->window, "%.*s",
                       (int)strcspn(search.out, "\n"), search.out);
        child_free(&search);
    }
}

// It fails, harmlessly, once the window has closed.
static void click(const Player *player, Box box) {
    char x[WORD_SIZE];
    char y[WORD_SIZE];
    (void)snprintf(x, sizeof x, "%d", box_centre(box).x / DOTS_PER_PIXEL);
    (void)snprintf(y, sizeof y, "%d", box_centre(box).y / DOTS_PER_PIXEL);
    Child child = xdotool(player, ARGUMENTS("xdotool", "windowfocus", player->window, "mousemove",
                                            "--window", player->window, x, y, "click", "1"));
    child_free(&child);
}

static Layout players_view(void) {
    static SimState state;
    state.mode = rules_find_mode(shipped_rules(), "royale");
    state.arena = shipped_rules()->modes[state.mode].arenas[0];
    return layout_make(LAYOUT_SOLO, shipped_rules(), &state, SIDE_BLUE);
}

// A click before then would land on the waiting screen's buttons. The replay starts with the match.
static void await_the_match(Player *player) {
    OsPath replays;
    assert_true(os_path_join(&replays, player->profile.text, "replays", NULL));
    const int64_t deadline = os_clock_ms() + PATIENCE_SECONDS * INT64_C(1000);
    OsListing listing;
    // With a limit of no files, the first one is too many.
    while (os_folder_list(replays.text, 0, &listing, NULL) != OS_TOO_LARGE) {
        if (!child_poll(&player->game) || os_clock_ms() > deadline) {
            fail_msg("%s has no match: %s", side_name(player->side), player->game.err);
        }
        os_sleep_ms(20);
    }
}

// Both keep playing cards, from the countdown until their windows close.
static void play(Player players[SIDE_COUNT]) {
    await_the_match(&players[SIDE_BLUE]);
    await_the_match(&players[SIDE_RED]);
    const Layout layout = players_view();
    const int64_t deadline = os_clock_ms() + PATIENCE_SECONDS * INT64_C(1000);
    for (int32_t turn = 0; child_poll(&players[0].game) && child_poll(&players[1].game); turn++) {
        const Player *player = &players[turn % SIDE_COUNT];
        const Cell target = TARGETS[player->side];
        click(player, layout.slots[SIDE_BLUE][turn / SIDE_COUNT % 4]);
        click(player, layout_cells_box(&layout, (CellRect){target.x, target.y, 1, 1}));
        assert_true(os_clock_ms() < deadline);
        os_sleep_ms(150);
    }
}

static Match *open_replay(const Player *player) {
    Error error;
    Profile *profile = profile_open(player->profile.text, &error);
    Library *library = library_open(profile, LIBRARY_ALL);
    assert_int_equal(library_count(library), 1);
    OsBytes file;
    assert_int_equal(os_file_read(library_entry(library, 0)->path, MAX_LOG_BYTES, &file, &error),
                     OS_OK);
    Match *match = match_open(file.bytes, file.size, &error);
    assert_non_null(match);
    os_bytes_free(&file);
    library_close(library);
    profile_close(profile);
    return match;
}

static void assert_plays_are_on_target(const Match *match) {
    const MatchLog *log = match_log(match);
    const Arena *arena = &match_rules(match)->arenas[match_state(match)->arena];
    LogReader reader = log_reader_start(log->header_size);
    LogTick tick;
    int32_t plays[SIDE_COUNT] = {0};
    while (log_read_tick(&reader, log->bytes, log->size, &tick, NULL) == LOG_READ_TICK) {
        for (int32_t i = 0; i < tick.commands.count; i++) {
            const Command *command = &tick.commands.items[i];
            const Side side = seat_side(command->seat);
            const Cell expected = arena_cell_for(arena, side, TARGETS[side]);
            assert_int_equal(command->kind, COMMAND_PLAY);
            assert_memory_equal(&command->play.cell, &expected, sizeof expected);
            plays[side]++;
        }
    }
    assert_true(plays[SIDE_BLUE] > 0 && plays[SIDE_RED] > 0);
}

// The replay is played again here, and its last line must tell of the same match.
static uint64_t check_player(Player *player) {
    if (child_wait(&player->game, PATIENCE_SECONDS) != 0) {
        fail_msg("%s failed: %s", side_name(player->side), player->game.err);
    }
    Match *match = open_replay(player);
    const SimState *state = match_state(match);
    const uint64_t hash = sim_hash(state);
    char expected[160];
    (void)snprintf(expected, sizeof expected,
                   "{\"ticks\":" TICKS ",\"hash\":\"%016llx\",\"result\":null,"
                   "\"plays\":{\"blue\":%d,\"red\":%d},",
                   (unsigned long long)hash, state->seats[SIDE_BLUE].plays,
                   state->seats[SIDE_RED].plays);
    if (strncmp(child_last_line(&player->game), expected, strlen(expected)) != 0) {
        fail_msg("expected %s but got %s", expected, child_last_line(&player->game));
    }
    assert_true(state->seats[SIDE_BLUE].plays > 0 && state->seats[SIDE_RED].plays > 0);
    assert_plays_are_on_target(match);
    match_destroy(match);
    return hash;
}

static void stand_up(Player *player) {
    child_free(&player->game);
    // Asked nicely, the server removes its socket.
    child_signal(&player->server, SIGTERM);
    child_wait(&player->server, PATIENCE_SECONDS);
    child_free(&player->server);
}

TEST(host_and_guest_both_deploy_by_clicking_and_agree) {
    if (!child_is_installed("Xvfb") || !child_is_installed("xdotool")) {
        skip_unless_required("Xvfb and xdotool are needed");
    }
    const Scratch scratch = scratch_create();
    Player players[SIDE_COUNT];
    players[SIDE_BLUE] = sit_down(&scratch, SIDE_BLUE);
    players[SIDE_RED] = sit_down(&scratch, SIDE_RED);
    char port[WORD_SIZE];
    char address[2 * WORD_SIZE];
    (void)snprintf(port, sizeof port, "%d", free_udp_port());
    (void)snprintf(address, sizeof address, "127.0.0.1:%s", port);
    const char *guest = getenv("GLYPH_ROYALE_GUEST");
    open_window(&players[SIDE_BLUE], child_game_path(), "--port", port);
    open_window(&players[SIDE_RED], guest != NULL ? guest : child_game_path(), "--join", address);

    play(players);

    const uint64_t host_hash = check_player(&players[SIDE_BLUE]);
    assert_int_equal(check_player(&players[SIDE_RED]), host_hash);
    stand_up(&players[SIDE_BLUE]);
    stand_up(&players[SIDE_RED]);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(host_and_guest_both_deploy_by_clicking_and_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
