// screenshots FOLDER: plays the real game without a window, and writes its pictures there as PPM
// files, for scripts/screenshots. The same build always gives the same pictures, but for a party's:
// a room deals its matches at random.
#include <stdio.h>
#include <stdlib.h>

#include "app/expedition/trip.h"
#include "app/network/crowd.h"
#include "app/network/room_words.h"
#include "app/openers.h"
#include "platform/fonts.h"
#include "support/picture_file.h"

enum {
    STILL_CELL = 24,
    FILM_CELL = 16,
    FILM_TICKS = 7 * TICKS_PER_SECOND,
    WIDE_WING = 18, // cells
    SEEDS = 6,
    FIRST_ROUND_TABLES = 8,
    MATCH_SECONDS_IN = 150, // by when some crowns have been won
    TICK_MS = 1000 / TICKS_PER_SECOND,
};

typedef struct {
    const char *folder;
    Composer *composer;
    bool failed;
} Camera;

// Bots play the seats that the screen takes for people's.
typedef struct {
    Rig rig;
    Bot *bots[SIDE_COUNT];
    const SimState *state;
} Take;

typedef struct {
    const char *mode;
    const char *decks[SIDE_COUNT];
    bool hotseat;
    uint64_t seed;
    Ticks tick;
} Moment;

static void shoot(Camera *camera, Rig *rig, int32_t cell, const char *name) {
    const Frame *frame = composer_compose(camera->composer, app_draw(rig->app), cell);
    char path[1024];
    snprintf(path, sizeof path, "%s/%s.ppm", camera->folder, name);
    camera->failed |= !picture_file_write(frame, path);
}

static void let_bots_play(App *app, void *context, Match *match) {
    (void)app;
    Take *take = context;
    take->state = match_state(match);
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        Command command;
        if (take->bots[seat] != NULL &&
            bot_think(take->bots[seat], take->state, match_history(match), 0, &command)) {
            match_submit(match, &command);
        }
    }
}

static void start_take(Take *take, const Moment *moment) {
    *take = (Take){.rig = rig_open()};
    App *app = take->rig.app;
    const int32_t mode = rules_find_mode(app->rules, moment->mode);
    BattleRequest request = {
        .deal = {.mode = mode,
                 .arena = app->rules->arenas[mode_menu_arena(app->rules, mode)].id,
                 .seed = moment->seed},
        .players = {log_player(PLAYER_PERSON, "Blue", NULL),
                    moment->hotseat ? log_player(PLAYER_PERSON, "Red", NULL)
                                    : match_bot_player(BOT_NORMAL)},
        .script = {.context = take, .tick = let_bots_play}};
    for (int32_t seat = 0; seat < SIDE_COUNT; seat++) {
        if (moment->decks[seat] != NULL) {
            deck_parse(app->rules, &app->content->decks, request.deal.mode, moment->decks[seat],
                       &request.deal.decks[seat], NULL);
        }
        if (request.players[seat].kind == PLAYER_PERSON) {
            take->bots[seat] = bot_create(app->rules, BOT_NORMAL, seat, moment->seed);
        }
    }
    battle_start(app, &request);
    rig_run_ms(&take->rig, 0);
}

static void end_take(Take *take) {
    rig_close(&take->rig);
    bot_destroy(take->bots[SIDE_BLUE]);
    bot_destroy(take->bots[SIDE_RED]);
}

static void run_to(Take *take, Ticks tick) {
    while (take->state->tick < tick && take->state->phase != PHASE_OVER) {
        rig_run_ms(&take->rig, TICK_MS);
    }
}

// Many kinds of unit on both sides, shots in the air, and a hand that is not all grey.
static int32_t liveliness(const SimState *state) {
    int32_t kinds[SIDE_COUNT] = {0};
    int32_t bustle = 0;
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        const Army *army = &state->armies[side];
        for (int32_t i = 1; i < army->unit_count; i++) {
            kinds[side] += army->units[i].kind != army->units[i - 1].kind ? 1 : 0;
        }
        bustle += army->unit_count + 2 * army->shot_count;
    }
    return 2 * kinds[SIDE_BLUE] * kinds[SIDE_RED] + bustle +
           3 * min_i32(state->seats[0].elixir / 1000, 5);
}

static Moment liveliest(Moment moment) {
    Moment best = moment;
    int32_t best_score = 0;
    for (moment.seed = 1; moment.seed <= SEEDS; moment.seed++) {
        Take take;
        start_take(&take, &moment);
        for (moment.tick = FILM_TICKS; take.state->phase != PHASE_OVER; moment.tick++) {
            run_to(&take, moment.tick);
            if (liveliness(take.state) > best_score) {
                best_score = liveliness(take.state);
                best = moment;
            }
        }
        end_take(&take);
    }
    return best;
}

static void shoot_moment(Camera *camera, const Moment *moment, int32_t wing, const char *name) {
    Take take;
    start_take(&take, moment);
    app_set_margin(take.rig.app, wing * DOTS);
    run_to(&take, moment->tick);
    shoot(camera, &take.rig, STILL_CELL, name);
    end_take(&take);
}

static void film_moment(Camera *camera, const Moment *moment) {
    Take take;
    start_take(&take, moment);
    for (Ticks tick = 0; tick < FILM_TICKS; tick += 2) {
        char name[32];
        snprintf(name, sizeof name, "film-%03d", (int)tick);
        run_to(&take, moment->tick - FILM_TICKS / 2 + tick);
        shoot(camera, &take.rig, FILM_CELL, name);
    }
    end_take(&take);
}

static void shoot_menus(Camera *camera) {
    Rig rig = rig_open();
    rig_run_ms(&rig, 14000);
    shoot(camera, &rig, STILL_CELL, "title");
    decks_open(rig.app);
    rig_run_ms(&rig, 3000);
    shoot(camera, &rig, STILL_CELL, "decks");
    rig_close(&rig);
}

