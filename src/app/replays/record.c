// The record of wins and losses, by opponent, by deck and by partner.
#include <stdio.h>

#include "app/openers.h"
#include "profile/record.h"

typedef struct {
    int32_t tab;
    ListState lists[3];
} RecordPage;

typedef struct {
    int64_t wins, losses, draws;
} Totals;

// Wins, draws and losses, in that order, as shares of one bar.
static void draw_shares(Canvas *canvas, Box box, Totals totals) {
    const int64_t games = totals.wins + totals.losses + totals.draws;
    if (games == 0) {
        return;
    }
    canvas_fill(canvas, box, colour_mix(THEME_PANEL, THEME_BAD, 45));
    Box share = box;
    share.width = (int32_t)((totals.wins + totals.draws) * box.width / games);
    canvas_fill(canvas, share, THEME_MUTED);
    share.width = (int32_t)(totals.wins * box.width / games);
    canvas_fill(canvas, share, THEME_GOOD);
}

static void draw_totals(Ui *ui, const TallyList *list) {
    Totals totals = {0};
    for (const Tally *tally = list->items; tally < list->items + list->count; tally++) {
        totals.wins += tally->wins;
        totals.losses += tally->losses;
        totals.draws += tally->draws;
    }
    const int64_t counts[] = {totals.wins, totals.draws, totals.losses};
    static const char *const names[] = {"won", "drawn", "lost"};
    static const Colour colours[] = {THEME_GOOD, THEME_MUTED, THEME_BAD};
    for (int32_t i = 0; i < COUNT_OF(counts); i++) {
        char number[24];
        snprintf(number, sizeof number, "%lld", (long long)counts[i]);
        const int32_t x = CANVAS_WIDTH / 2 + (i - 1) * 8 * DOTS;
        canvas_title(ui_canvas(ui), (Point){x, 3 * DOTS}, ALIGN_CENTRE,
                     counts[i] < 1000 ? 2 * DOTS : DOTS, colours[i], number);
        canvas_text_at(ui_canvas(ui), (Point){x, 5 * DOTS}, ALIGN_CENTRE, DOTS, THEME_MUTED,
                       names[i]);
    }
    draw_shares(ui_canvas(ui), (Box){2 * DOTS, 6 * DOTS + 48, 24 * DOTS, 24}, totals);
}

static Box column_of(Box row, int32_t column, int32_t columns) {
    return (Box){row.x + column * TEXT_DOTS, row.y, columns * TEXT_DOTS, row.height};
}

static void draw_tally(Ui *ui, Box row, const Tally *tally) {
    const Totals totals = {tally->wins, tally->losses, tally->draws};
    const int64_t games = totals.wins + totals.losses + totals.draws;
    const Box line = {row.x, row.y + 24, row.width, DOTS};
    ui_label(ui, column_of(line, 1, 25), ALIGN_LEFT, THEME_TEXT, "%s", tally->name);
    ui_label(ui, column_of(line, 26, 6), ALIGN_RIGHT, THEME_GOOD, "%d", (int)tally->wins);
    ui_label(ui, column_of(line, 32, 6), ALIGN_RIGHT, THEME_MUTED, "%d", (int)tally->draws);
    ui_label(ui, column_of(line, 38, 6), ALIGN_RIGHT, THEME_BAD, "%d", (int)tally->losses);
    ui_label(ui, column_of(line, 44, 6), ALIGN_RIGHT, THEME_TEXT, "%d%%",
             games == 0 ? 0 : (int)((totals.wins * WHOLE + games / 2) / games));
    draw_shares(ui_canvas(ui), (Box){row.x + TEXT_DOTS, row.y + DOTS + 44, 49 * TEXT_DOTS, 12},
                totals);
}

static void list_widgets(App *app, void *state, Ui *ui) {
    static const char *const tabs[] = {"By opponent", "By deck", "By partner"};
    RecordPage *page = state;
    const Record *record = profile_record(app->profile);
    if (ui_page(ui, "Your record")) {
        app_pop(app);
    }
    draw_totals(ui, &record->opponents);
    ui_tabs(ui, box_text(UI_MARGIN, 8, UI_WIDTH, 2), &page->tab, tabs, COUNT_OF(tabs));
    const TallyList *const lists[] = {&record->opponents, &record->decks, &record->partners};
    const TallyList *list = lists[page->tab];
    if (list->count == 0) {
        ui_paragraph(
            ui, box_text(8, 17, 40, 4), ALIGN_CENTRE, THEME_MUTED,
            list == &record->partners
                ? "Finish a match of Teams, and it is counted here under your partner's name."
                : "Finish a match against a bot or over the network, and it is counted here.");
        return;
    }
    ui_label(ui, box_moved(box_text(UI_MARGIN + 26, 10, 24, 1), 0, DOTS / 2), ALIGN_RIGHT,
             THEME_MUTED, "Won Drawn  Lost  Rate");
    const ListResult rows = ui_list(ui, box_moved(box_text(UI_MARGIN, 11, UI_WIDTH, 22), 0, 60),
                                    &page->lists[page->tab], list->count, 2);
    const Tally *chosen = &list->items[page->lists[page->tab].selected];
    if (chosen->forfeit_wins + chosen->forfeit_losses > 0) {
        ui_label(ui, box_text(UI_MARGIN, 34, UI_WIDTH, 2), ALIGN_RIGHT, THEME_MUTED,
                 "Of these, %d won and %d lost by forfeit", (int)chosen->forfeit_wins,
                 (int)chosen->forfeit_losses);
    }
    for (int32_t i = rows.first; i < rows.end; i++) {
        draw_tally(ui, ui_list_row(&rows, i), &list->items[i]);
    }
}

static const Screen record_screen = {
    .name = "record",
    .state_size = sizeof(RecordPage),
    .widgets = list_widgets,
};

void record_open(App *app) {
    app_push(app, &record_screen);
}
