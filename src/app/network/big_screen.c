// A party for a projector. It opens the battles that its director chooses, and between them shows
// how the party stands. It needs no input.
#include "app/openers.h"
#include "app/outfit.h"
#include "app/tournament_board.h"
#include "battle_room.h"
#include "join_sign.h"
#include "room_chat.h"
#include "room_words.h"
#include "table_scores.h"
#include "view/arena_map.h"

enum {
    STANDINGS_MS = 6000, // after a match that has changed them
    CHAMPION_MS = 30000, // before a friendly match may take the screen
    TITLE_ROWS = 3,
    EXIT_ROW = CANVAS_ROWS - 2,
    CARD_DOTS = 15 * DOTS / 4,
    WING_CARDS = 5,
    PLAYERS_UNDER_SIGN = 27, // a longer list needs its rows
    NARROWEST_BOARD = 18 * DOTS,
};

typedef struct {
    BattleLink link;
    Director director;
    JoinSign sign;
    int32_t matches_shown;
    int64_t resting_until_ms; // no battle opens before
    int32_t crowned;          // the number of the last tournament whose champion it has shown
    int64_t crowned_ms;
} BigScreen;

static bool has_champion(const RoomView *view) {
    return tournament_champion(&view->tournament) != NONE;
}

static void close_screen(App *app) {
    if (app->online != NULL) {
        room_client_watch(online_client(app->online), NONE);
    }
    app_pop(app);
}

// The next match is fetched meanwhile, so that it opens at its present.
static void follow_tables(App *app, BigScreen *screen) {
    const RoomView *view = screen->link.view;
    const int32_t table = director_choose(&screen->director, view, NULL, app->now_ms);
    room_client_watch(screen->link.client, table);
    if (table == view->state.table && view->stage == ROOM_PLAYING && !view->table.catching_up &&
        view->match_count != screen->matches_shown && app->now_ms >= screen->resting_until_ms) {
        screen->matches_shown = view->match_count;
        screen->director.since_ms = app->now_ms;
        battle_link_open(&screen->link, app);
    }
}

static void update(App *app, void *state) {
    BigScreen *screen = state;
    const RoomView *view = screen->link.view;
    app->keep_awake = true;
    if (app->online == NULL || screen->link.has_left || view->stage == ROOM_CLOSED ||
        (view->stage == ROOM_PLAYING && view->table.seats != 0)) {
        close_screen(app);
        return;
    }
    app_wear_room(app, screen);
    join_sign_update(&screen->sign, app);
    if (has_champion(view) && view->tournament.number != screen->crowned) {
        screen->crowned = view->tournament.number;
        screen->crowned_ms = app->now_ms;
        screen->resting_until_ms = app->now_ms + CHAMPION_MS;
        mixer_play_cue(app->mixer, CUE_VICTORY);
    } else if (view->tournament.stage == TOURNAMENT_RUNNING) {
        screen->resting_until_ms = min_i64(screen->resting_until_ms, app->now_ms + STANDINGS_MS);
    }
    follow_tables(app, screen);
}

static void resume(App *app, void *state) {
    BigScreen *screen = state;
    const MatchFacts *facts = &screen->link.facts;
    if (app->online != NULL && facts->pairing != NONE && screen->link.bound_for == NONE &&
        screen->link.view->tournament.pairings[facts->pairing].stage == PAIRING_DONE) {
        screen->resting_until_ms = app->now_ms + STANDINGS_MS;
    }
    update(app, screen);
}

// The lobby then asks a host who closes the window again.
static bool holds_quit(App *app, void *state) {
    const RoomView *view = ((const BigScreen *)state)->link.view;
    if (app->online == NULL || !view->is_host ||
        (table_next_live(view, NONE, 1) == NONE && view->tournament.stage != TOURNAMENT_RUNNING)) {
        return false;
    }
    app_toast(app, TOAST_INFO, "The party runs in this window, and would stop with it.");
    close_screen(app);
    return true;
}