static void shoot_mods(Camera *camera) {
    Rig rig = rig_open();
    scratch_write_text(&rig.scratch, "profile/mods/giants.ini",
                       "[mod]\nname = Land of Giants\n[unit giant]\nhealth *= 2\n"
                       "on_attack = damage 400\n");
    scratch_write_text(&rig.scratch, "profile/mods.ini", "[mods]\non = giants\non = kaboom\n");
    rig_restart(&rig);
    mods_open(rig.app, NULL);
    rig_key(&rig, KEY_DOWN);
    shoot(camera, &rig, STILL_CELL, "mods");
    rig_close(&rig);
}

// After the first battle, whose foe has surrendered.
static void shoot_expedition(Camera *camera) {
    Rig rig = rig_open();
    trip_set_out(&rig);
    trip_go_to(&rig, RUN_AT_PRIZE);
    trip_wait(&rig);
    rig_click(&rig, trip_offer(&rig, trip_find_offer(&rig, OFFERED_RELIC)));
    rig_key(&rig, KEY_ENTER);
    rig_key(&rig, KEY_ENTER);
    rig_run_ms(&rig, 3000);
    app_set_margin(rig.app, WIDE_WING * DOTS);
    shoot(camera, &rig, STILL_CELL, "expedition");
    rig_close(&rig);
}

static bool has_semi_final(const RoomView *view) {
    const Tournament *tournament = &view->tournament;
    bool found = tournament->stage == TOURNAMENT_OVER;
    for (int32_t i = 0; i < ROOM_MAX_TABLES; i++) {
        const TableSummary *table = &view->tables[i];
        found |= table->pairing != NONE && table->seconds >= MATCH_SECONDS_IN &&
                 tournament->pairings[table->pairing].round == tournament->round_count - 2;
    }
    return found;
}

static void shoot_big_screen(Camera *camera, Crowd *crowd, const char *name) {
    app_open(crowd->rig.app, (Route){.to = ROUTE_BIG_SCREEN});
    app_set_margin(crowd->rig.app, WIDE_WING * DOTS);
    crowd_run_ms(crowd, 5000);
    shoot(camera, &crowd->rig, STILL_CELL, name);
    rig_key(&crowd->rig, KEY_ESCAPE);
    app_set_margin(crowd->rig.app, 0);
}

// Bots play for the guests, and the host looks on. Eight tables leave no room for its address.
static void shoot_party(Camera *camera) {
    static const char *const names[] = {"Bo",  "Cy", "Di",  "Eve", "Fay", "Gus", "Hal",
                                        "Ida", "Jo", "Kit", "Lou", "Max", "Nia", "Oz"};
    Crowd crowd = crowd_open("Ada", "royale");
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        crowd_invite(&crowd, names[i], i % 2 == 0 ? BOT_NORMAL : BOT_EASY);
    }
    room_client_set_people(online_client(crowd.rig.app->online), 0);
    crowd_request(&crowd, (RoomRequest){.kind = REQUEST_ADD_BOT, .level = BOT_EASY});
    crowd_request(&crowd, (RoomRequest){.kind = REQUEST_ADD_BOT, .level = BOT_EASY});
    crowd_request(&crowd, (RoomRequest){.kind = REQUEST_FORMAT, .play = {FORMAT_KNOCKOUT, 1}});
    crowd_request(&crowd, (RoomRequest){.kind = REQUEST_START});
    crowd_run_ms(&crowd, 10000);
    rig_click_text(&crowd.rig, "Hall");
    // The last of these is kept, which has the most crowns.
    while (room_matches_live(crowd_view(&crowd)) == FIRST_ROUND_TABLES &&
           crowd_view(&crowd)->tables[0].seconds < MATCH_SECONDS_IN) {
        shoot(camera, &crowd.rig, STILL_CELL, "hall");
        crowd_run_ms(&crowd, 5000);
    }
    shoot_big_screen(camera, &crowd, "big_screen");
    rig_click_text(&crowd.rig, "Tournament");
    while (!has_semi_final(crowd_view(&crowd))) {
        crowd_run_ms(&crowd, 1000);
    }
    shoot(camera, &crowd.rig, STILL_CELL, "bracket");
    while (crowd_view(&crowd)->tournament.stage != TOURNAMENT_OVER) {
        crowd_run_ms(&crowd, 1000);
    }
    shoot(camera, &crowd.rig, STILL_CELL, "champion");
    crowd_close(&crowd);
}

int main(int argc, char **argv) {
    Error error = {"usage: screenshots FOLDER"};
    Fonts *fonts = argc == 2 ? fonts_open(&error) : NULL;
    if (fonts == NULL) {
        fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    Camera camera = {.folder = argv[1], .composer = composer_create(fonts_source(fonts))};
    const Moment battle = liveliest((Moment){.mode = "royale", .decks = {"beatdown", "air"}});
    const Moment hotseat = liveliest((Moment){.mode = "triple", .hotseat = true});
    const Moment advance = liveliest((Moment){.mode = "advance", .hotseat = true});
    shoot_menus(&camera);
    shoot_mods(&camera);
    shoot_expedition(&camera);
    shoot_party(&camera);
    shoot_moment(&camera, &battle, 0, "battle");
    shoot_moment(&camera, &battle, WIDE_WING, "wide");
    shoot_moment(&camera, &hotseat, 0, "hotseat");
    shoot_moment(&camera, &advance, 0, "advance");
    film_moment(&camera, &battle);
    composer_destroy(camera.composer);
    fonts_close(fonts);
    if (camera.failed) {
        fprintf(stderr, "cannot write to %s\n", camera.folder);
    }
    return camera.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
