// After the match: tower health and elixir over time, damage by card, and elixir leaked.
#include <stdio.h>

#include "app/match_words.h"
#include "app/openers.h"
#include "base/text.h"
#include "plots.h"

enum {
    PLOT_LEFT = 6 * TEXT_DOTS,
    PLOT_WIDTH = 72 * PLOT_DOTS,
    HEALTH_ROW = 5,
    ELIXIR_ROW = 14,
    DAMAGE_ROW = 23,
    DAMAGE_LINES = MAX_DECK + 1, // and one for the towers
    SIDE_COLUMNS = 25,
    LEAD_IN_TICKS = 3 * TICKS_PER_SECOND, // watching starts this far before the chosen moment
};

typedef struct {
    Replay *replay;
    Side near;
    Ticks *chosen;
    int32_t sample; // under the cursor
} Statistics;

static const Box health_box = {PLOT_LEFT, (HEALTH_ROW + 1) * DOTS + 16, PLOT_WIDTH, 21 * PLOT_DOTS};
static const Box elixir_box = {PLOT_LEFT, (ELIXIR_ROW + 1) * DOTS + 16, PLOT_WIDTH, 19 * PLOT_DOTS};

static const Mode *mode_of(const Replay *replay) {
    return &replay_rules(replay)->modes[replay_end(replay)->mode];
}