static void draw_wing(const App *app, const RoomView *view, Canvas *canvas, Box box) {
    int32_t cards = 0;
    for (int32_t table = 0; table < ROOM_MAX_TABLES && cards < WING_CARDS; table++) {
        if (room_table_is_used(&view->tables[table])) {
            table_draw_card(canvas, (Box){box.x, box.y, box.width, CARD_DOTS - DOTS / 4}, view,
                            table, app_view_options(app));
            box.y += CARD_DOTS;
            box.height -= CARD_DOTS;
            cards++;
        }
    }
    room_chat_draw(app, view, canvas, box);
}

static Message word_trouble(const RoomView *view) {
    if (view->host_silent) {
        return message_of("No connection to %s.", view->host_name);
    }
    if (!view->state.settings.spectators_allowed && !view->is_owner) {
        return message_of("The host has turned watching off.");
    }
    return (Message){{0}};
}

// A guest has a host's custom arena only once its pack has come.
static void draw_setting(const App *app, const RoomView *view, Canvas *canvas, Box box) {
    const RoomSettings *settings = &view->state.settings;
    const int32_t arena = rules_find_arena(app->rules, settings->arena_id);
    canvas_label(canvas, (Box){box.x, box.y, box.width, DOTS}, ALIGN_CENTRE, THEME_TEXT,
                 message_of("%s in %s", settings->mode, settings->arena).text);
    if (settings->rules_hash == app->content->rules_hash && arena != NONE) {
        arena_draw_map(canvas, (Box){box.x, box.y + 3 * DOTS / 2, box.width, box.width * 9 / 8},
                       app->rules, app->art, arena, app_view_options(app).colour_blind);
    }
}

static Box inside_of(Box wing, Box stage) {
    return (Box){wing.x + DOTS, stage.y, wing.width - 2 * DOTS, stage.height};
}

// The most that leaves a drawing the room it needs, in steps that keep the letters even.
static int32_t choose_zoom(Box box, int32_t width, int32_t height) {
    int32_t percent = 200;
    while (percent > WHOLE &&
           (width * percent / WHOLE > box.width || height * percent / WHOLE > box.height)) {
        percent -= 50;
    }
    return percent;
}

static void draw_board(const App *app, const RoomView *view, Canvas *canvas, Box box) {
    const int32_t height = min_i32(box.height, tournament_board_height(&view->tournament));
    const int32_t width = NARROWEST_BOARD + view->tournament.entrant_count * DOTS;
    const int32_t zoom = choose_zoom(box, width, height);
    const int32_t first = canvas->count;
    const Point origin = {box.x, box.y + (box.height - height * zoom / WHOLE) / 3};
    tournament_draw_board(canvas, (Box){origin.x, origin.y, box.width * WHOLE / zoom, height}, view,
                          app_view_options(app));
    canvas_magnify(canvas, first, origin, zoom);
}

static void draw_players(const App *app, const RoomView *view, Ui *ui, Box box) {
    Canvas *canvas = ui_canvas(ui);
    const int32_t heading = 3 * DOTS / 2;
    const int32_t zoom =
        choose_zoom(box, NARROWEST_BOARD, (room_headcount(view).count + 1) * heading);
    const int32_t first = canvas->count;
    const Box small = {box.x, box.y, box.width * WHOLE / zoom, box.height * WHOLE / zoom};
    ui_heading(ui, (Box){box.x, box.y, small.width, DOTS}, "Players and their matches");
    hall_draw_scores(canvas, (Box){box.x, box.y + heading, small.width, small.height - heading},
                     view, app_view_options(app));
    canvas_magnify(canvas, first, (Point){box.x, box.y}, zoom);
}

