// After the match: tower health and elixir over time, damage by card, and elixir leaked.
#include <stdio.h>

#include "app/match_words.h"
#include "app/openers.h"
#include "base/text.h"
#include "damage.h"
#include "plots.h"

enum {
    PLOT_LEFT = 6 * TEXT_DOTS,
    PLOT_WIDTH = 72 * PLOT_DOTS,
    HEALTH_ROW = 5,
    ELIXIR_ROW = 14,
    DAMAGE_ROW = 23,
    SIDE_COLUMNS = 25,
    LEAD_IN_TICKS = 3 * TICKS_PER_SECOND, // watching starts this far before the chosen moment
};

typedef struct {
    Replay *replay;
    int32_t seat; // the player's own
    int32_t team; // whose two seats are compared, in Teams: 0 for the player's
    Ticks *chosen;
    int32_t sample; // under the cursor
} Statistics;

static const Box health_box = {PLOT_LEFT, (HEALTH_ROW + 1) * DOTS + 16, PLOT_WIDTH, 21 * PLOT_DOTS};
static const Box elixir_box = {PLOT_LEFT, (ELIXIR_ROW + 1) * DOTS + 16, PLOT_WIDTH, 19 * PLOT_DOTS};

static const Mode *mode_of(const Replay *replay) {
    return &replay_rules(replay)->modes[replay_end(replay)->mode];
}

static bool has_teams(const Statistics *page) {
    return replay_end(page->replay)->seat_count == MAX_SEATS;
}

// With the mark that its line has in the plots.
static Message side_title(const Statistics *page, Side side) {
    return message_of("%s %s", side == seat_side(page->seat) ? "■" : "♦",
                      words_side(replay_header(page->replay), side).text);
}

static void draw_score(const App *app, const Statistics *page, Ui *ui) {
    const SimState *end = replay_end(page->replay);
    const LogHeader *header = replay_header(page->replay);
    const Side near = seat_side(page->seat);
    const Side far = side_other(near);
    const int32_t top = 2 * DOTS + 32;
    const int32_t height = has_teams(page) ? SMALL_TEXT : DOTS;
    canvas_label_sized(ui_canvas(ui), (Box){2 * TEXT_DOTS, top, 20 * TEXT_DOTS, DOTS}, ALIGN_RIGHT,
                       height, side_colour(app, near, near), side_title(page, near).text);
    canvas_label_sized(ui_canvas(ui), (Box){34 * TEXT_DOTS, top, 20 * TEXT_DOTS, DOTS}, ALIGN_LEFT,
                       height, side_colour(app, far, near), side_title(page, far).text);
    char score[32];
    snprintf(score, sizeof score, "%d-%d", (int)end->armies[near].crowns,
             (int)end->armies[far].crowns);
    canvas_title(ui_canvas(ui), (Point){CANVAS_WIDTH / 2, top + LINE_DOTS}, ALIGN_CENTRE, DOTS,
                 THEME_GOLD, score);
    ui_label(ui, (Box){0, top + DOTS + 16, CANVAS_WIDTH, DOTS}, ALIGN_CENTRE, THEME_MUTED,
             "%s after %s", words_result(header, end->result, end->ending).text,
             words_clock(end->clock).text);
}

static void label_axis(Canvas *canvas, Box plot, int32_t top, int32_t middle, int32_t bottom) {
    const int32_t values[] = {top, middle, bottom};
    for (int32_t i = 0; i < COUNT_OF(values); i++) {
        char text[16];
        snprintf(text, sizeof text, "%d", (int)values[i]);
        const int32_t y = plot.y + (plot.height - PLOT_DOTS) * i / 2 + (PLOT_DOTS - TINY_TEXT) / 2;
        canvas_text_at(canvas, (Point){plot.x - 24, y}, ALIGN_RIGHT, TINY_TEXT, THEME_MUTED, text);
    }
}

// A heading, and at its right two values under the cursor, each in its seat's colour.
static void draw_heading(const Plot *plot, Ui *ui, int32_t row, const char *title,
                         const int32_t seats[2], char values[2][16]) {
    ui_heading(ui, box_text(UI_MARGIN, row, UI_WIDTH - 15, 1), title);
    for (int32_t i = 0; i < 2; i++) {
        ui_label(ui, box_text(40 + 7 * i, row, 7, 1), ALIGN_RIGHT, plot->colours[seats[i]], "%s",
                 values[i]);
    }
}

static void draw_plots(const Statistics *page, const Plot *plot, Ui *ui) {
    Canvas *canvas = ui_canvas(ui);
    const StatSample *sample = &plot->stats->samples[page->sample];
    const Mode *mode = mode_of(page->replay);
    const int32_t sides[] = {(int32_t)plot->near, (int32_t)side_other(plot->near)};
    char health[2][16];
    char elixir[2][16];
    for (int32_t i = 0; i < 2; i++) {
        const int32_t held = sample->elixir[plot->pair[i]];
        snprintf(health[i], sizeof health[i], "%d", (int)sample->tower_health[sides[i]]);
        snprintf(elixir[i], sizeof elixir[i], "%d.%d", (int)(held / ELIXIR),
                 (int)(held % ELIXIR / 100));
    }
    const Ticks clock = min_i32(page->sample * TICKS_PER_SECOND, replay_end(page->replay)->clock);
    char title[TITLE_SIZE];
    snprintf(title, sizeof title, "Tower health at %.8s", words_clock(clock).text);
    draw_heading(plot, ui, HEALTH_ROW, title, sides, health);
    plot_tower_health(plot, canvas, health_box);
    const int32_t full = plot->stats->samples[0].tower_health[SIDE_BLUE];
    label_axis(canvas, health_box, full, full / 2, 0);

    snprintf(title, sizeof title, "%s", mode->resource);
    title[0] = text_upper(title[0]);
    draw_heading(plot, ui, ELIXIR_ROW, title, plot->pair, elixir);
    const int32_t cap = max_i32(mode_elixir_cap(mode, SIDE_BLUE), mode_elixir_cap(mode, SIDE_RED));
    plot_elixir(plot, canvas, elixir_box, cap * ELIXIR);
    label_axis(canvas, elixir_box, cap, 0, cap);
    plot_time_axis(plot, canvas, box_moved(elixir_box, 0, elixir_box.height + 2 * LINE_DOTS));
}

