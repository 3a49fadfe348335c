// The runs that have ended, with what each carried at the last.
#include "app/match_words.h"
#include "journey.h"
#include "page_parts.h"

enum {
    LIST_ROWS = 12,
    DECK_ROW = UI_PAGE_TOP + 2 + LIST_ROWS + 1,
    RELICS_ROW = DECK_ROW + 5,
};

typedef struct {
    const Journey *journey;
    ListState list;
} PastRuns;

static void draw_row(Ui *ui, Box row, const PastRun *run) {
    const Box text = {row.x + TEXT_DOTS, row.y, row.width - 2 * TEXT_DOTS, DOTS};
    canvas_label(ui_canvas(ui), text, ALIGN_LEFT, run->won ? THEME_GOLD : THEME_TEXT,
                 run->standing);
    canvas_label_sized(ui_canvas(ui), box_moved(text, 0, DOTS), ALIGN_LEFT, SMALL_TEXT, THEME_MUTED,
                       message_of("%s%s · level %d · %d won",
                                  run->day != 0 ? "Run of the day · " : "", run->start,
                                  (int)run->level + 1, (int)run->battles_won)
                           .text);
    canvas_label_sized(ui_canvas(ui), box_moved(text, 0, DOTS), ALIGN_RIGHT, SMALL_TEXT,
                       THEME_MUTED, words_date(run->date).text);
}

static void draw_kit(const Journey *journey, Ui *ui, const PastRun *run) {
    Deck deck = {0};
    for (int32_t i = 0; i < run->card_count; i++) {
        deck.cards[deck.count] = rules_find_card(journey->book->rules, run->cards[i]);
        deck.count += deck.cards[deck.count] != NONE;
    }
    ui_heading(ui, box_text(UI_MARGIN, DECK_ROW, UI_WIDTH, 1), "Deck");
    draw_card_row(journey->app, ui_canvas(ui), box_text(UI_MARGIN, DECK_ROW + 1, UI_WIDTH, 3),
                  journey->book->rules, &deck);
    Note notes[MAX_RUN_RELICS];
    for (int32_t i = 0; i < run->relic_count; i++) {
        notes[i] = relic_note(journey->book, run->relics[i]);
    }
    ui_heading(ui, box_text(UI_MARGIN, RELICS_ROW, UI_WIDTH, 1),
               run->relic_count > 0 ? "Relics" : "No relics");
    notes_draw(
        ui_canvas(ui),
        box_inset(box_text(UI_MARGIN, RELICS_ROW + 1, UI_WIDTH, CANVAS_ROWS - RELICS_ROW - 2),
                  DOTS / 8),
        notes, run->relic_count);
}

static void list_widgets(App *app, void *state, Ui *ui) {
    PastRuns *page = state;
    const Career *career = logbook_career(page->journey->logbook);
    if (ui_page(ui, "Past runs")) {
        app_pop(app);
    }
    ui_label(ui, box_text(UI_MARGIN, UI_PAGE_TOP, UI_WIDTH, 1), ALIGN_CENTRE, THEME_MUTED,
             "Runs %d · won %d · best daily streak %d", (int)career->runs, (int)career->wins,
             (int)career->best_streak);
    const ListResult list = ui_list(ui, box_text(UI_MARGIN, UI_PAGE_TOP + 2, UI_WIDTH, LIST_ROWS),
                                    &page->list, career->past_count, 2);
    for (int32_t i = list.first; i < list.end; i++) {
        draw_row(ui, ui_list_row(&list, i), &career->past[i]);
    }
    draw_kit(page->journey, ui, &career->past[page->list.selected]);
}

void past_runs_push(Journey *journey) {
    static const Screen screen = {
        .name = "past runs", .state_size = sizeof(PastRuns), .widgets = list_widgets};
    PastRuns *page = app_push(journey->app, &screen);
    if (page != NULL) {
        page->journey = journey;
    }
}