static void draw_score(const App *app, const Statistics *page, Ui *ui) {
    const SimState *end = replay_end(page->replay);
    const LogHeader *header = replay_header(page->replay);
    const Side far = side_other(page->near);
    const int32_t top = 2 * DOTS + 32;
    ui_label(ui, (Box){2 * TEXT_DOTS, top, 20 * TEXT_DOTS, DOTS}, ALIGN_RIGHT,
             side_colour(app, page->near, page->near), "■ %s", header->players[page->near].name);
    ui_label(ui, (Box){34 * TEXT_DOTS, top, 20 * TEXT_DOTS, DOTS}, ALIGN_LEFT,
             side_colour(app, far, page->near), "♦ %s", header->players[far].name);
    char score[32];
    snprintf(score, sizeof score, "%d-%d", (int)end->armies[page->near].crowns,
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

// A heading, and at its right both sides' values under the cursor.
static void draw_heading(const Plot *plot, Ui *ui, int32_t row, const char *title,
                         char values[SIDE_COUNT][16]) {
    const Side far = side_other(plot->near);
    ui_heading(ui, box_text(UI_MARGIN, row, UI_WIDTH - 15, 1), title);
    ui_label(ui, box_text(40, row, 7, 1), ALIGN_RIGHT, plot->colours[plot->near], "%s",
             values[plot->near]);
    ui_label(ui, box_text(47, row, 7, 1), ALIGN_RIGHT, plot->colours[far], "%s", values[far]);
}

static void draw_plots(const Statistics *page, const Plot *plot, Ui *ui) {
    Canvas *canvas = ui_canvas(ui);
    const StatSample *sample = &plot->stats->samples[page->sample];
    const Mode *mode = mode_of(page->replay);
    char health[SIDE_COUNT][16];
    char elixir[SIDE_COUNT][16];
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        snprintf(health[side], sizeof health[side], "%d", (int)sample->tower_health[side]);
        snprintf(elixir[side], sizeof elixir[side], "%d.%d", (int)(sample->elixir[side] / ELIXIR),
                 (int)(sample->elixir[side] % ELIXIR / 100));
    }
    const Ticks clock = min_i32(page->sample * TICKS_PER_SECOND, replay_end(page->replay)->clock);
    char title[TITLE_SIZE];
    snprintf(title, sizeof title, "Tower health at %.8s", words_clock(clock).text);
    draw_heading(plot, ui, HEALTH_ROW, title, health);
    plot_tower_health(plot, canvas, health_box);
    const int32_t full = plot->stats->samples[0].tower_health[SIDE_BLUE];
    label_axis(canvas, health_box, full, full / 2, 0);

    snprintf(title, sizeof title, "%s", mode->resource);
    title[0] = text_upper(title[0]);
    draw_heading(plot, ui, ELIXIR_ROW, title, elixir);
    plot_elixir(plot, canvas, elixir_box, mode->elixir_cap * ELIXIR);
    label_axis(canvas, elixir_box, mode->elixir_cap, 0, mode->elixir_cap);
    plot_time_axis(plot, canvas, box_moved(elixir_box, 0, elixir_box.height + 2 * LINE_DOTS));
}

typedef struct {
    const char *name;
    CardStats figures;
} DamageLine;

// The cards that were played, by falling damage, and then the towers.
static int32_t list_damage(const Statistics *page, Side side, DamageLine lines[DAMAGE_LINES]) {
    const Rules *rules = replay_rules(page->replay);
    const SeatStats *stats = &replay_stats(page->replay)->seats[side];
    bool listed[MAX_CARDS] = {false};
    int32_t count = 0;
    while (count < MAX_DECK) {
        int32_t best = NONE;
        for (int32_t card = 0; card < rules->card_count; card++) {
            if (!listed[card] && stats->cards[card].plays > 0 &&
                (best == NONE || stats->cards[card].damage > stats->cards[best].damage)) {
                best = card;
            }
        }
        if (best == NONE) {
            break;
        }
        listed[best] = true;
        lines[count++] = (DamageLine){rules->cards[best].name, stats->cards[best]};
    }
    if (replay_stats(page->replay)->damage_by_towers[side] > 0) {
        lines[count++] =
            (DamageLine){"Towers", {.damage = replay_stats(page->replay)->damage_by_towers[side]}};
    }
    return count;
}

static int64_t greatest_damage(const MatchStats *stats) {
    int64_t most = 1;
    for (const SeatStats *side = stats->seats; side < stats->seats + SIDE_COUNT; side++) {
        most = max_i64(stats->damage_by_towers[side - stats->seats], most);
        for (int32_t card = 0; card < MAX_CARDS; card++) {
            most = max_i64(side->cards[card].damage, most);
        }
    }
    return most;
}

static void draw_damage_line(Ui *ui, Box row, const DamageLine *line, int64_t most, Colour colour) {
    Box bar = {row.x, row.y + LINE_DOTS, 0, row.height - 2 * LINE_DOTS};
    bar.width = (int32_t)(line->figures.damage * row.width / most);
    canvas_fill(ui_canvas(ui), bar, colour_fade(colour, 25));
    bar = (Box){bar.x, bar.y + bar.height - 2 * LINE_DOTS,
                (int32_t)(line->figures.tower_damage * row.width / most), 2 * LINE_DOTS};
    canvas_fill(ui_canvas(ui), bar, THEME_GOLD);
    const bool card = line->figures.plays > 0;
    ui_label(ui, (Box){row.x + 8, row.y, 16 * TEXT_DOTS, row.height}, ALIGN_LEFT,
             card ? THEME_TEXT : THEME_MUTED, "%s", line->name);
    if (card) {
        char plays[16];
        snprintf(plays, sizeof plays, "x%d", (int)line->figures.plays);
        canvas_text_at(ui_canvas(ui), (Point){row.x + 19 * TEXT_DOTS, row.y + 20}, ALIGN_RIGHT,
                       TINY_TEXT, THEME_MUTED, plays);
    }
    ui_label(ui, row, ALIGN_RIGHT, colour, "%lld", (long long)line->figures.damage);
}

static void draw_side(const Statistics *page, const Plot *plot, Ui *ui, Side side) {
    const int32_t column = side == page->near ? UI_MARGIN : TEXT_COLUMNS - UI_MARGIN - SIDE_COLUMNS;
    DamageLine lines[DAMAGE_LINES];
    const int32_t count = list_damage(page, side, lines);
    for (int32_t i = 0; i < count; i++) {
        draw_damage_line(ui, box_text(column, DAMAGE_ROW + 1 + i, SIDE_COLUMNS, 1), &lines[i],
                         greatest_damage(plot->stats), plot->colours[side]);
    }
    if (count == 0) {
        canvas_text(ui_canvas(ui), column, DAMAGE_ROW + 1, THEME_DISABLED, "No card was played");
    }
    const SeatStats *stats = &plot->stats->seats[side];
    const Box foot =
        box_moved(box_text(column, DAMAGE_ROW + 1 + DAMAGE_LINES, SIDE_COLUMNS, 1), 0, DOTS / 2);
    ui_label(ui, foot, ALIGN_LEFT, THEME_MUTED, "Spent %d", (int)stats->spent);
    ui_label(ui, foot, ALIGN_RIGHT, THEME_ELIXIR, "Leaked %d.%d", (int)(stats->leaked / ELIXIR),
             (int)(stats->leaked % ELIXIR / 100));
}

static void watch_from_cursor(App *app, const Statistics *page) {
    const SimState *end = replay_end(page->replay);
    const Ticks tick = end->tick - end->clock + page->sample * TICKS_PER_SECOND - LEAD_IN_TICKS;
    if (page->chosen != NULL) {
        *page->chosen = max_i32(tick, 0);
        app_pop(app);
        return;
    }
    const ShownReplay shown = {.replay = page->replay, .seat = (int32_t)page->near, .tick = tick};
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

static void list_widgets(App *app, void *state, Ui *ui) {
    Statistics *page = state;
    const Plot plot = {
        replay_stats(page->replay),
        page->near,
        {side_colour(app, SIDE_BLUE, page->near), side_colour(app, SIDE_RED, page->near)}};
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
    draw_side(page, &plot, ui, SIDE_BLUE);
    draw_side(page, &plot, ui, SIDE_RED);
    if (ui_button(ui, box_text(18, 35, 20, 2), "Wins and losses")) {
        app_open(app, (Route){.to = ROUTE_RECORD});
    }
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
        app_toast(app, TOAST_INFO, "An unfinished network match has no statistics.");
    }
    Statistics *page = secret ? NULL : app_push(app, &statistics_screen);
    if (page == NULL) {
        return;
    }
    *page = (Statistics){.replay = replay_hold(replay),
                         .near = seat_side(shown.seat),
                         .chosen = shown.chosen,
                         .sample = replay_stats(replay)->sample_count - 1};
}