static void watch_from_cursor(App *app, const Statistics *page) {
    const SimState *end = replay_end(page->replay);
    const Ticks tick = end->tick - end->clock + page->sample * TICKS_PER_SECOND - LEAD_IN_TICKS;
    if (page->chosen != NULL) {
        *page->chosen = max_i32(tick, 0);
        app_pop(app);
        return;
    }
    const ShownReplay shown = {.replay = page->replay, .seat = page->seat, .tick = tick};
    app_open(app, (Route){.to = ROUTE_VIEWER, .shown = shown});
}

static void run_cursor(App *app, Statistics *page, const Plot *plot, Ui *ui) {
    const Box both = {PLOT_LEFT, health_box.y, PLOT_WIDTH,
                      elixir_box.y + elixir_box.height - health_box.y};
    const Spot spot = ui_spot(ui, both, SPOT_KEEPS_LEFT_RIGHT);
    const int32_t last = plot->stats->sample_count - 1;
    const bool pointing = ui_device(ui) == DEVICE_POINTER;
    if (spot.hovered || (pointing && spot.pressed)) {
        page->sample = plot_sample_at(plot, both, spot.pointer.x);
    }
    page->sample = clamp_i32(page->sample + spot.step.x * max_i32(last / 60, 1), 0, last);
    ui_hint(ui, pointing ? "Click" : "Enter", "A", pointing ? "a plot to watch" : "Watch");
    if (!pointing) {
        ui_hint(ui, "←→", "←→", "Moment");
    }
    if (spot.pressed) {
        watch_from_cursor(app, page);
    }
}

// It compares the two players, or in Teams two team-mates.
static Plot plot_of(const App *app, const Statistics *page) {
    Plot plot = {.stats = replay_stats(page->replay), .near = seat_side(page->seat)};
    for (int32_t seat = 0; seat < MAX_SEATS; seat++) {
        plot.colours[seat] = seat_colour(app, seat, plot.near);
    }
    const int32_t first = (int32_t)(page->team == 0 ? plot.near : side_other(plot.near));
    plot.pair[0] = first;
    plot.pair[1] = has_teams(page) ? seat_mate(first) : (int32_t)side_other(plot.near);
    return plot;
}

static void list_foot(App *app, Statistics *page, Ui *ui) {
    if (has_teams(page)) {
        static const char *const teams[] = {"■ Bottom team", "♦ Top team"};
        ui_tabs(ui, box_text(UI_MARGIN, 35, 36, 2), &page->team, teams, COUNT_OF(teams));
    }
    const Box record = has_teams(page) ? box_text(38, 35, 17, 2) : box_text(18, 35, 20, 2);
    if (ui_button(ui, record, "Wins and losses")) {
        app_open(app, (Route){.to = ROUTE_RECORD});
    }
}

static void list_widgets(App *app, void *state, Ui *ui) {
    Statistics *page = state;
    const Plot plot = plot_of(app, page);
    if (ui_page(ui, "Statistics")) {
        app_pop(app);
    }
    run_cursor(app, page, &plot, ui);
    draw_score(app, page, ui);
    draw_plots(page, &plot, ui);
    const int32_t x = plot_x(&plot, health_box, page->sample);
    canvas_fill(ui_canvas(ui), (Box){x, health_box.y, LINE_DOTS, health_box.height}, THEME_GOLD);
    canvas_fill(ui_canvas(ui), (Box){x, elixir_box.y, LINE_DOTS, elixir_box.height}, THEME_GOLD);

    ui_heading(ui, box_text(UI_MARGIN, DAMAGE_ROW, UI_WIDTH - 15, 1), "Damage by card");
    ui_label(ui, box_text(UI_MARGIN, DAMAGE_ROW, UI_WIDTH, 1), ALIGN_RIGHT, THEME_GOLD,
             "─ to towers");
    for (int32_t i = 0; i < COUNT_OF(plot.pair); i++) {
        const int32_t column = i == 0 ? UI_MARGIN : TEXT_COLUMNS - UI_MARGIN - SIDE_COLUMNS;
        damage_draw_seat(ui, box_text(column, DAMAGE_ROW + 1, SIDE_COLUMNS, 1), page->replay,
                         plot.pair[i], plot.colours[plot.pair[i]]);
    }
    list_foot(app, page, ui);
}

static void leave(App *app, void *state) {
    (void)app;
    replay_close(((Statistics *)state)->replay);
}

static const Screen statistics_screen = {
    .name = "statistics",
    .state_size = sizeof(Statistics),
    .leave = leave,
    .widgets = list_widgets,
};

void statistics_open(App *app, ShownReplay shown) {
    Replay *replay = shown.replay;
    const bool secret = replay_hides_hands(replay);
    if (secret) {
        app_toast(app, TOAST_INFO, "This match has no statistics until it has ended.");
    }
    Statistics *page = secret ? NULL : app_push(app, &statistics_screen);
    if (page == NULL) {
        return;
    }
    *page = (Statistics){.replay = replay_hold(replay),
                         .seat = shown.seat,
                         .chosen = shown.chosen,
                         .sample = replay_stats(replay)->sample_count - 1};
}
