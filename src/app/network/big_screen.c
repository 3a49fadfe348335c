// A party for a projector. It opens the battles that its director chooses, and between them shows
// how the party stands. It needs no input.
#include "app/openers.h"
#include "app/tournament_board.h"
#include "battle_room.h"
#include "room_chat.h"
#include "table_scores.h"

enum {
    STANDINGS_MS = 6000, // after a match that has changed them
    CHAMPION_MS = 30000, // before a friendly match may take the screen
    TITLE_ROWS = 3,
    CARD_DOTS = 15 * DOTS / 4,
    WING_CARDS = 5,
};

typedef struct {
    BattleLink link;
    Director director;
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

static bool is_in_use(const TableSummary *table) {
    bool taken = false;
    for (int32_t seat = 0; seat < table->seat_count; seat++) {
        taken |= table->occupants[seat] != OCCUPANT_NONE;
    }
    return taken;
}

static void draw_wing(const App *app, const RoomView *view, Canvas *canvas, Box box) {
    int32_t cards = 0;
    for (int32_t table = 0; table < ROOM_MAX_TABLES && cards < WING_CARDS; table++) {
        if (is_in_use(&view->tables[table])) {
            table_draw_card(canvas, (Box){box.x, box.y, box.width, CARD_DOTS - DOTS / 4}, view,
                            table, app_view_options(app));
            box.y += CARD_DOTS;
            box.height -= CARD_DOTS;
            cards++;
        }
    }
    room_chat_draw(app, view, canvas, box);
}

static Message word_footer(const RoomView *view) {
    if (view->host_silent) {
        return message_of("No connection to %s.", view->host_name);
    }
    if (!view->state.settings.spectators_allowed && !view->is_owner) {
        return message_of("The host has turned watching off.");
    }
    return message_of("%s", has_champion(view) ? "" : "The next match will show here.");
}

static void draw_standing(const App *app, const BigScreen *screen, Canvas *canvas, Box box) {
    const RoomView *view = screen->link.view;
    const ViewOptions options = app_view_options(app);
    if (has_champion(view)) {
        tournament_draw_champion(canvas, box, &view->tournament, app->now_ms - screen->crowned_ms,
                                 options);
    } else if (view->tournament.stage == TOURNAMENT_RUNNING) {
        const int32_t height = min_i32(box.height, tournament_board_height(&view->tournament));
        tournament_draw_board(canvas, box_around(box_centre(box), box.width, height), view,
                              options);
    } else {
        hall_draw_scores(canvas, box, view, options);
    }
}

static void list_widgets(App *app, void *state, Ui *ui) {
    BigScreen *screen = state;
    const RoomView *view = screen->link.view;
    Canvas *canvas = ui_canvas(ui);
    if (app->online == NULL) {
        return;
    }
    const Box bounds = canvas_bounds(canvas);
    const Box wing = canvas_wing(canvas, WING_RIGHT);
    const bool has_wing = !box_is_empty(wing) && !has_champion(view);
    Box stage = box_cells(0, TITLE_ROWS + 1, CANVAS_COLUMNS, CANVAS_ROWS - TITLE_ROWS - 5);
    canvas_fill(canvas, (Box){bounds.x, 0, bounds.width, TITLE_ROWS * DOTS}, THEME_PANEL);
    canvas_title(canvas, (Point){CANVAS_WIDTH / 2, 3 * DOTS / 4}, ALIGN_CENTRE, 3 * DOTS / 2,
                 THEME_GOLD, "GLYPH ROYALE");
    if (has_wing) {
        draw_wing(app, view, canvas,
                  (Box){wing.x + DOTS / 2, stage.y, wing.width - 3 * DOTS / 2, stage.height});
        stage.x -= wing.width - DOTS / 2;
        stage.width += wing.width - DOTS / 2;
    }
    draw_standing(app, screen, canvas,
                  (Box){stage.x + TEXT_DOTS, stage.y, stage.width - DOTS, stage.height});
    if (!has_wing && table_next_live(view, NONE, 1) != NONE) {
        tables_draw_scores(app, view, NONE, canvas,
                           (Box){0, (CANVAS_ROWS - 3) * DOTS, CANVAS_WIDTH / 2, 4 * DOTS / 3},
                           (Point){2, 2});
    } else {
        ui_label(ui, box_text(0, CANVAS_ROWS - 4, TEXT_COLUMNS, 2), ALIGN_CENTRE,
                 view->host_silent ? THEME_WARNING : THEME_MUTED, "%s", word_footer(view).text);
    }
    if (link_list_exit(&screen->link, ui)) {
        close_screen(app);
    }
}

void big_screen_open(App *app) {
    static const Screen big_screen = {.name = "big screen",
                                      .state_size = sizeof(BigScreen),
                                      .enter = update,
                                      .resume = resume,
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