// A board takes the left wing as well.
static void draw_standing(const App *app, const BigScreen *screen, Ui *ui, Box box) {
    const RoomView *view = screen->link.view;
    Canvas *canvas = ui_canvas(ui);
    const Box wing = canvas_wing(canvas, WING_LEFT);
    const bool has_wings = !box_is_empty(wing);
    const int32_t gained = has_wings ? wing.width - DOTS / 2 : 0;
    if (has_wings) {
        draw_wing(app, view, canvas, inside_of(canvas_wing(canvas, WING_RIGHT), box));
    }
    if (view->tournament.stage == TOURNAMENT_RUNNING) {
        draw_board(app, view, canvas, (Box){box.x - gained, box.y, box.width + gained, box.height});
        return;
    }
    if (has_wings) {
        draw_setting(app, view, canvas, inside_of(wing, box));
    }
    if (room_headcount(view).players <= PLAYERS_UNDER_SIGN) {
        join_sign_draw(&screen->sign, view, canvas, box_take_top(&box, JOIN_SIGN_DOTS));
        box_take_top(&box, DOTS);
    }
    draw_players(app, view, ui, box);
}

static void draw_interval(const App *app, const BigScreen *screen, Ui *ui) {
    const RoomView *view = screen->link.view;
    Canvas *canvas = ui_canvas(ui);
    const Box bounds = canvas_bounds(canvas);
    canvas_fill(canvas, (Box){bounds.x, 0, bounds.width, TITLE_ROWS * DOTS}, THEME_PANEL);
    canvas_title(canvas, (Point){CANVAS_WIDTH / 2, 3 * DOTS / 4}, ALIGN_CENTRE, 3 * DOTS / 2,
                 THEME_GOLD, "GLYPH ROYALE");
    draw_standing(app, screen, ui,
                  box_text(1, TITLE_ROWS + 1, TEXT_COLUMNS - 2, CANVAS_ROWS - TITLE_ROWS - 6));
    const Message trouble = word_trouble(view);
    const bool is_fine = trouble.text[0] == '\0';
    if (is_fine && box_is_empty(canvas_wing(canvas, WING_RIGHT)) &&
        table_next_live(view, NONE, 1) != NONE) {
        tables_draw_scores(
            app, view, NONE, canvas,
            (Box){0, (EXIT_ROW - 3) * DOTS + DOTS / 3, CANVAS_WIDTH / 2, 4 * DOTS / 3},
            (Point){2, 2});
    } else {
        ui_label(ui, box_text(0, CANVAS_ROWS - 4, TEXT_COLUMNS, 2), ALIGN_CENTRE,
                 is_fine ? THEME_MUTED : THEME_WARNING, "%s",
                 is_fine ? "The next match will show here." : trouble.text);
    }
}

static void list_widgets(App *app, void *state, Ui *ui) {
    BigScreen *screen = state;
    const RoomView *view = screen->link.view;
    Canvas *canvas = ui_canvas(ui);
    if (app->online == NULL) {
        return;
    }
    if (has_champion(view)) {
        Box page = canvas_bounds(canvas);
        page.height = EXIT_ROW * DOTS;
        tournament_draw_champion(canvas, page, &view->tournament, app->now_ms - screen->crowned_ms,
                                 app_view_options(app));
    } else {
        draw_interval(app, screen, ui);
    }
    if (link_list_exit(&screen->link, ui, EXIT_ROW)) {
        close_screen(app);
    }
}

void big_screen_open(App *app) {
    static const Screen big_screen = {.name = "big screen",
                                      .state_size = sizeof(BigScreen),
                                      .enter = update,
                                      .resume = resume,
                                      .holds_quit = holds_quit,
                                      .update = update,
                                      .widgets = list_widgets};
    BigScreen *screen = app_push(app, &big_screen);
    if (screen != NULL) {
        *screen = (BigScreen){.link = {.app = app,
                                       .client = online_client(app->online),
                                       .view = online_view(app->online),
                                       .director = &screen->director,
                                       .stirred_ms = app->now_ms}};
    }
}
